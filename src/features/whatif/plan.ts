import type { IsoDate, Period } from "../../domain/dates.js";
import type { About } from "../../domain/plan.js";
import type { WhatIfRules } from "../../domain/what-if-rules.js";

/** Dates are as asked, before any move to a trading day. */
export interface WhatIfPlan extends About, WhatIfRules {
  kind: "whatif";
  /** Per purchase with `every`, in total with `weights`, and otherwise for each symbol. Absent only with `shares` or `goal`. */
  amount?: number;
  /** As traded on the day, before later splits. */
  shares?: number;
  /** Absent means the listing's currency. */
  currency?: string;
  every?: Period;
  /** With `every`: paid on the first day, on top of that day's `amount`. */
  firstDeposit?: number;
  start: IsoDate;
  end?: IsoDate;
  /** Fractions in the order of `symbols`. Several symbols without them are a comparison. */
  weights?: number[];
  rebalance?: Period;
  dividends: boolean;
  /** Absent means the usual one. */
  benchmark?: string;
  /** The card leads with the same plan from other starts. */
  asksLuck?: true;
  /** The card sets regular buying beside the same total put in at once, or a lump sum beside monthly parts. */
  asksPace?: true;
  assumed: ("amount" | "start")[];
}

declare module "../../domain/plan.js" {
  interface Plans {
    whatif: WhatIfPlan;
  }
}
