import { addDays, type IsoDate } from "../../domain/dates.js";
import { findDateOrder, isSorted, readDate } from "../../tables/dates.js";
import { type Cell, quoted, TableError } from "../../tables/table.js";

/** Further east, Sunday can be a trading day. */
const ZONED_TIME = /[t ](\d\d):[03]0(:00(\.0+)?)? ?(z|utc|gmt|(\+0[01]|-\d\d):?(00)?)$/i;
/** Midnight in New Zealand's summer, in UTC. */
const EARLIEST_MIDNIGHT_HOUR = 11;
const SUNDAY = 0;
const FRIDAY = 5;
const WHOLE_NUMBER = /^-?\d{1,16}(\.0+)?$/;

/** Each row's day. `03/04/2023` is settled by the other rows, never by a guess. */
export function readDates(written: Cell[]): IsoDate[] {
  const cells = withUnixTimesSpeltOut(written);
  const order = findDateOrder(cells, [isSorted]);
  const dates = cells.map(({ text, line }) => {
    const date = readDate(text, order);
    if (!date) throw new TableError(text ? `${quoted(text)} is not a date.` : "the price has no date.", line);
    return date;
  });
  return inExchangeTime(dates, cells);
}

/** In seconds, milliseconds or microseconds, and negative before 1970. */
export function isUnixTime(text: string): boolean {
  return /^(-?\d{9,10}|-?\d{12,13}|\d{16}|-\d{5,11})(\.0+)?$/.test(text);
}

/** Times near 1970 are short enough to pass for other kinds of date, so the whole column decides. */
function withUnixTimesSpeltOut(cells: Cell[]): Cell[] {
  const times = cells.filter(({ text }) => isUnixTime(text)).map(({ text }) => Math.abs(Number(text)));
  if (times.length < cells.length / 10 || times.length === 0) return cells;
  const isInSeconds = times.every((time) => time < 1e10);
  return cells.map(({ text, line }) => {
    if (!WHOLE_NUMBER.test(text)) return { text, line };
    const time = Number(text);
    const ms = Math.abs(time) >= 1e13 ? time / 1000 : time * (isInSeconds ? 1000 : 1);
    return { text: new Date(ms).toISOString(), line };
  });
}

/**
 * A midnight rewritten in a time zone to its west falls late on the day before. That shows as a late Sunday with no late
 * Friday, or as 23:00 in a file whose other rows are at midnight. A time that names no zone is the exchange's own.
 */
function inExchangeTime(dates: IsoDate[], cells: Cell[]): IsoDate[] {
  const hours = cells.map(({ text }) => Number(ZONED_TIME.exec(text)?.[1]));
  const isLate = (index: number): boolean => (hours[index] ?? 0) >= EARLIEST_MIDNIGHT_HOUR;
  const lateDays = new Set(dates.filter((_, index) => isLate(index)).map((date) => new Date(date).getUTCDay()));
  const isShifted = (lateDays.has(SUNDAY) && !lateDays.has(FRIDAY)) || (hours.includes(0) && hours.includes(23));
  return isShifted ? dates.map((date, index) => (isLate(index) ? addDays(date, 1) : date)) : dates;
}
