import { DAY_MS, SECOND_MS } from "../domain/dates.js";
import { messageOf } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import type { Key, Store } from "../domain/store.js";
import { admit, type Claim, holdPlace, type Quota, type Report, readyAt, settle, UNKNOWN_QUOTA } from "./quota.js";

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

  /** Sets tokens aside for one request, and then the claim must be settled. Otherwise says when there will be room. */
  async reserve(model: string, claim: Claim): Promise<{ readyAtMs: number } | undefined> {
    const quota = await this.#change(model, (current) => admit(current, claim));
    return quota.inFlight.some(({ id }) => id === claim.id) ? undefined : { readyAtMs: readyAt(quota, claim) };
  }

  async holdPlace(model: string, claim: Claim): Promise<void> {
    if (claim.asker) await this.#change(model, (current) => holdPlace(current, claim));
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
