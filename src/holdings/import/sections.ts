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
const LONGEST_SIDE = 30;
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
  // In such a statement, the first two columns only say where a row belongs, and "Code" heads footnote marks.
  const isUsed = (cell: string, column: number): boolean => !isTitled || (column >= 2 && !/^code$/i.test(cell));
  const names = header.cells.slice(0, MAX_COLUMNS);
  const headings = names.map((cell, column) => readHeading(isUsed(cell, column) ? cell : ""));
  const samples = names.map((cell, column) => (isUsed(cell, column) ? sampleOf(rows, column) : []));
  const columns = withColumnsToldByContent(namedColumns(headings, samples), headings, samples);
  return { header, headings, columns, rows, title: isTitled ? header.cells[0] : undefined };
}

function namedColumns(headings: Heading[], samples: string[][]): Section["columns"] {
  const fits = (role: Role, sample: string[]): boolean => {
    if (role === "date") return sample.some(isDate);
    // "Executed" and "Operazione" head dates as well as quantities and actions.
    return sample.length > 0 && !((role === "action" || role === "quantity") && mostly(sample, isSpeltDate));
  };
  const columns: Section["columns"] = {};
  const meanings = headings.flatMap((heading, column) =>
    meaningsOf(heading).map((meaning) => ({ ...meaning, column })),
  );
  for (const { role, column } of meanings.sort((a, b) => a.rank - b.rank)) {
    if (fits(role, samples[column] ?? [])) columns[role] = [...(columns[role] ?? []), column];
  }
  // Some statements head a sum's currency, and leave the sum beside it unnamed.
  const isCurrency = (text: string): boolean => currenciesMeant(text).length > 0;
  columns.amount &&= columns.amount.map((column) => (mostly(samples[column], isCurrency) ? column + 1 : column));
  return columns;
}

/** Sides, ISINs and dates can be told under any heading. */
function withColumnsToldByContent(
  named: Section["columns"],
  headings: Heading[],
  samples: string[][],
): Section["columns"] {
  const unknown = [...headings.entries()].flatMap(([column, heading]) =>
    meaningsOf(heading).length === 0 ? [column] : [],
  );
  const holding = (test: (text: string) => boolean, among = unknown): number[] | undefined => {
    const found = among.filter((column) => mostly(samples[column], test));
    return found.length > 0 ? found : undefined;
  };
  // One letter is too little to overrule a column that is named for the action.
  const isSide = (text: string): boolean =>
    text.length < LONGEST_SIDE &&
    (text.length > 1 || !named.action) &&
    ["buy", "sell"].includes(findAction(text)?.action ?? "");
  const sides = holding(isSide);
  const action = sides ? [...(named.action ?? []), ...sides] : named.action;
  const code = named.code ?? holding(isIsin);
  const date = named.date ?? (action && !named.marketValue ? holding(isSpeltDate, [...headings.keys()]) : undefined);
  return { ...named, action, code, date };
}

function mostly(sample: string[] | undefined, test: (text: string) => boolean): boolean {
  return sample !== undefined && sample.filter(test).length > sample.length / 2;
}

/** Not a bare number, which could be a spreadsheet's date or anything else. */
function isSpeltDate(text: string): boolean {
  return !/^\d+([.,]\d+)?$/.test(text) && isDate(text);
}

function sampleOf(rows: Row[], column: number): string[] {
  const sample: string[] = [];
  for (const row of rows) {
    const text = row.cells[column] && textAt(row, column);
    if (text && sample.push(text) === SAMPLED_ROWS) break;
  }
  return sample;
}

/** Its last digit is a Luhn sum over the others, with A as 10. */
function isIsin(isin: string): boolean {
  if (!/^[A-Z]{2}[A-Z\d]{9}\d$/i.test(isin)) return false;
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
