import { daysBetween, type IsoDate, indexOnOrAfter, indexOnOrBefore } from "./dates.js";
import { formatDate } from "./format.js";
import type { PriceFlaw, PriceHistory } from "./market.js";

/** The longest that a large exchange closes for a holiday, from one close to the next: Tokyo did in 2019. */
const LONGEST_HOLIDAY_DAYS = 11;

/** Weekly and monthly prices have no hole until a few of their rows are missing. */
const MISSING_ROWS_IN_A_HOLE = 3;

/** All that a reader should be told about a figure worked out from the prices of `from` to `to`, oldest first. */
export function flawsBetween(history: PriceHistory, from: IsoDate, to: IsoDate): PriceFlaw[] {
  const found = (history.flaws ?? []).filter((flaw) => flaw.from <= to && flaw.to >= from);
  return [...found, ...holesBetween(history, from, to)].sort((a, b) => a.from.localeCompare(b.from));
}

/** Stretches with no prices, each from the close before it to the close after it. */
export function holesBetween({ instrument, dates }: PriceHistory, from: IsoDate, to: IsoDate): PriceFlaw[] {
  const first = Math.max(0, indexOnOrBefore(dates, from));
  const last = Math.min(dates.length - 1, indexOnOrAfter(dates, to));
  const longestStep = Math.max(LONGEST_HOLIDAY_DAYS, MISSING_ROWS_IN_A_HOLE * usualStepDays(dates));
  const search = (low: number, high: number): PriceFlaw[] => {
    const [before = "", after = ""] = [dates[low], dates[high]];
    // Each other step takes at least a day, so most stretches are cleared without a look at their rows.
    if (high <= low || daysBetween(before, after) - (high - low - 1) <= longestStep) return [];
    const middle = (low + high) >>> 1;
    if (middle > low) return [...search(low, middle), ...search(middle, high)];
    const text = `There are no ${instrument.symbol} prices between ${formatDate(before)} and ${formatDate(after)}.`;
    return [{ from: before, to: after, text }];
  };
  return search(first, last);
}

/** The median of the latest steps from one row to the next. */
function usualStepDays(dates: readonly IsoDate[]): number {
  const latest = dates.slice(-10);
  const steps = latest.slice(1).map((date, row) => daysBetween(latest[row] ?? date, date));
  return steps.sort((a, b) => a - b)[(steps.length - 1) >> 1] ?? 1;
}
