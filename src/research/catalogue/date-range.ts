import type { AskedPeriod, TimeUnit } from "../../domain/asked-period.js";
import { addDays, addMonths, addPeriods, type IsoDate } from "../../domain/dates.js";

/** The days after `after`, up to and including `end`. A return starts from the last close on or before `after`. */
export interface DateRange {
  /** Absent means from the first day on record. */
  after?: IsoDate;
  end: IsoDate;
}

/** The calendar days that a period means. The end may lie in the future. */
export function rangeOf(period: AskedPeriod, today: IsoDate): DateRange {
  switch (period.kind) {
    case "day":
      return unitAround(period.date, "day");
    case "years":
      return { after: `${period.first - 1}-12-31`, end: `${period.last}-12-31` };
    case "quarter":
      return calendarQuarter(period.quarter, period.year, today);
    case "calendar":
      return { after: addDays(period.start, -1), end: period.end ?? today };
    case "between":
      return { after: period.start, end: period.end ?? today };
    case "last":
      return { after: step(today, period.unit, -period.count), end: today };
    case "current":
      return unitAround(today, period.unit);
    case "previous":
      return unitAround(unitAround(today, period.unit).after, period.unit);
    case "trailingYear":
      return { after: addMonths(today, -12), end: today };
    case "all":
      return { end: today };
  }
}

/** The same for what is counted day by day. "From 3 March" then includes that day, where a return starts at its close. */
export function daysIn(period: AskedPeriod, today: IsoDate): DateRange {
  return rangeOf(period.kind === "between" ? { ...period, kind: "calendar" } : period, today);
}

/** A range's end, or `day` if that comes first. */
export function endUpTo({ end }: DateRange, day: IsoDate): IsoDate {
  return end.localeCompare(day) < 0 ? end : day;
}

/** Cuts a range at the calendar's weeks, months, quarters or years. The first and last parts may be short. */
export function splitRange({ after, end }: Required<DateRange>, unit: TimeUnit): Required<DateRange>[] {
  const parts: Required<DateRange>[] = [];
  for (let from = after; from < end; ) {
    const unitEnd = unitAround(addDays(from, 1), unit).end;
    parts.push({ after: from, end: endUpTo({ end }, unitEnd) });
    from = unitEnd;
  }
  return parts;
}

/** The day, week, month, quarter or year that holds a date. Weeks start on Monday. */
export function unitAround(date: IsoDate, unit: TimeUnit): Required<DateRange> {
  const start = startOf(date, unit);
  return { after: addDays(start, -1), end: addDays(step(start, unit, 1), -1) };
}

function startOf(date: IsoDate, unit: TimeUnit): IsoDate {
  if (unit === "day") return date;
  if (unit === "week") return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
  const monthsIn = (Number(date.slice(5, 7)) - 1) % { month: 1, quarter: 3, year: 12 }[unit];
  return addMonths(`${date.slice(0, 7)}-01`, -monthsIn);
}

function step(date: IsoDate, unit: TimeUnit, count: number): IsoDate {
  return unit === "day" ? addDays(date, count) : addPeriods(date, unit, count);
}

function calendarQuarter(quarter: number, year: number | undefined, today: IsoDate): DateRange {
  const start = addMonths(`${year ?? today.slice(0, 4)}-01-01`, 3 * (quarter - 1));
  return unitAround(year === undefined && start > today ? addMonths(start, -12) : start, "quarter");
}
