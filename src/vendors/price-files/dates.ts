import { addDays, dayOf, type IsoDate, SECOND_MS } from "../../domain/dates.js";
import { Fault, quoted } from "./fault.js";
import type { Row } from "./rows.js";

/** How each month's name starts in English, German, French, Spanish, Italian, Portuguese and Dutch. */
const MONTHS =
  `jan|ene|gen feb|fev mar|mrz|mrt apr|avr|abr may|mai|mag|mei jun|juin|giu jul|juil|lug aug|aou|ago sep|set
  oct|okt|ott|out nov dec|dez|dic`
    .split(/\s+/)
    .map((starts) => new RegExp(`^(${starts})`));

const TIME = /[t ,]+\d{1,2}:\d\d.*$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[., ]+/;
/** Further east, Sunday can be a trading day. */
const ZONED_TIME = /[t ](\d\d):[03]0(:00(\.0+)?)? ?(z|utc|gmt|(\+0[01]|-\d\d):?(00)?)$/i;
/** Midnight in New Zealand's summer, in UTC. */
const EARLIEST_MIDNIGHT_HOUR = 11;
const SPREADSHEET_DAY_ZERO = "1899-12-30";
const SUNDAY = 0;
const FRIDAY = 5;

const ORDERS = ["day first", "month first", "year first"] as const;
type Order = (typeof ORDERS)[number];

/** A date whose spelling settles it, or what it would be in each order that gives a real day. */
type Reading = IsoDate | Partial<Record<Order, IsoDate>>;

/** Each row's day. `03/04/2023` is settled by the other rows, never by a guess. */
export function readDates(rows: Row[]): IsoDate[] {
  const readings = rows.map(({ date = "" }) => read(date));
  let orders: Order[] = [...ORDERS];
  for (const [index, { date = "", line }] of rows.entries()) {
    const reading = readings[index];
    const fits = (order: Order): boolean => dayIn(order, reading) !== undefined;
    if (!ORDERS.some(fits)) throw new Fault(date ? `${quoted(date)} is not a date.` : "the price has no date.", line);
    if (!orders.some(fits)) {
      throw new Fault(`${quoted(date)} is not written ${orders.join(" or ")}, as the dates above it are.`, line);
    }
    orders = orders.filter(fits);
  }
  if (readings.every((reading) => typeof reading === "string")) return inExchangeTime(readings, rows);

  const possible = orders.map((order) => readings.map((reading) => dayIn(order, reading) ?? ""));
  const [dates = [], ...rivals] = possible.some(isSorted) ? possible.filter(isSorted) : possible;
  const doubt = rows.find((_, index) => rivals.some((rival) => rival[index] !== dates[index]));
  if (doubt) {
    const cause = `${quoted(doubt.date ?? "")} could be ${orders.join(" or ")}, and no other row settles it.`;
    throw new Fault(`${cause} Write the dates as YYYY-MM-DD.`, doubt.line);
  }
  return dates;
}

function dayIn(order: Order, reading: Reading | undefined): IsoDate | undefined {
  return typeof reading === "string" ? reading : reading?.[order];
}

function read(cell: string): Reading | undefined {
  const text = cell.toLowerCase().replace(TIME, "").replace(WEEKDAY, "");
  if (/^\d+([.,]\d+)?$/.test(text)) return readNumber(text.replace(/[.,].*/, ""));
  const words = text
    .normalize("NFD")
    .replace(/\p{M}|(?<=\d)(st|nd|rd|th)\b|\b(of|de)\b/gu, "")
    .match(/\d+|[a-z]+/g);
  if (words?.length !== 3) return undefined;
  const [a = "", b = "", c = ""] = words;
  if (/^\d{4}$/.test(a)) return day(a, b, c);
  if (/^[a-z]/.test(a)) return day(c, a, b);
  // Nobody writes the month first with dots and a full year.
  if (/^[a-z]/.test(b) || /^\d+\.\d+\.\d{4}$/.test(text)) return day(c, b, a);
  return { "day first": day(c, b, a), "month first": day(c, a, b), "year first": day(a, b, c) };
}

/** A spreadsheet's day number, YYYYMMDD, or Unix time in seconds or milliseconds. */
function readNumber(digits: string): IsoDate | undefined {
  const { length } = digits;
  if (length === 5) return addDays(SPREADSHEET_DAY_ZERO, Number(digits));
  if (length === 8) return day(digits.slice(0, 4), digits.slice(4, 6), digits.slice(6));
  if (length === 9 || length === 10) return dayOf(Number(digits) * SECOND_MS);
  return length === 12 || length === 13 ? dayOf(Number(digits)) : undefined;
}

function day(year: string, month: string, date: string): IsoDate | undefined {
  if (!/^(\d\d|18\d\d|19\d\d|20\d\d)$/.test(year) || !/^\d\d?$/.test(date)) return undefined;
  const fullYear = Number(year) + (year.length === 4 ? 0 : Number(year) < 50 ? 2000 : 1900);
  const monthIndex = /^\d/.test(month) ? Number(month) - 1 : MONTHS.findIndex((name) => name.test(month));
  const ms = Date.UTC(fullYear, monthIndex, Number(date));
  return new Date(ms).getUTCMonth() === monthIndex ? dayOf(ms) : undefined;
}

/**
 * A midnight rewritten in a time zone to its west falls late on the day before. That shows as a late Sunday with no late
 * Friday, or as 23:00 in a file whose other rows are at midnight.
 */
function inExchangeTime(dates: IsoDate[], rows: Row[]): IsoDate[] {
  const hours = rows.map(({ date = "" }) => hourOf(date));
  const isLate = (index: number): boolean => (hours[index] ?? 0) >= EARLIEST_MIDNIGHT_HOUR;
  const lateDays = new Set(dates.filter((_, index) => isLate(index)).map((date) => new Date(date).getUTCDay()));
  const isShifted = (lateDays.has(SUNDAY) && !lateDays.has(FRIDAY)) || (hours.includes(0) && hours.includes(23));
  return isShifted ? dates.map((date, index) => (isLate(index) ? addDays(date, 1) : date)) : dates;
}

/** Only for a time that names its zone: one that does not is the exchange's own. */
function hourOf(cell: string): number | undefined {
  if (/^\d{9,13}$/.test(cell)) return new Date(Number(cell) * (cell.length <= 10 ? SECOND_MS : 1)).getUTCHours();
  const hour = ZONED_TIME.exec(cell)?.[1];
  return hour === undefined ? undefined : Number(hour);
}

function isSorted(dates: IsoDate[]): boolean {
  const runs = (ordered: IsoDate[]): boolean => ordered.every((date, index) => date >= (ordered[index - 1] ?? date));
  return runs(dates) || runs(dates.toReversed());
}
