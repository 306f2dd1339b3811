import type { Log } from "../../domain/log.js";
import type { Instrument } from "../../domain/market.js";
import type { ChatRequest } from "../../domain/request.js";

/** What a chat listener needs of the core. */
export interface ChatCore {
  log: Log;
  /**
   * Call it once the platform has its acknowledgement, in the order that events arrived. It drops redeliveries and
   * chatter, checks the text and options, and tells the asker of any refusal or outage. It never rejects.
   */
  submit(request: ChatRequest): Promise<void>;
  /** For autocomplete. It does no I/O. */
  suggest(typed: string): Instrument[];
}
