import type { AskedPeriod, TimeUnit } from "../../../domain/asked-period.js";
import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { hasHistory, metricsOf } from "../items.js";
import type { Item, ShowPlan } from "../plan.js";

type When = Pick<ShowPlan, "periods" | "by">;

const YEAR_BEFORE = phrase("year-before");
const YEAR_AFTER = phrase("year-after");
const BESIDE = phrase(
  "(?<!(?:PERIOD|PAST|CURRENT|SPAN) .*)(?:versus|compared? (?:it |that )?(?:to|with)) (?:PERIOD|PAST|CURRENT|year-before)",
);

/** A follow-up keeps the period and the step that it does not change, where they still make sense. */
export function keepScope(stated: When, { periods = [], by }: Partial<ShowPlan>, items: Item[], words: Words): When {
  if (!metricsOf(items).some(hasHistory)) return stated;
  const [only] = periods.length === 1 ? periods : [];
  const moved = only && yearsOn(only, words.has(YEAR_AFTER) ? 1 : -1);
  const named = moved && (words.take(YEAR_AFTER) ?? words.take(YEAR_BEFORE)) ? [moved] : stated.periods;
  if (only && named.length > 0 && words.has(BESIDE)) return { periods: [...named, only] };
  if (named !== stated.periods) return { periods: named };

  const [period] = stated.periods;
  if (period) return { periods: stated.periods, by: stated.by ?? (by && !isOneStep(period, by) ? by : undefined) };
  if (!stated.by) return { periods, by };
  return { periods: only && isOneStep(only, stated.by) ? [] : periods, by: stated.by };
}

function yearsOn(period: AskedPeriod, step: 1 | -1): AskedPeriod | undefined {
  if (period.kind === "quarter" && period.year) return { ...period, year: period.year + step };
  if (period.kind !== "years") return undefined;
  const year = step + (step < 0 ? period.first : period.last);
  return { kind: "years", first: year, last: year };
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
