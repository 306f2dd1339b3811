import type { PriceHistory } from "../../domain/market.js";
import { readSeries } from "./bars.js";
import { findHeader } from "./header.js";
import { instrumentOf, quotationOf } from "./quotation.js";
import { readRows } from "./rows.js";
import { adjustForSplits, inferSplits, refuseSteps, repairUnitSteps } from "./steps.js";
import { textOf } from "./text.js";

/** A high or low this many times from its close is in another unit, or is a slip. */
const WIDEST_DAY = 10;

/** Rejects with a `Fault`. */
export async function parseHistory(bytes: Buffer, symbol: string, fileName: string): Promise<PriceHistory> {
  const text = textOf(bytes);
  const header = findHeader(text, symbol);
  const { bars, hasAdjusted, unit } = readSeries(await readRows(text, header), header);
  const instrument = instrumentOf(symbol);
  const { currency, unitsPerCurrency, assumed } = quotationOf(symbol, unit);
  const mayHideSplits = header.columns.split === undefined && ["equity", "fund"].includes(instrument.type);

  const notes = assumed ? [`${fileName} names no currency, so its prices are read as ${assumed}.`] : [];
  if (mayHideSplits) inferSplits(bars);
  notes.push(...adjustForSplits(bars));
  if (unitsPerCurrency > 1 && repairUnitSteps(bars)) {
    notes.push(`Some prices in ${fileName} were 100 times too small, and have been corrected.`);
  }
  refuseSteps(bars, mayHideSplits);

  const near = (price: number, close: number): number =>
    price < close * WIDEST_DAY && price > close / WIDEST_DAY ? price : close;
  return {
    instrument,
    currency,
    adjustment: hasAdjusted ? "total" : "splits",
    dates: bars.map(({ date }) => date),
    close: bars.map(({ close }) => close / unitsPerCurrency),
    adjClose: bars.map(({ adjClose }) => adjClose / unitsPerCurrency),
    high: bars.map(({ high, close }) => Math.max(near(high, close), close) / unitsPerCurrency),
    low: bars.map(({ low, close }) => Math.min(near(low, close), close) / unitsPerCurrency),
    splits: bars.filter(({ split }) => split !== 1).map(({ date, split }) => ({ date, ratio: split })),
    notes,
  };
}
