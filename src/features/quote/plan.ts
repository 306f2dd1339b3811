import type { AskedPeriod } from "../../domain/asked-period.js";
import type { About } from "../../domain/plan.js";

export interface QuotePlan extends About {
  kind: "quote";
  /** Asks what this many shares or coins of the one symbol are worth. */
  shares?: number;
  /** Asks for a chart of this period, in place of the price now. */
  period?: AskedPeriod;
}

declare module "../../domain/plan.js" {
  interface Plans {
    quote: QuotePlan;
  }
}
