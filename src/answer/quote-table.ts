import type { Table } from "../domain/blocks.js";
import { daysBetween, type IsoDate } from "../domain/dates.js";
import { formatDate, formatFact, formatInstant } from "../domain/format.js";
import { findFact, type Ledger } from "../domain/ledger.js";
import type { Quote } from "../domain/market.js";

/** A weekend with a holiday on each side. */
const LONGEST_CLOSURE_DAYS = 4;

/** A row for each symbol, from its `price` and `dayChange` facts. An old price shows its date in place of a move. */
export function quoteTable(symbols: string[], ledger: Ledger, today: IsoDate): Table {
  const rows = symbols.map((symbol) => {
    const [price, change] = [findFact(ledger, "price", symbol), findFact(ledger, "dayChange", symbol)];
    if (!price) return [symbol, "no price", ""];
    const isOld = daysBetween(price.asOf, today) > LONGEST_CLOSURE_DAYS;
    return [symbol, formatFact(price), isOld ? formatDate(price.asOf) : change ? formatFact(change) : ""];
  });
  return { columns: ["", "Price", "Day"], rows };
}

/** "Yahoo Finance, to 4 Apr 2025, 20:00 UTC; prices may be delayed." Nothing, if there are no quotes. */
export function quoteSource(quotes: Iterable<Quote>, { facts }: Ledger): string {
  const times = Array.from(quotes, ({ timeMs }) => timeMs);
  const source = findFact({ facts }, "price")?.source;
  return source && times.length > 0 ? `${source}, to ${formatInstant(Math.max(...times))}; prices may be delayed.` : "";
}
