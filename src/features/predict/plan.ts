import type { IsoDate, Period } from "../../domain/dates.js";
import type { About } from "../../domain/plan.js";

/** No symbols means the market as a whole. */
export interface PredictPlan extends About {
  kind: "predict";
  /** The day that the asker is looking ahead to. */
  until?: IsoDate;
  /** Money to be put in from now on. */
  savings?: { amount: number; currency?: string; every?: Period };
  /** The asker's words, when they ask for more than a plain outlook. */
  question?: string;
  /** No forecast was asked for, only a fact or a comparison, so no call goes on the record. */
  unscored?: true;
  panel: boolean;
  asOf?: IsoDate;
}

declare module "../../domain/plan.js" {
  interface Plans {
    predict: PredictPlan;
  }
}

declare module "../../domain/answer.js" {
  interface Actions {
    predict: true;
  }
}
