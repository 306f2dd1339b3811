import { type ChatCore, type ChatRequest, messageOf } from "../../src/index.js";

/** Both platforms allow 3 s, which includes the journey each way. */
const ACKNOWLEDGE_BY_MS = 1500;

/** Tells the platform that its event arrived. It may resolve with a fuller route for the request. */
type Acknowledge = () => Promise<unknown>;

/**
 * Hands requests to the core in the order that they arrived in each channel, however long each took to prepare. A
 * slow one holds up its own channel only. Each is acknowledged once the core has stored it, so that a crash cannot
 * lose what the platform counts as delivered, or else in time for the platform's deadline.
 */
export class ArrivalOrder {
  readonly #lastByChannel = new Map<string, Promise<void>>();

  constructor(private readonly core: ChatCore) {}

  /** `preparing` gives nothing for an event that turns out not to be for the bot. */
  add(channel: string, preparing: Promise<ChatRequest | undefined>, acknowledge: Acknowledge = async () => {}): void {
    const acknowledgeOnce = this.#inTime(acknowledge);
    const prepared = preparing.catch((error: unknown) => {
      this.core.log.error({ channel, error: messageOf(error) }, "A request could not be read, and was dropped");
    });
    const turn = Promise.all([prepared, this.#lastByChannel.get(channel)]).then(([request]) => {
      if (this.#lastByChannel.get(channel) === turn) this.#lastByChannel.delete(channel);
      void (request ? this.core.submit(request, acknowledgeOnce) : acknowledgeOnce());
    });
    this.#lastByChannel.set(channel, turn);
  }

  /** Resolves once all that has arrived so far has been handed over. */
  async drained(): Promise<void> {
    await Promise.all(this.#lastByChannel.values());
  }

  #inTime(acknowledge: Acknowledge): Acknowledge {
    let acknowledged: Promise<unknown> | undefined;
    const once = (): Promise<unknown> => {
      clearTimeout(deadline);
      acknowledged ??= acknowledge().catch((error: unknown) => {
        this.core.log.warn({ error: messageOf(error) }, "A request could not be acknowledged");
      });
      return acknowledged;
    };
    const deadline = setTimeout(once, ACKNOWLEDGE_BY_MS);
    return once;
  }
}
