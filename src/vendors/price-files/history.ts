import type { PriceHistory } from "../../domain/market.js";
import { readTables } from "../../tables/read-tables.js";
import { readSeries } from "./bars.js";
import { type Column, findHeader, namesPrices } from "./header.js";
import { assumeHeader, refuseOtherOrders } from "./headerless.js";
import { instrumentOf, quotationOf } from "./quotation.js";
import { adjustForSplits, inferSplits, refuseSteps } from "./steps.js";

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
  refuseSteps(bars, { mayHideSplits, isInHundredths: unitsPerCurrency > 1 });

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
    high: bars.map(({ high }) => high / unitsPerCurrency),
    low: bars.map(({ low }) => low / unitsPerCurrency),
    ...(has("open") && { open: bars.map(({ open }) => open / unitsPerCurrency) }),
    ...(has("volume") && { volume: bars.map(({ volume }) => volume) }),
    // With no adjusted close beside it, the close may already fold the dividends in.
    ...(has("dividend") && hasAdjusted && { dividends }),
    splits: bars.filter(({ split }) => split !== 1).map(({ date, split }) => ({ date, ratio: split })),
    notes,
  };
}
