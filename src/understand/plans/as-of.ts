import type { IsoDate } from "../../domain/dates.js";
import { formatDate } from "../../domain/format.js";
import type { ClarifyPlan, DebatePlan, PredictPlan } from "../../domain/plan.js";
import { clarify, type Draft } from "./draft.js";

/** The day to look from. After a future one was refused, any date in the reply replaces it. */
export function asOfIn(
  { options, reading: { timeline, today } }: Draft,
  before: IsoDate | undefined,
): IsoDate | undefined {
  return options.asOf ?? timeline.asOf ?? (before && before > today ? timeline.startsBy : before);
}

export function futureAsOf(plan: PredictPlan | DebatePlan, asOf: IsoDate): ClarifyPlan {
  return clarify(`${formatDate(asOf)} is still ahead. As of which past date should I look?`, plan);
}
