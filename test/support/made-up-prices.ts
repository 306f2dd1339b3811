import { addDays } from "../../src/domain/dates.js";
import type { PriceHistory } from "../../src/domain/market.js";

export function everyDay(from: string, to: string) {
  const dates = [];
  for (let date = from; date <= to; date = addDays(date, 1)) dates.push(date);
  return dates;
}

export function weekdays(from: string, to: string) {
  return everyDay(from, to).filter((date) => new Date(date).getUTCDay() % 6 !== 0);
}

/** A dollar equity, named after its symbol, with the closes given by date. */
export function pricesOf(
  symbol: string,
  closes: Record<string, number>,
  changes: Partial<PriceHistory> = {},
): PriceHistory {
  const close = Object.values(closes);
  return {
    instrument: { symbol, name: symbol, type: "equity" },
    currency: "USD",
    adjustment: "total",
    dates: Object.keys(closes),
    close,
    adjClose: close,
    high: close,
    low: close,
    splits: [],
    notes: [],
    ...changes,
  };
}

export function closesOn(dates: string[], priceOf: (index: number, date: string) => number) {
  return Object.fromEntries(dates.map((date, index) => [date, priceOf(index, date)]));
}
