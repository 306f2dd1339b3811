import type { IsoDate } from "../../domain/dates.js";
import type { About } from "../../domain/plan.js";

/** One symbol. */
export interface DebatePlan extends About {
  kind: "debate";
  rounds: number;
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
