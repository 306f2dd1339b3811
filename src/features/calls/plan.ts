import type { About } from "../../domain/plan.js";

/** One symbol. */
export interface CallPlan extends About {
  kind: "call";
  view: "bullish" | "bearish";
}

/** At most one symbol. */
export interface RecordPlan extends About {
  kind: "record";
}

declare module "../../domain/plan.js" {
  interface Plans {
    call: CallPlan;
    record: RecordPlan;
  }
}

declare module "../../domain/answer.js" {
  interface Actions {
    agree: true;
    disagree: true;
  }
}
