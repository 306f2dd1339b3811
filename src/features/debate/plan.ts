import type { IsoDate } from "../../domain/dates.js";
import type { About } from "../../domain/plan.js";

/** One symbol. */
export interface DebatePlan extends About {
  kind: "debate";
  rounds: number;
  /** The day that the asker is looking ahead to. Without one, the debate is about the month that is scored. */
  until?: IsoDate;
  asOf?: IsoDate;
}

export const MOST_ROUNDS = 3;

declare module "../../domain/plan.js" {
  interface Plans {
    debate: DebatePlan;
  }
}

declare module "../../domain/answer.js" {
  interface Actions {
    debate: true;
  }
}
