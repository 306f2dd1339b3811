import { isDate } from "../../tables/dates.js";
import { type Heading, readHeading } from "../../tables/headings.js";
import { type Row, TableError } from "../../tables/table.js";

/** Each column's names, best first, without spaces or punctuation. */
const NAMES = {
  date: `date tradedate tradingdate exchangedate pricedate navdate effectivedate observationdate asofdate asof dates
    datetime snappedat timeopen opentime timestamp day time gmttime localtime timeperiod datum fecha data dato päivämäärä
    tarih дата 日付 日期 날짜 start unix unixtimestamp index t`,
  close: `close closelast closeprice closingprice closing closeclosepriceadjustedforsplits last lastprice pxlast price
    nav navpershare netassetvalue unitprice settle schlusskurs schluss zuletzt letzter kurs clôture coursdeclôture dernier
    cours cierre último chiusura fechamento zamknięcie ostatnio slot slotkoers laatste koers stängningskurs senaste
    sluttkurs lukkekurs päätöskurssi şimdi цена 終値 收盘 收盘价 종가 c`,
  adjClose: `adjclose adjustedclose closeadj closeadjusted adjcloseprice adjustedcloseprice adjustedclosingprice
    adjustedprice adjusted adjcloseadjustedclosepriceadjustedforsplitsanddividendandorcapitalgaindistributions 調整後終値`,
  open: "open openprice openingprice pxopen eröffnung eröffnungskurs erster ouverture apertura otwarcie o",
  high: "high highprice dayhigh pxhigh hoch plushaut máximo massimo najwyższy h",
  low: "low lowprice daylow pxlow tief plusbas mínimo minimo najniższy l",
  volume: "volume vol volumen wolumen v",
  dividend: "dividends dividend dividendamount divcash exdividend",
  split: "stocksplits splits split splitcoefficient splitfactor splitratio",
  currency: "currency währung devise",
};
export type Column = keyof typeof NAMES;
const COLUMNS = Object.keys(NAMES) as Column[];
const SPELLINGS = new Map(
  COLUMNS.map((column) => [column, NAMES[column].split(/\s+/).map((name) => readHeading(name).name)]),
);

const SEARCHED_ROWS = 100;
/** pandas spreads a header over this many rows at most. */
const HEADER_ROWS = 4;

export interface Header {
  /** Prices start below this line. */
  line: number;
  width: number;
  columns: Partial<Record<Column, number>>;
  /** The currency that the closes' heading gives. */
  unit?: string;
}

interface HeadingRow {
  line: number;
  headings: Heading[];
  names: string[];
}

export function namesPrices(cells: string[], symbol: string): boolean {
  const row = headingsOf({ line: 0, cells });
  const own = readHeading(symbol).name;
  return hasCloses(row, own) && (has(row, "date", own) || cells.length > 2 || cells[0] === "");
}

/** Finds the row of column names, below any titles. Gives nothing if no row names a date or a close. */
export function findHeader(rows: Row[], symbol: string): Header | undefined {
  const top = rows.slice(0, SEARCHED_ROWS).filter(({ cells }) => cells.length > 1);
  const candidates = top.map(headingsOf);
  const own = readHeading(symbol).name;

  const priced = candidates.filter((row) => hasCloses(row, own));
  for (const row of [...priced.filter((each) => has(each, "date", own)), ...priced]) {
    const at = candidates.indexOf(row);
    const columns = columnsOf(row, candidates.slice(Math.max(0, at - HEADER_ROWS), at + HEADER_ROWS), own);
    if (columns) return headerOf(row, columns);
  }
  const dated = candidates.find((row, at) => has(row, "date", own) && !top[at]?.cells.some(isDate));
  if (dated) return headerOf(dated, onlySeries(dated, own));
  if (priced[0]) throw new TableError("there is no Date column.", priced[0].line);
  return undefined;
}

function headerOf({ line, headings }: HeadingRow, columns: Header["columns"]): Header {
  return { line, width: headings.length, columns, unit: headings[columns.close ?? columns.adjClose ?? 0]?.unit };
}

/** Statistics sites head the closes with the series' own name, and so do tables of several symbols. */
function onlySeries(row: HeadingRow, own: string): Header["columns"] {
  const [date] = positions(row, "date", own);
  const others = [...row.names.keys()].filter((at) => at !== date && row.names[at] !== "");
  const isOnlyOne = others.length === 1 && !COLUMNS.some((column) => column !== "date" && has(row, column, own));
  const close = isOnlyOne ? others[0] : others.find((at) => row.names[at] === own);
  if (close === undefined) throw new TableError("there is no Close, Adj Close or Price column.", row.line);
  return { date, close };
}

/** pandas names the date column on a later row or not at all, and lists the symbols on a row of their own. */
function columnsOf(row: HeadingRow, near: HeadingRow[], own: string): Header["columns"] | undefined {
  const [date = row.names[0] === "" ? 0 : undefined] = [row, ...near].flatMap((each) => positions(each, "date", own));
  if (date === undefined) return undefined;
  const symbols = near.find(({ names }) => names[date] === "ticker")?.names ?? [];
  const columns: Header["columns"] = {};
  for (const column of COLUMNS) {
    const found = positions(row, column, own).filter((at) => at !== date);
    const ours = found.length > 1 ? found.filter((at) => symbols[at] === own) : found;
    if (found.length > 1 && ours.length !== 1 && (column === "close" || column === "adjClose")) {
      throw new TableError("there are several columns of closes. Keep only this symbol's.", row.line);
    }
    columns[column] = ours[0];
  }
  return (columns.close ?? columns.adjClose) === undefined ? undefined : { ...columns, date };
}

function hasCloses(row: HeadingRow, own: string): boolean {
  return has(row, "close", own) || has(row, "adjClose", own);
}

function has(row: HeadingRow, column: Column, own: string): boolean {
  return positions(row, column, own).length > 0;
}

/** Where the best name that the row has for a column stands. It may be joined to the symbol, as in `AAPL.Close`. */
function positions({ names }: HeadingRow, column: Column, own: string): number[] {
  for (const wanted of SPELLINGS.get(column) ?? []) {
    // One letter names a column only among other such letters: `C` alone is as likely to be a ticker.
    if (/^[a-z]$/.test(wanted) && !(names.includes("o") && names.includes("c"))) continue;
    const spellings = [wanted, own + wanted, wanted + own];
    const found = names.flatMap((name, at) => (spellings.includes(name) ? [at] : []));
    if (found.length > 0) return found;
  }
  return [];
}

function headingsOf({ line, cells }: Row): HeadingRow {
  // Alpha Vantage numbers its columns: "4. close".
  const headings = cells.map((cell) => readHeading(cell.replace(/^\d[a-z]?\. /, "")));
  return { line, headings, names: headings.map(({ shortName }) => shortName) };
}
