import type { App, Receiver } from "@slack/bolt";
import { SocketModeClient } from "@slack/socket-mode";
import { type Config, type Log, messageOf } from "../../src/index.js";
import { clientOptions, sdkLogger } from "./api.js";

/** The client gives up reconnecting when its request for an address fails, so that request is retried for ever. */
const RECONNECT_RETRIES = { forever: true, minTimeout: 250, maxTimeout: 30_000, unref: true };

/**
 * Socket Mode, with each envelope acknowledged when its listeners return. Bolt's own receiver acknowledges an event
 * before they run, and Slack never sends it again, so a crash would lose it.
 */
export class SocketReceiver implements Receiver {
  readonly #socket: SocketModeClient;

  constructor(
    config: Config,
    private readonly log: Log,
  ) {
    this.#socket = new SocketModeClient({
      appToken: config.SLACK_APP_TOKEN ?? "",
      logger: sdkLogger(log),
      clientOptions: { ...clientOptions(config, log), retryConfig: RECONNECT_RETRIES },
    });
  }

  init(app: App): void {
    const report = (error: unknown): void => this.log.warn({ error: messageOf(error) }, "Slack error");
    this.#socket.on("slack_event", async ({ body, ack }: { body: object; ack: () => Promise<void> }) => {
      await app.processEvent({ body, ack: async () => {} }).catch(report);
      await ack().catch(report);
    });
  }

  start(): Promise<unknown> {
    return this.#socket.start();
  }

  async stop(): Promise<void> {
    // Slack can take seconds to answer a close.
    this.#socket.disconnect().catch(() => {});
  }

  isConnected(): boolean {
    return this.#socket.websocket?.isActive() === true;
  }
}
