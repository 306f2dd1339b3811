import { randomUUID } from "node:crypto";
import { DAY_MS, SECOND_MS } from "../domain/dates.js";
import { messageOf } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import type { Key, Store } from "../domain/store.js";
import { admit, type Claim, type Quota, type Report, readyAt, settle, UNKNOWN_QUOTA } from "./quota.js";

/** What a provider's chat template adds to every prompt. */
const TEMPLATE_TOKENS = 75;
/** A store that is down can take seconds to say so, which not every call should pay. */
const STORE_RETRY_MS = 10 * SECOND_MS;

const quotaKey = (model: string): Key<Quota> => ({ name: `model-quota:${model}`, ttlMs: 2 * DAY_MS });

/** Each model's quota, shared through the store. While the store is down, this process keeps count alone. */
export class Budget {
  readonly #store: Store;
  readonly #log: Log;
  readonly #lastKnown = new Map<string, Quota>();
  #storeDownUntilMs = 0;

  constructor(store: Store, log: Log) {
    this.#store = store;
    this.#log = log;
  }

  /** Sets tokens aside for one request, or says when there will be room. A claim must be settled. */
  async reserve(model: string, tokens: number, background: boolean): Promise<Claim | { readyAtMs: number }> {
    const claim = { id: randomUUID(), tokens: tokens + TEMPLATE_TOKENS, atMs: Date.now(), background };
    const quota = await this.#change(model, (current) => admit(current, claim));
    return quota.inFlight.some(({ id }) => id === claim.id) ? claim : { readyAtMs: readyAt(quota, claim) };
  }

  async settle(model: string, claim: Claim, report: Report): Promise<void> {
    const nowMs = Date.now();
    await this.#change(model, (current) => settle(current, claim, report, nowMs));
  }

  async #change(model: string, change: (quota: Quota) => Quota): Promise<Quota> {
    const shared = Date.now() < this.#storeDownUntilMs ? undefined : await this.#changeShared(model, change);
    const quota = shared ?? change(this.#lastKnown.get(model) ?? UNKNOWN_QUOTA);
    this.#lastKnown.set(model, quota);
    return quota;
  }

  async #changeShared(model: string, change: (quota: Quota) => Quota): Promise<Quota | undefined> {
    try {
      return await this.#store.update(quotaKey(model), (current) => change(current ?? UNKNOWN_QUOTA));
    } catch (error) {
      this.#storeDownUntilMs = Date.now() + STORE_RETRY_MS;
      this.#log.warn({ cause: messageOf(error) }, "The store is down, so this process is counting tokens alone");
      return undefined;
    }
  }
}
