import type { EventEmitter } from "node:events";
import type { Config } from "../config.js";
import type { Answer } from "../domain/answer.js";
import type { MarketClock } from "../domain/clock.js";
import type { Log } from "../domain/log.js";
import type { ModelGateway } from "../domain/model.js";
import type { Store } from "../domain/store.js";
import type { MarketData } from "../domain/vendor.js";
import type { Lessons } from "../record/lessons.js";
import type { TrackRecord } from "../record/track-record.js";
import type { Conversations } from "./conversations.js";
import type { Limits } from "./limits.js";
import type { Reuse } from "./reuse.js";

/** What the core announces, for the metrics. */
export interface Signals {
  answered: [answer: Pick<Answer, "kind" | "status" | "verification">, elapsedMs: number];
  waiting: [waitMs: number];
  refused: [];
  tokens: [model: string, tokens: number];
  vendorError: [vendor: string];
}

/** The wired parts that the runtime works with. */
export interface Core {
  config: Config;
  log: Log;
  clock: MarketClock;
  signals: EventEmitter<Signals>;
  store: Store;
  market: MarketData;
  /** Absent when no model is configured. */
  gateway?: ModelGateway;
  conversations: Conversations;
  limits: Limits;
  reuse: Reuse;
  record: TrackRecord;
  lessons: Lessons;
}
