import type { Config } from "./config.js";
import type { Answer } from "./domain/answer.js";
import type { Basket, BasketName } from "./domain/baskets.js";
import type { Chart } from "./domain/chart.js";
import type { Log } from "./domain/log.js";
import type { Platform } from "./domain/request.js";
import type { Poster, SurfaceFactory } from "./domain/surface.js";
import type { ChatCore } from "./runtime/chat/chat-core.js";
import type { AskOptions } from "./runtime/inline.js";

export interface ServiceOptions {
  /** How to deliver to each chat platform that is turned on. */
  surfaces: Partial<Record<Platform, SurfaceFactory>>;
  /** How to post there unasked, as for an alert. Without it, such messages wait. */
  posters?: Partial<Record<Platform, Poster>>;
  /** Whether this process takes requests from chat. */
  listens: boolean;
  /** Whether it runs jobs, and the daily scoring. */
  works: boolean;
}

/** The long-running side: the queue, its workers and the metrics. */
export interface Service extends ChatCore {
  isReady(): Promise<boolean>;
  /** Prometheus text. */
  metrics(): Promise<string>;
  /** Lets running jobs finish for up to `graceMs`. The rest stay queued for another process. */
  stop(graceMs: number): Promise<void>;
}

export interface Akinator {
  config: Config;
  log: Log;
  /**
   * One answer. A failure of data or models is an answer whose `status` says so. It rejects only with `UsageError`,
   * `LimitReached`, `StoreUnavailable`, or because the `signal` given was aborted.
   */
  ask(text: string, options?: AskOptions): Promise<Answer>;
  /** One basket of facts about a ticker, with no model call. */
  basket(name: BasketName, symbol: string): Promise<Basket>;
  /** Draws the chart of an `answered` or `figures` event as a PNG. */
  drawChart(chart: Chart): Promise<Uint8Array>;
  startService(options: ServiceOptions): Promise<Service>;
  close(): Promise<void>;
}
