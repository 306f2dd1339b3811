import { currenciesMeant } from "../../tables/currencies.js";
import { isDate } from "../../tables/dates.js";
import { type Heading, readHeading } from "../../tables/headings.js";
import { type Row, type Table, textAt } from "../../tables/table.js";
import { findAction } from "./action-words.js";
import { meaningsOf, type Role } from "./column-names.js";

/** A header and the rows below it. A file may hold several. */
export interface Section {
  header: Row;
  headings: Heading[];
  /** The columns of each role that hold anything, best first. */
  columns: Partial<Record<Role, number[]>>;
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
  const roles = cells.flatMap((cell) => meaningsOf(readHeading(cell))[0]?.role ?? []);
  const isMostlyKnown = roles.length * 3 >= cells.filter(Boolean).length;
  return new Set(roles).size >= (isMostlyKnown ? 2 : 4) && !cells.some(isDate);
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

function sectionOf(header: Row, body: Row[]): Section {
  const isTitled = header.cells[1]?.toLowerCase() === "header";
  const rows = isTitled ? body.filter(({ cells }) => cells[1]?.toLowerCase() === "data") : body;
  const headings = header.cells.slice(0, MAX_COLUMNS).map((cell, at) => readHeading(isTitled && at < 2 ? "" : cell));
  const samples = headings.map((_, column) => sampleOf(rows, column));
  const mostly = (column: number, test: (text: string) => boolean): boolean => {
    const sample = samples[column] ?? [];
    return sample.filter(test).length > sample.length / 2;
  };

  const columns: Section["columns"] = {};
  const meanings = headings.flatMap((heading, column) =>
    meaningsOf(heading).map((meaning) => ({ ...meaning, column })),
  );
  for (const { role, column } of meanings.sort((a, b) => a.rank - b.rank)) {
    // Beside a name, "Code" heads a statement's footnote marks as often as its tickers.
    const isFootnote = isTitled && headings[column]?.name === "code";
    const fits = role === "date" ? samples[column]?.some(isDate) : samples[column]?.length;
    if (fits && !isFootnote && !(role === "action" && mostly(column, isDate)))
      columns[role] = [...(columns[role] ?? []), column];
  }

  // Columns whose names are not known can still be told by what they hold.
  const unknown = [...headings.keys()].filter((column) => !meanings.some((each) => each.column === column));
  const holding = (test: (text: string) => boolean): number[] =>
    unknown.filter((column) => !(isTitled && column < 2) && mostly(column, test));
  const sides = holding((text) => text.length < 30 && ["buy", "sell"].includes(findAction(text)?.action ?? ""));
  const codes = holding(
    (text) => /^[A-Z]{2}[A-Z\d]{9}\d$/i.test(text) && /\d{3}/.test(text) && hasIsinCheckDigit(text),
  );
  const named = sides.filter((column) => mostly(column, (text) => text.length > 1));
  if (named.length > 0 || (!columns.action && sides.length > 0))
    columns.action = [...(columns.action ?? []), ...(named.length > 0 ? named : sides)];
  if (codes.length > 0) columns.code ??= codes;
  if (!columns.date && columns.action && !columns.marketValue) {
    const dates = [...headings.keys()].filter((column) => mostly(column, (text) => /\D/.test(text) && isDate(text)));
    if (dates.length > 0) columns.date = dates;
  }
  // Some statements head a sum's currency, and leave the sum beside it unnamed.
  const isCurrency = (text: string): boolean => currenciesMeant(text).length > 0;
  columns.amount &&= columns.amount.map((column) => (mostly(column, isCurrency) ? column + 1 : column));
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

/** The Luhn sum over an ISIN's digits, with A as 10. */
function hasIsinCheckDigit(isin: string): boolean {
  const digits = [...isin].flatMap((character) => [...String(Number.parseInt(character, 36))]).reverse();
  const doubled = digits.map((digit, index) => Number(digit) * (index % 2 === 0 ? 1 : 2));
  return doubled.reduce((sum, each) => sum + (each > 9 ? each - 9 : each), 0) % 10 === 0;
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
