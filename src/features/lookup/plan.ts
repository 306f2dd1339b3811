import type { AskedPeriod, TimeUnit } from "../../domain/asked-period.js";
import type { Attribute } from "../../domain/metrics/attributes.js";
import type { Metric } from "../../domain/metrics.js";
import type { About } from "../../domain/plan.js";
import type { QuotedMetric } from "../../research/catalogue/quotes.js";
import type { Group } from "./groups.js";
import type { Topic } from "./topics.js";

/** Anything that `show` can be asked for by name. */
export type Item = Metric | Attribute | Topic;

export type Rank = "highest" | "lowest";

/** No symbols means the economy. */
export interface ShowPlan extends About {
  kind: "show";
  items: Item[];
  /** None means the newest figure. Several are set side by side. */
  periods: AskedPeriod[];
  by?: TimeUnit;
  /** The symbol, among `symbols`, that beta or correlation is measured against. */
  against?: string;
  /** Asks which instrument, or which period, has the highest or lowest figure. */
  rank?: Rank;
  /** Asks how a series changed, so `rank` is of the change. */
  change?: true;
  /** How many rows of a list are wanted. */
  limit?: number;
}

export interface Condition {
  metric: QuotedMetric;
  test: "over" | "under" | "at least" | "at most";
  value: number;
}

/** It looks through `symbols`, or else `group`, or else the built-in large companies. */
export interface ScreenPlan extends About {
  kind: "screen";
  group?: Group;
  conditions: Condition[];
  order?: { metric: QuotedMetric; first: Rank };
  limit?: number;
}

declare module "../../domain/plan.js" {
  interface Plans {
    show: ShowPlan;
    screen: ScreenPlan;
  }
}
