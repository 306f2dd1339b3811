import type { PriceHistory } from "../../domain/market.js";
import { readTables } from "../../tables/read-tables.js";
import { readSeries } from "./bars.js";
import { type Column, findHeader, namesPrices } from "./header.js";
import { assumeHeader, refuseOtherOrders } from "./headerless.js";
import { instrumentOf, quotationOf } from "./quotation.js";
import { adjustForSplits, inferSplits, refuseSteps, repairUnitSteps } from "./steps.js";

/** A high or low this many times from its close is in another unit, or is a slip. */
const WIDEST_DAY = 10;
/** Two centuries of trading days. It bounds the work that follows, which is done in one go. */
const MAX_ROWS = 50_000;

/** Rejects with a `TableError`. */
export async function parseHistory(bytes: Buffer, symbol: string, fileName: string): Promise<PriceHistory> {
  const isHeader = (cells: string[]): boolean => namesPrices(cells, symbol);
  const [table = { rows: [] }] = await readTables(bytes, { isHeader, maxRows: MAX_ROWS });
  const named = findHeader(table.rows, symbol);
  const header = named ?? assumeHeader(table.rows);
  const { bars, hasAdjusted, unit } = readSeries(table, header);
  const has = (column: Column): boolean => header.columns[column] !== undefined;
  const instrument = instrumentOf(symbol);
  const { currency, unitsPerCurrency, assumed } = quotationOf(symbol, unit);
  const mayHideSplits = !has("split") && ["equity", "fund"].includes(instrument.type);

  const notes = assumed ? [`${fileName} names no currency, so its prices are read as ${assumed}.`] : [];
  if (!named && has("open")) {
    refuseOtherOrders(bars);
    notes.push(`${fileName} has no header, so its columns are read as date, open, high, low and close.`);
  }
  if (mayHideSplits) inferSplits(bars);
  notes.push(...adjustForSplits(bars));
  if (unitsPerCurrency > 1 && repairUnitSteps(bars)) {
    notes.push(`Some prices in ${fileName} were 100 times too small, and have been corrected.`);
  }
  refuseSteps(bars, mayHideSplits);

  const near = (price: number, close: number): number =>
    price < close * WIDEST_DAY && price > close / WIDEST_DAY ? price : close;
  const dividends = bars
    .filter(({ dividend }) => dividend > 0)
    .map(({ date, dividend }) => ({ date, amount: dividend / unitsPerCurrency }));
  return {
    instrument,
    currency,
    adjustment: hasAdjusted ? "total" : "splits",
    dates: bars.map(({ date }) => date),
    close: bars.map(({ close }) => close / unitsPerCurrency),
    adjClose: bars.map(({ adjClose }) => adjClose / unitsPerCurrency),
    high: bars.map(({ high, close }) => Math.max(near(high, close), close) / unitsPerCurrency),
    low: bars.map(({ low, close }) => Math.min(near(low, close), close) / unitsPerCurrency),
    ...(has("open") && { open: bars.map(({ open, close }) => near(open, close) / unitsPerCurrency) }),
    ...(has("volume") && { volume: bars.map(({ volume }) => volume) }),
    // With no adjusted close beside it, the close may already fold the dividends in.
    ...(has("dividend") && hasAdjusted && { dividends }),
    splits: bars.filter(({ split }) => split !== 1).map(({ date, split }) => ({ date, ratio: split })),
    notes,
  };
}
