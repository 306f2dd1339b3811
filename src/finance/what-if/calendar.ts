import type { IsoDate, Period } from "../../domain/dates.js";

/** Days since 1 January 1970. The engine counts in these, because a `Date` for each bar would cost more than the sum. */
export type Day = number;

export const DAYS_IN_YEAR = 365.25;

const MONTHS_IN = { month: 1, quarter: 3, year: 12 };
const DAYS_FROM_YEAR_ZERO = 719_468;
const ZERO = "0".charCodeAt(0);

function twoDigits(date: IsoDate, at: number): number {
  return 10 * (date.charCodeAt(at) - ZERO) + date.charCodeAt(at + 1) - ZERO;
}

/** Months since January of year zero. */
function monthOf(date: IsoDate): number {
  return 12 * (100 * twoDigits(date, 0) + twoDigits(date, 2)) + twoDigits(date, 5) - 1;
}

/** Counts years from March, which puts the leap day last and gives the months a pattern of 153 days in five. */
function firstDayOf(month: number): Day {
  const year = ((month - 2) / 12) | 0;
  const leapDays = ((year / 4) | 0) - ((year / 100) | 0) + ((year / 400) | 0);
  const dayOfYear = ((153 * ((month - 2) % 12) + 2) / 5) | 0;
  return 365 * year + leapDays + dayOfYear - DAYS_FROM_YEAR_ZERO;
}

export function dayNumber(date: IsoDate): Day {
  return firstDayOf(monthOf(date)) + twoDigits(date, 8) - 1;
}

/** The same day of another month, or the last day of a month that is too short. */
export function monthsAfter(date: IsoDate, months: number): Day {
  const month = monthOf(date) + months;
  return Math.min(firstDayOf(month) + twoDigits(date, 8), firstDayOf(month + 1)) - 1;
}

/** The days on which something falls due, from `start` (moved back by `monthsEarlier`) up to `end`. */
export function dueDays(start: IsoDate, every: Period | undefined, end: Day, monthsEarlier = 0): Day[] {
  const first = monthsAfter(start, -monthsEarlier);
  if (!every) return [first];
  if (every === "week") {
    const weeks = new Array<Day>(Math.max(0, Math.floor((end - first) / 7) + 1));
    for (let week = 0; week < weeks.length; week++) weeks[week] = first + 7 * week;
    return weeks;
  }
  const days: Day[] = [];
  // Months step from the start, not from the previous day, so the 31st comes back after February.
  for (let day = first; day <= end; ) {
    days.push(day);
    day = monthsAfter(start, days.length * MONTHS_IN[every] - monthsEarlier);
  }
  return days;
}
