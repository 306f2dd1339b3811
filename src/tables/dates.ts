import { addDays, dayOf, type IsoDate } from "../domain/dates.js";
import { plainWords } from "./headings.js";
import { type Cell, quoted, TableError } from "./table.js";

/** How each month's name starts in English, German, French, Spanish, Italian, Portuguese, Dutch and the Nordic languages. */
const MONTHS =
  `jan|ene|gen feb|fev mar|mrz|mrt|maa apr|avr|abr may|mai|mag|mei|maj jun|juin|giu jul|juil|lug aug|aou|ago sep|set
  oct|okt|ott|out nov dec|dez|dic|des`
    .split(/\s+/)
    .map((starts) => new RegExp(`^(${starts})`));

const TIME = /([t ,;_]+|\s-\s)\d{1,2}:\d\d.*$|(?<=^\d{8})[t ,;]*\d{6}\b.*$|(?<=\d{4}.*) \d\d?\.\d\d\.\d\d$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[., ]+/;
const SPREADSHEET_DAY_ZERO = "1899-12-30";
const MAX_LENGTH = 80;

const ORDERS = ["day first", "month first", "year first"] as const;
export type DateOrder = (typeof ORDERS)[number];

/** A date whose spelling settles it, or what it would be in each order that gives a real day. */
type WrittenDate = IsoDate | Partial<Record<DateOrder, IsoDate>>;

/** Says whether a column's dates are believable when they are read in one order. */
export type OrderTest = (dates: IsoDate[], order: DateOrder) => boolean;

export function readDate(text: string, order: DateOrder): IsoDate | undefined {
  return dayIn(order, parse(text));
}

export function isDate(text: string): boolean {
  const written = parse(text);
  return ORDERS.some((order) => dayIn(order, written));
}

/**
 * How to read `03/04/2023`. The other cells settle it, and failing that each test in turn rules orders out, unless it
 * would rule out all. Cells that are no date are passed over. Throws if the cells disagree, or doubt is left.
 */
export function findDateOrder(cells: Cell[], tests: OrderTest[]): DateOrder {
  // A long file has far fewer days than rows.
  const days = new Map<string, WrittenDate | undefined>();
  const parseOnce = (text: string): WrittenDate | undefined => {
    const key = text.replace(/ \d\d?:\d\d.*/, "");
    if (!days.has(key)) days.set(key, parse(text));
    return days.get(key);
  };
  const dated = cells
    .map((cell) => ({ cell, written: parseOnce(cell.text) }))
    .filter(({ written }) => ORDERS.some((order) => dayIn(order, written)));
  let orders: DateOrder[] = [...ORDERS];
  for (const { cell, written } of dated) {
    const fitting = orders.filter((order) => dayIn(order, written));
    if (fitting.length === 0) {
      const cause = `${quoted(cell.text)} is not written ${orders.join(" or ")}, as the dates above it are.`;
      throw new TableError(cause, cell.line);
    }
    orders = fitting;
  }
  const firstInDoubt = (): Cell | undefined =>
    dated.find(({ written }) => new Set(orders.map((order) => dayIn(order, written))).size > 1)?.cell;
  const datesIn = (order: DateOrder): IsoDate[] => dated.map(({ written }) => dayIn(order, written) ?? "");

  for (const test of firstInDoubt() ? tests : []) {
    const passing = orders.filter((order) => test(datesIn(order), order));
    if (passing.length > 0) orders = passing;
  }
  const doubt = firstInDoubt();
  if (doubt) {
    const cause = `${quoted(doubt.text)} could be ${orders.join(" or ")}, and no other row settles it.`;
    throw new TableError(`${cause} Write the dates as YYYY-MM-DD.`, doubt.line);
  }
  return orders[0] ?? "day first";
}

/** Oldest first or newest first. */
export function isSorted(dates: IsoDate[]): boolean {
  const rises = (ordered: IsoDate[]): boolean => ordered.every((date, index) => date >= (ordered[index - 1] ?? date));
  return rises(dates) || rises(dates.toReversed());
}

function dayIn(order: DateOrder, written: WrittenDate | undefined): IsoDate | undefined {
  return typeof written === "string" ? written : written?.[order];
}

function parse(cell: string): WrittenDate | undefined {
  if (cell.length > MAX_LENGTH) return undefined;
  const iso = /^(\d{4})-(\d\d)-(\d\d)(?:$|[T ]\d\d:)/.exec(cell);
  if (iso) return day(iso[1], iso[2], iso[3]);

  const text = cell
    .toLowerCase()
    .replace(/^[='"]+|"$/g, "")
    .replace(TIME, "")
    .replace(WEEKDAY, "");
  if (/^\d{5}([.,]\d+)?$/.test(text)) return addDays(SPREADSHEET_DAY_ZERO, Number(text.slice(0, 5)));
  if (/^\d{8}([.,]0+)?$/.test(text)) return day(text.slice(0, 4), text.slice(4, 6), text.slice(6, 8));
  const words = plainWords(text)
    .replace(/(?<=\d)(st|nd|rd|th|er)\b|\b(of|de)\b/g, "")
    .match(/\d+|[a-z]+/g);
  if (words?.length !== 3) return undefined;
  const [a = "", b = "", c = ""] = words;
  if (/^\d{4}$/.test(a)) return day(a, b, c);
  if (/^[a-z]/.test(a)) return day(c, a, b);
  // Nobody writes the month first with dots and a full year.
  if (/^[a-z]/.test(b) || /^\d+\. ?\d+\. ?\d{4}\.?$/.test(text)) return day(c, b, a);
  return { "day first": day(c, b, a), "month first": day(c, a, b), "year first": day(a, b, c) };
}

function day(year = "", month = "", date = ""): IsoDate | undefined {
  if (!/^(\d\d|18\d\d|19\d\d|20\d\d)$/.test(year) || !/^\d\d?$/.test(date)) return undefined;
  const century = Number(year) < 50 ? 2000 : 1900;
  const fullYear = Number(year) + (year.length === 4 ? 0 : century);
  const monthIndex = /^\d/.test(month) ? Number(month) - 1 : MONTHS.findIndex((name) => name.test(month));
  const ms = Date.UTC(fullYear, monthIndex, Number(date));
  return new Date(ms).getUTCMonth() === monthIndex ? dayOf(ms) : undefined;
}
