import type { AskedPeriod, TimeUnit } from "../../../domain/asked-period.js";
import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { hasHistory, metricsOf } from "../items.js";
import type { Item, ShowPlan } from "../plan.js";

type When = Pick<ShowPlan, "periods" | "by">;

const YEAR_BEFORE = phrase("year-before");

/** A follow-up keeps the period and the step that it does not change, where they still make sense. */
export function keepScope(stated: When, { periods = [], by }: Partial<ShowPlan>, items: Item[], words: Words): When {
  if (!metricsOf(items).some(hasHistory)) return stated;
  const [only] = periods.length === 1 ? periods : [];
  const earlier = only && yearBefore(only);
  if (earlier && words.take(YEAR_BEFORE)) return { periods: [earlier] };

  const [period] = stated.periods;
  if (period) return { periods: stated.periods, by: stated.by ?? (by && !isOneStep(period, by) ? by : undefined) };
  if (!stated.by) return { periods, by };
  return { periods: only && isOneStep(only, stated.by) ? [] : periods, by: stated.by };
}

function yearBefore(period: AskedPeriod): AskedPeriod | undefined {
  if (period.kind === "years") return { kind: "years", first: period.first - 1, last: period.first - 1 };
  return period.kind === "quarter" && period.year ? { ...period, year: period.year - 1 } : undefined;
}

/** Whether a period is too short to be cut into such steps. */
function isOneStep(period: AskedPeriod, by: TimeUnit): boolean {
  if (period.kind === "years") return period.first === period.last && by === "year";
  if (period.kind === "quarter") return by === "quarter" || by === "year";
  return (
    period.kind === "day" ||
    ((period.kind === "previous" || period.kind === "current") && (period.unit === by || by === "year"))
  );
}
