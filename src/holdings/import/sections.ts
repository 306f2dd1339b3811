import { isDate } from "../../tables/dates.js";
import { type Heading, readHeading } from "../../tables/headings.js";
import { type Row, type Table, textAt } from "../../tables/table.js";
import { isAboutQuantity, meaningsOf, type Role } from "./column-names.js";
import { type Columns, columnsOf } from "./columns.js";

/** A header and the rows below it. A file may hold several. */
export interface Section {
  header: Row;
  headings: Heading[];
  columns: Columns;
  rows: Row[];
  /** In a statement whose every row starts with the name of its section. */
  title?: string;
}

const SAMPLED_ROWS = 200;
const MAX_COLUMNS = 200;
const STARTS_AS_FIGURE = /^[-+(]?\p{Sc}?\d[\d\s.,:/-]*\)?$/u;

/** At least two known names, of different kinds, and no figure. */
export function isHeader(cells: string[]): boolean {
  if (cells[1]?.toLowerCase() === "header") return true;
  if (cells.length > MAX_COLUMNS || cells.some((cell) => STARTS_AS_FIGURE.test(cell))) return false;
  const roles = cells
    .map(readHeading)
    .flatMap((heading) => meaningsOf(heading)[0]?.role ?? (isAboutQuantity(heading) ? "quantity" : []));
  const isMostlyKnown = roles.length * 3 >= cells.filter(Boolean).length;
  const isOfTrades = roles.includes("action") && roles.includes("quantity");
  return new Set(roles).size >= (isMostlyKnown || isOfTrades ? 2 : 4) && !cells.some(isDate);
}

export function sectionsOf({ rows }: Table): Section[] {
  const groups: { header: Row; rows: Row[] }[] = [];
  for (const row of rows) {
    const last = groups.at(-1);
    if (!isHeader(row.cells)) last?.rows.push(row);
    // A header repeated on each page, or by joining two downloads, continues its table.
    else if (last?.header.cells.join() !== row.cells.join()) groups.push({ header: row, rows: [] });
  }
  return groups.filter((group) => group.rows.length > 0).map(({ header, rows: body }) => sectionOf(header, body));
}

export function sectionOf(header: Row, body: Row[]): Section {
  const isTitled = header.cells[1]?.toLowerCase() === "header";
  const rows = isTitled ? body.filter(({ cells }) => cells[1]?.toLowerCase() === "data") : body;
  // In such a statement, the first two columns only say where a row belongs, and "Code" heads footnote marks.
  const isUsed = (cell: string, column: number): boolean => !isTitled || (column >= 2 && !/^code$/i.test(cell));
  const names = header.cells.slice(0, MAX_COLUMNS);
  const headings = names.map((cell, column) => readHeading(isUsed(cell, column) ? cell : ""));
  const samples = names.map((cell, column) => (isUsed(cell, column) ? sampleOf(rows, column) : []));
  const columns = columnsOf(headings, samples);
  return { header, headings, columns, rows, title: isTitled ? header.cells[0] : undefined };
}

function sampleOf(rows: Row[], column: number): string[] {
  const sample: string[] = [];
  for (const row of rows) {
    const text = row.cells[column] && textAt(row, column);
    if (text && sample.push(text) === SAMPLED_ROWS) break;
  }
  return sample;
}

/** The first text that a row has in the columns of a role. */
export function textOfRole({ columns }: Section, row: Row, role: Role): string {
  for (const column of columns[role] ?? []) {
    const text = textAt(row, column);
    if (text) return text;
  }
  return "";
}

export function textsOfRole({ columns }: Section, row: Row, role: Role): string[] {
  return (columns[role] ?? []).map((column) => textAt(row, column)).filter(Boolean);
}
