import { type ChatCore, type ChatRequest, messageOf } from "../../src/index.js";

/**
 * Hands requests to the core in the order that they arrived in each channel, however long each took to acknowledge.
 * A slow acknowledgement holds up its own channel only.
 */
export class ArrivalOrder {
  readonly #lastByChannel = new Map<string, Promise<void>>();
  readonly #core: ChatCore;

  constructor(core: ChatCore) {
    this.#core = core;
  }

  add(channel: string, acknowledged: ChatRequest | Promise<ChatRequest>): void {
    const ready = Promise.resolve(acknowledged).catch((error: unknown) => {
      this.#core.log.warn({ channel, error: messageOf(error) }, "A request could not be acknowledged, and was dropped");
    });
    const turn = Promise.all([ready, this.#lastByChannel.get(channel)]).then(([request]) => {
      if (this.#lastByChannel.get(channel) === turn) this.#lastByChannel.delete(channel);
      if (request) void this.#core.submit(request);
    });
    this.#lastByChannel.set(channel, turn);
  }

  /** Resolves once all that has arrived so far has been handed over. */
  async drained(): Promise<void> {
    await Promise.all(this.#lastByChannel.values());
  }
}
