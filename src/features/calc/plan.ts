import type { Period } from "../../domain/dates.js";
import type { About } from "../../domain/plan.js";

export type Compounding = Period | "day" | "half-year" | "continuous";

/** A sum at a stated rate, with no market data. The figure that is to be found is absent. */
export interface CalcPlan extends About {
  kind: "calc";
  find: "futureValue" | "payment" | "years" | "rate" | "presentValue";
  /** Paid in at the start. */
  amount?: number;
  payment?: number;
  every?: Period;
  /** Payments fall at the end of each period without it. */
  paidAtStart?: true;
  /** The sum to reach, or for a present value the sum that is due. */
  goal?: number;
  /** Nominal and yearly, as a fraction. */
  rate?: number;
  years?: number;
  /** Absent means as often as the payments, or else yearly. */
  compounding?: Compounding;
  currency?: string;
}

declare module "../../domain/plan.js" {
  interface Plans {
    calc: CalcPlan;
  }
}

export const TIMES_A_YEAR: Record<Compounding, number> = {
  continuous: Number.POSITIVE_INFINITY,
  day: 365,
  week: 52,
  month: 12,
  quarter: 4,
  "half-year": 2,
  year: 1,
};

export const HOW_OFTEN: Record<Compounding, string> = {
  continuous: "continuously",
  day: "daily",
  week: "weekly",
  month: "monthly",
  quarter: "quarterly",
  "half-year": "half-yearly",
  year: "yearly",
};
