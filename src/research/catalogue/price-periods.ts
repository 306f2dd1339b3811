import type { TimeUnit } from "../../domain/asked-period.js";
import { addDays, addMonths, daysBetween, type IsoDate, indexOnOrBefore } from "../../domain/dates.js";
import { formatDate } from "../../domain/format.js";
import type { PriceHistory } from "../../domain/market.js";
import { lastBar } from "../price-facts.js";
import { type DateRange, daysIn, endUpTo, rangeOf, splitRange, unitAround } from "./date-range.js";
import type { Scope } from "./measure.js";
import type { PeriodBars, PriceFormula } from "./price-formulas.js";

/** Longer than any exchange's holiday. */
const MAX_HOLIDAY_DAYS = 10;

/** How many steps a series has when no period is asked. */
const USUAL_STEPS: Record<TimeUnit, number> = { day: 14, week: 8, month: 12, quarter: 8, year: 5 };

/** The days that a figure is about: those asked for, or the formula's usual span up to the last bar. */
export function rangeFor(
  { period, by }: Scope,
  { months, over }: Partial<Pick<PriceFormula, "months" | "over">>,
  last: IsoDate,
  today: IsoDate,
): DateRange {
  if (by && (!period || (period.kind === "last" && period.unit === by))) {
    const count = period?.count ?? USUAL_STEPS[by];
    const { after = today } = rangeOf({ kind: "last", count, unit: by }, today);
    // A series of years or months starts with a whole one.
    return { after: unitAround(addDays(after, 1), by).after, end: today };
  }
  if (period) return over === "returns" ? rangeOf(period, today) : daysIn(period, today);
  if (months === undefined) return unitAround(last, "day");
  return { after: Number.isFinite(months) ? addMonths(last, -months) : undefined, end: last };
}

/** The bars of a range, or of each step of it. `caveat` says why there are none, or how they fall short of the range. */
export function barsFor(
  history: PriceHistory,
  range: DateRange,
  by: TimeUnit | undefined,
  today: IsoDate,
): { parts: PeriodBars[]; caveat?: string } {
  const { instrument, dates } = history;
  const [firstDate = "", lastDate] = [dates[0], lastBar(history).date];
  const { after = addDays(firstDate, -1) } = range;
  const end = endUpTo(range, today);
  const prices = `${instrument.symbol}'s prices`;
  if (after >= today) return { parts: [], caveat: `${formatDate(addDays(after, 1))} has not come yet.` };
  if (end < firstDate) return { parts: [], caveat: `${prices} begin on ${formatDate(firstDate)}, after that.` };

  const whole = barsIn(history, { after, end });
  const endDate = dates[whole.to] ?? "";
  const endsEarly = daysBetween(endDate, end) > MAX_HOLIDAY_DAYS;
  const stop = `${prices} stop on ${formatDate(endDate)}${endDate === lastDate ? "" : " and resume later"}.`;
  if (whole.first > whole.to) {
    if (endsEarly) return { parts: [], caveat: stop };
    const isOneDay = daysBetween(after, range.end) === 1;
    if (isOneDay) return { parts: [{ from: whole.to - 1, first: whole.to, to: whole.to }] };
    return { parts: [], caveat: `${instrument.symbol} did not trade in that period.` };
  }

  const steps = by && splitRange({ after: after < firstDate ? addDays(firstDate, -1) : after, end }, by);
  const parts = steps ? steps.map((each) => barsIn(history, each)).filter(({ first, to }) => first <= to) : [whole];
  return { parts, caveat: endsEarly ? stop : range.after && lateStart(history, after, whole) };
}

function barsIn({ dates }: PriceHistory, { after, end }: Required<DateRange>): PeriodBars {
  const before = indexOnOrBefore(dates, after);
  const isUsable = before >= 0 && daysBetween(dates[before] ?? "", after) <= MAX_HOLIDAY_DAYS;
  return { from: isUsable ? before : before + 1, first: before + 1, to: indexOnOrBefore(dates, end) };
}

function lateStart({ instrument, dates }: PriceHistory, after: IsoDate, bars: PeriodBars): string | undefined {
  const start = dates[bars.first] ?? "";
  if (bars.from < bars.first || daysBetween(after, start) <= 1) return undefined;
  return `${instrument.symbol}'s prices ${bars.first === 0 ? "begin" : "resume"} on ${formatDate(start)}, after the period starts.`;
}
