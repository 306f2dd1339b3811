import {
  type CircuitBreakerPolicy,
  ConsecutiveBreaker,
  circuitBreaker,
  handleWhen,
  isBrokenCircuitError,
} from "cockatiel";
import { ZodError } from "zod";
import { messageOf } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import type { Capability, Data } from "../domain/vendor.js";
import { within } from "../domain/within.js";
import { type Copy, type DataRequest, type ReplyCache, type Slot, slotOf } from "./cache.js";
import { CAPABILITIES } from "./capabilities.js";
import { type Fetchers, type Reply, VENDOR_TIMEOUT_MS, type Vendor } from "./vendor.js";
import { asVendorError, VendorError } from "./vendor-error.js";

const FAILURES_BEFORE_PAUSE = 5;
const PAUSE_MS = 30_000;

/** One document that is too large says nothing about the next. */
const VENDOR_FAULTS = handleWhen((error) => asVendorError(error).fault !== "oversized");

/** A reply, a sentence that says what went wrong, or neither: the vendor has no such thing. */
export interface VendorResult<C extends Capability> {
  reply?: Reply<Data<C>>;
  failure?: string;
}

interface CachedClientParts {
  connect(): Promise<Partial<Fetchers>>;
  cache: ReplyCache;
  log: Log;
  onVendorError(vendor: string): void;
}

/** One vendor's client behind its cache, its circuit breakers and its timeout. */
export class CachedClient {
  readonly #inFlight = new Map<string, Promise<VendorResult<Capability>>>();
  /** One for each capability, so that trouble with news never blocks prices. */
  readonly #breakers = new Map<Capability, CircuitBreakerPolicy>();
  #client?: Promise<Partial<Fetchers>>;

  constructor(
    readonly vendor: Vendor,
    private readonly parts: CachedClientParts,
  ) {}

  /** Never rejects. What is in memory is given at once. */
  ask<C extends Capability>(request: DataRequest<C>): VendorResult<C> | Promise<VendorResult<C>> {
    if (this.vendor.isLocal) return this.#readLocal(request);
    const slot = slotOf(this.vendor.id, request);
    const reply = this.parts.cache.freshInMemory(slot);
    if (reply || this.parts.cache.isAbsent(slot)) return { reply };

    const flight = `${slot.day} ${slot.name}`;
    const shared = this.#inFlight.get(flight) as Promise<VendorResult<C>> | undefined;
    if (shared) return shared;
    const result = this.#refresh(request, slot).finally(() => this.#inFlight.delete(flight));
    this.#inFlight.set(flight, result);
    return result;
  }

  /** Never rejects. */
  async askUncached<C extends Capability>(request: DataRequest<C>): Promise<VendorResult<C>> {
    const { timeoutMs = VENDOR_TIMEOUT_MS } = CAPABILITIES[request.capability];
    try {
      const reply = await this.#breakerFor(request.capability).execute(() =>
        within(timeoutMs, this.#fetch(request), () => {
          throw new VendorError("silent");
        }),
      );
      return { reply };
    } catch (error) {
      const { fault, message } = isBrokenCircuitError(error) ? new VendorError("paused") : asVendorError(error);
      if (fault !== "paused") this.#report(request, error, message);
      return { failure: `${this.vendor.name} ${message}.` };
    }
  }

  oldCopy<C extends Capability>(request: DataRequest<C>): Promise<Copy<C> | undefined> {
    return this.parts.cache.lastResort(this.vendor, request);
  }

  async #readLocal<C extends Capability>(request: DataRequest<C>): Promise<VendorResult<C>> {
    try {
      return { reply: await this.#fetch(request) };
    } catch (error) {
      this.#report(request, error, messageOf(error));
      return { failure: messageOf(error) };
    }
  }

  async #refresh<C extends Capability>(request: DataRequest<C>, slot: Slot<C>): Promise<VendorResult<C>> {
    const { cache } = this.parts;
    const stored = await cache.freshInStore(slot);
    if (stored) return { reply: stored };
    const result = await this.askUncached(request);
    if (!result.failure) cache.keep(slot, result.reply);
    return result;
  }

  async #fetch<C extends Capability>({ capability, query, day }: DataRequest<C>): Promise<Reply<Data<C>> | undefined> {
    this.#client ??= this.parts.connect();
    const fetcher: Fetchers[C] | undefined = (await this.#client)[capability];
    const reply = await fetcher?.(query, day);
    const { check, upTo } = CAPABILITIES[capability];
    const checked = reply && check ? check(reply.data) : reply?.data;
    const data = checked && upTo ? upTo(checked, day, false) : checked;
    return data && { data, url: reply?.url };
  }

  #breakerFor(capability: Capability): CircuitBreakerPolicy {
    const breaker =
      this.#breakers.get(capability) ??
      circuitBreaker(VENDOR_FAULTS, {
        halfOpenAfter: PAUSE_MS,
        breaker: new ConsecutiveBreaker(FAILURES_BEFORE_PAUSE),
      });
    this.#breakers.set(capability, breaker);
    return breaker;
  }

  /** Libraries' error messages quote replies, so only the kind of error and the field at fault are logged. */
  #report({ capability }: DataRequest<Capability>, error: unknown, reason: string): void {
    const kind = error instanceof Error ? error.name : undefined;
    const field = error instanceof ZodError ? error.issues[0]?.path.join(".") : undefined;
    this.parts.log.warn({ vendor: this.vendor.id, capability, reason, kind, field }, "A vendor failed");
    this.parts.onVendorError(this.vendor.id);
  }
}
