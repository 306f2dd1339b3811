import { messageOf } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import type { Store } from "../domain/store.js";
import { within } from "../domain/within.js";

/** Waiting longer than a vendor takes would defeat the cache. */
const PATIENCE_MS = 100;
const LEFT_ALONE_MS = 5000;

/** The store as something a fetch can do without. When it is down or slow, the result is `undefined`. */
export class OptionalStore {
  #slowUntilMs = 0;

  constructor(
    private readonly store: Store,
    private readonly log: Log,
  ) {}

  /** After one slow call, the next few seconds' calls are not even made. */
  async ifFast<T>(work: (store: Store) => Promise<T>): Promise<T | undefined> {
    if (Date.now() < this.#slowUntilMs) return undefined;
    return within(PATIENCE_MS, this.attempt(work), () => {
      this.#slowUntilMs = Date.now() + LEFT_ALONE_MS;
      return undefined;
    });
  }

  async attempt<T>(work: (store: Store) => Promise<T>): Promise<T | undefined> {
    try {
      return await work(this.store);
    } catch (error) {
      this.log.debug({ reason: messageOf(error) }, "Market data went on without the store");
      return undefined;
    }
  }
}
