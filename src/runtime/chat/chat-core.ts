import type { Log } from "../../domain/log.js";
import type { Instrument } from "../../domain/market.js";
import type { ChatRequest } from "../../domain/request.js";

/** Tells the platform that its event arrived. It never rejects. A result replaces the request's `route`. */
export type Acknowledge = () => Promise<unknown>;

/** What a chat listener needs of the core. */
export interface ChatCore {
  log: Log;
  /**
   * Call it in the order that events arrived. It drops redeliveries and chatter, checks the text and options, and tells
   * the asker of any refusal or outage. It never rejects. `acknowledge` is called as soon as the request is stored,
   * dropped or refused, and before anything is shown. Without it, the platform must have its acknowledgement already.
   */
  submit(request: ChatRequest, acknowledge?: Acknowledge): Promise<void>;
  /** Whether the request comes from a thread that the bot started. It never rejects. */
  isOwnThread?(request: ChatRequest): Promise<boolean>;
  /** For autocomplete. It does no I/O. */
  suggest(typed: string): Instrument[];
}
