import { parse } from "csv-parse/sync";
import { Fault } from "./fault.js";

/** Each column's names, best first, in lower case without accents, spaces or punctuation. */
const NAMES = {
  date: "date tradedate tradingdate datetime timestamp day time datum fecha data index",
  close: `close closelast closeprice closingprice closing last lastprice price nav schlusskurs schluss zuletzt cloture
    dernier cierre ultimo chiusura fechamento zamkniecie slot`,
  adjClose: "adjclose adjustedclose closeadj closeadjusted adjcloseprice adjustedcloseprice adjustedprice adjusted",
  open: "open openprice",
  high: "high highprice dayhigh hoch",
  low: "low lowprice daylow tief",
  volume: "volume vol",
  split: "stocksplits splits split splitcoefficient splitfactor splitratio",
  currency: "currency",
};
export type Column = keyof typeof NAMES;
const COLUMNS = Object.keys(NAMES) as Column[];

const DELIMITERS = [",", ";", "\t", "|"];
const SEARCHED_LINES = 50;
const SEARCHED_CHARACTERS = 50_000;

export const CSV_OPTIONS = { relax_column_count: true, relax_quotes: true, trim: true } as const;

export interface Header {
  line: number;
  delimiter: string;
  width: number;
  columns: Partial<Record<Column, number>>;
}

interface Line {
  number: number;
  delimiter: string;
  names: string[];
}

/** Finds the row of column names, below any titles, and with it the separator. */
export function findHeader(text: string, symbol: string): Header {
  const top = text.slice(0, SEARCHED_CHARACTERS).split("\n", SEARCHED_LINES);
  const lines = top
    .flatMap((line, index) => DELIMITERS.map((delimiter) => split(line, delimiter, index + 1)))
    .filter(({ names }) => names.length > 1);
  const own = simplify(symbol);

  const priced = lines.filter((line) => has(line, "close", own) || has(line, "adjClose", own));
  for (const line of [...priced.filter((line) => has(line, "date", own)), ...priced]) {
    const near = lines.filter(
      (other) => other.delimiter === line.delimiter && Math.abs(other.number - line.number) <= 4,
    );
    const columns = columnsOf(line, near, own);
    if (columns) return { line: line.number, delimiter: line.delimiter, width: line.names.length, columns };
  }
  const dated = lines.find((line) => has(line, "date", own));
  if (dated) throw new Fault("there is no Close, Adj Close or Price column.", dated.number);
  if (priced[0]) throw new Fault("there is no Date column.", priced[0].number);
  throw new Fault("there is no header row with a Date column and a Close column.", 1);
}

/** pandas names the date column on a later row or not at all, and lists the symbols on a row of their own. */
function columnsOf(line: Line, near: Line[], own: string): Header["columns"] | undefined {
  const [date = line.names[0] === "" ? 0 : undefined] = [line, ...near].flatMap((each) => positions(each, "date", own));
  if (date === undefined) return undefined;
  const symbols = near.find(({ names }) => names[date] === "ticker")?.names ?? [];
  const columns: Header["columns"] = {};
  for (const column of COLUMNS) {
    const found = positions(line, column, own).filter((at) => at !== date);
    const ours = found.length > 1 ? found.filter((at) => symbols[at] === own) : found;
    if (found.length > 1 && ours.length !== 1 && (column === "close" || column === "adjClose")) {
      throw new Fault("there are several columns of closes. Keep only this symbol's.", line.number);
    }
    columns[column] = ours[0];
  }
  return (columns.close ?? columns.adjClose) === undefined ? undefined : { ...columns, date };
}

function has(line: Line, column: Column, own: string): boolean {
  return positions(line, column, own).length > 0;
}

/** Where the best name that the line has for a column stands. It may be joined to the symbol, as in `AAPL.Close`. */
function positions({ names }: Line, column: Column, own: string): number[] {
  for (const wanted of NAMES[column].split(/\s+/)) {
    const spellings = [wanted, own + wanted, wanted + own];
    const found = names.flatMap((name, at) => (spellings.includes(name) ? [at] : []));
    if (found.length > 0) return found;
  }
  return [];
}

function split(text: string, delimiter: string, number: number): Line {
  const [cells = []] = text.includes(delimiter)
    ? parse(text, { ...CSV_OPTIONS, delimiter, skip_records_with_error: true })
    : [];
  return { number, delimiter, names: cells.map((cell) => simplify(cell.replace(/[([][^([\])]*[)\]]$/, ""))) };
}

function simplify(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
