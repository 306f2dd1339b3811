import {
  type CircuitBreakerPolicy,
  ConsecutiveBreaker,
  circuitBreaker,
  handleAll,
  isBrokenCircuitError,
} from "cockatiel";
import { ZodError } from "zod";
import type { IsoDate } from "../domain/dates.js";
import { messageOf } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import type { Capability, Data, Query } from "../domain/vendor.js";
import { within } from "../domain/within.js";
import type { Copy, ReplyCache, Slot } from "./cache.js";
import { CAPABILITIES } from "./capabilities.js";
import { type Fetchers, type Reply, VENDOR_TIMEOUT_MS, type Vendor } from "./vendor.js";
import { asVendorError, VendorError } from "./vendor-error.js";

const FAILURES_BEFORE_REST = 5;
const REST_MS = 30_000;

export interface Question<C extends Capability> {
  capability: C;
  query: Query<C>;
  day: IsoDate;
  /** Equal for questions that one reply can answer. */
  id: string;
}

/** A reply, a sentence that says what went wrong, or neither: the vendor has no such thing. */
export interface Outcome<C extends Capability> {
  reply?: Reply<Data<C>>;
  failure?: string;
}

interface LineParts {
  connect(): Promise<Partial<Fetchers>>;
  cache: ReplyCache;
  log: Log;
  onVendorError(vendor: string): void;
}

/** The line to one vendor: its cached replies, its calls in flight, its breakers and its timeout. */
export class Line {
  readonly #inFlight = new Map<string, Promise<Outcome<Capability>>>();
  /** One for each capability, so that trouble with news never blocks prices. */
  readonly #breakers = new Map<Capability, CircuitBreakerPolicy>();
  #client?: Promise<Partial<Fetchers>>;

  constructor(
    readonly vendor: Vendor,
    private readonly parts: LineParts,
  ) {}

  /** Never rejects. What is in memory is given at once. */
  ask<C extends Capability>(question: Question<C>): Outcome<C> | Promise<Outcome<C>> {
    if (this.vendor.isLocal) return this.#read(question);
    const slot = this.#slotOf(question);
    const reply = this.parts.cache.freshInMemory(slot);
    if (reply || this.parts.cache.isAbsent(slot)) return { reply };

    const flight = `${slot.day} ${slot.name}`;
    const shared = this.#inFlight.get(flight) as Promise<Outcome<C>> | undefined;
    if (shared) return shared;
    const outcome = this.#refresh(question, slot).finally(() => this.#inFlight.delete(flight));
    this.#inFlight.set(flight, outcome);
    return outcome;
  }

  oldCopy<C extends Capability>(question: Question<C>): Promise<Copy<C> | undefined> {
    return this.parts.cache.lastResort(this.#slotOf(question));
  }

  #slotOf<C extends Capability>({ capability, id, day }: Question<C>): Slot<C> {
    return { capability, name: `${this.vendor.id}:${id}`, day };
  }

  async #read<C extends Capability>(question: Question<C>): Promise<Outcome<C>> {
    try {
      return { reply: await this.#fetch(question) };
    } catch (error) {
      this.#report(question, error, messageOf(error));
      return { failure: messageOf(error) };
    }
  }

  async #refresh<C extends Capability>(question: Question<C>, slot: Slot<C>): Promise<Outcome<C>> {
    const { cache } = this.parts;
    const stored = await cache.freshInStore(slot);
    if (stored) return { reply: stored };
    try {
      const reply = await this.#breakerFor(question.capability).execute(() =>
        within(VENDOR_TIMEOUT_MS, this.#fetch(question), () => {
          throw new VendorError("silent");
        }),
      );
      cache.keep(slot, reply);
      return { reply };
    } catch (error) {
      const { fault, message } = isBrokenCircuitError(error) ? new VendorError("resting") : asVendorError(error);
      if (fault !== "resting") this.#report(question, error, message);
      return { failure: `${this.vendor.name} ${message}.` };
    }
  }

  async #fetch<C extends Capability>({ capability, query, day }: Question<C>): Promise<Reply<Data<C>> | undefined> {
    this.#client ??= this.parts.connect();
    const fetcher: Fetchers[C] | undefined = (await this.#client)[capability];
    const reply = await fetcher?.(query, day);
    const { upTo } = CAPABILITIES[capability];
    const data = reply && upTo ? upTo(reply.data, day, false) : reply?.data;
    return data && { data, url: reply?.url };
  }

  #breakerFor(capability: Capability): CircuitBreakerPolicy {
    const breaker =
      this.#breakers.get(capability) ??
      circuitBreaker(handleAll, { halfOpenAfter: REST_MS, breaker: new ConsecutiveBreaker(FAILURES_BEFORE_REST) });
    this.#breakers.set(capability, breaker);
    return breaker;
  }

  /** Other people's error messages quote replies, so only the kind of error and the field at fault are logged. */
  #report({ capability }: Question<Capability>, error: unknown, reason: string): void {
    const kind = error instanceof Error ? error.name : undefined;
    const field = error instanceof ZodError ? error.issues[0]?.path.join(".") : undefined;
    this.parts.log.warn({ vendor: this.vendor.id, capability, reason, kind, field }, "A vendor failed");
    this.parts.onVendorError(this.vendor.id);
  }
}
