import { addDays, type IsoDate } from "../../domain/dates.js";
import { type DateOrder, findDateOrder, isSorted, type OrderTest, readDate } from "../../tables/dates.js";
import { type Row, TableError, textAt } from "../../tables/table.js";
import type { Section } from "./sections.js";

export interface DateContext {
  today: IsoDate;
  /** As the sender stated it. */
  dateOrder?: DateOrder;
}

const ENGLISH_HEADING = /quantity|qty|shares|units|price|amount|description|ticker/;
const SATURDAY = 6;
const SUNDAY = 0;
const DATE_IN_TEXT =
  /\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{4}|\d\d? \p{L}{3,9}\.? \d{4}|\p{L}{3,9}[ -]\d\d?,?[ -]\d{4}/gu;

/** A row booked late says "04/17/2023 as of 04/15/2023", and belongs to the second day. */
export function dateTextAt(row: Row, column: number | undefined): string {
  return textAt(row, column).replace(/^.* as of /i, "");
}

/** The order of day and month, with a note if no date in the section shows it. */
export function dateOrderOf(
  section: Section,
  hasDecimalCommas: boolean,
  { today, dateOrder }: DateContext,
): { order: DateOrder; note?: string } {
  const columns = section.columns.date ?? [];
  const cellsIn = (column: number | undefined) =>
    section.rows.map((row) => ({ line: row.line, text: dateTextAt(row, column) }));
  const cells = cellsIn(columns[0]);
  const others = columns.slice(1).flatMap(cellsIn);
  const fitsOtherColumns: OrderTest = (_, order) =>
    others.every(({ text }) => !/\d[/-]\d/.test(text) || readDate(text, order));
  const isContinental = hasDecimalCommas || !section.headings.some(({ name }) => ENGLISH_HEADING.test(name));

  let isInferred = false;
  const tests: OrderTest[] = [
    (_, order) => {
      isInferred = true;
      return order === dateOrder;
    },
    fitsOtherColumns,
    (dates) => dates.every((date) => date <= addDays(today, 1)),
    (_, order) => isContinental && order === "day first",
    (_, order) => order !== "year first",
    (dates) => !dates.some((date) => [SATURDAY, SUNDAY].includes(new Date(date).getUTCDay())),
    isSorted,
  ];
  try {
    const order = findDateOrder(cells, tests);
    const note = `No date shows whether the day or the month comes first, and ${order} fits best. If that is wrong, send the file with the words "${order === "day first" ? "month" : "day"} first".`;
    return { order, note: isInferred && !dateOrder ? note : undefined };
  } catch (error) {
    if (!(error instanceof TableError && isInferred)) throw error;
    throw new TableError(`${error.message} Or send the file with the words "day first" or "month first".`, error.line);
  }
}

/** The latest day up to today that the titles above a table of positions could name. */
export function dateInTitles(titles: Row[], today: IsoDate): IsoDate | undefined {
  const written = titles.flatMap(({ cells }) => cells.join(", ").slice(0, 500).match(DATE_IN_TEXT) ?? []);
  const dates = written.flatMap((text) =>
    [readDate(text, "day first") ?? [], readDate(text, "month first") ?? []].flat(),
  );
  return dates
    .filter((date) => date <= today)
    .sort()
    .at(-1);
}
