/** A calendar day, `YYYY-MM-DD`. Such strings sort and compare as dates. */
export type IsoDate = string;

export type Period = "week" | "month" | "quarter" | "year";

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** The UTC day of an instant. */
export function dayOf(epochMs: number): IsoDate {
  return new Date(epochMs).toISOString().slice(0, 10);
}

export function isIsoDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dayOf(Date.parse(text)) === text;
}

export function addDays(date: IsoDate, days: number): IsoDate {
  return dayOf(Date.parse(date) + days * DAY_MS);
}

/** Stops at the end of a shorter month: 31 January plus one month is the last day of February. */
export function addMonths(date: IsoDate, months: number): IsoDate {
  const from = new Date(date);
  const [year, month] = [from.getUTCFullYear(), from.getUTCMonth() + months];
  const lastDay = new Date(Date.UTC(year, month + 1, 0)).getUTCDate();
  return dayOf(Date.UTC(year, month, Math.min(from.getUTCDate(), lastDay)));
}

export function addPeriods(date: IsoDate, period: Period, count: number): IsoDate {
  return period === "week"
    ? addDays(date, 7 * count)
    : addMonths(date, { month: 1, quarter: 3, year: 12 }[period] * count);
}

export function daysBetween(from: IsoDate, to: IsoDate): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** The position of the last of the sorted `dates` that is on or before `date`, or -1. */
export function indexOnOrBefore(dates: readonly IsoDate[], date: IsoDate): number {
  let [low, high] = [0, dates.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((dates[middle] ?? "") <= date) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The position of the first of the sorted `dates` that is on or after `date`, or `dates.length`. */
export function indexOnOrAfter(dates: readonly IsoDate[], date: IsoDate): number {
  const index = indexOnOrBefore(dates, date);
  return dates[index] === date ? index : index + 1;
}
