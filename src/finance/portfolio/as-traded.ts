import { type IsoDate, indexOnOrBefore } from "../../domain/dates.js";
import type { PriceHistory } from "../../domain/market.js";

/** A day's prices as they were quoted then, before any later split. */
export interface TradedBar {
  date: IsoDate;
  close: number;
  high: number;
  low: number;
}

/** How many of the history's split-adjusted shares one share held at the end of `date` has become. */
export function splitFactorAfter({ splits, adjustment }: PriceHistory, date: IsoDate): number {
  if (adjustment === "none") return 1;
  return splits.reduce((factor, split) => (split.date > date ? factor * split.ratio : factor), 1);
}

/** The last bar on or before `date`, or the first if the history starts later. */
export function barIndexOn({ dates }: PriceHistory, date: IsoDate): number {
  return Math.max(0, indexOnOrBefore(dates, date));
}

export function tradedBarOn(history: PriceHistory, date: IsoDate): TradedBar {
  const at = barIndexOn(history, date);
  const factor = splitFactorAfter(history, date);
  const traded = (prices: number[]): number => (prices[at] ?? Number.NaN) * factor;
  return {
    date: history.dates[at] ?? date,
    close: traded(history.close),
    high: traded(history.high),
    low: traded(history.low),
  };
}
