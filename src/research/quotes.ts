import { formatList } from "../domain/format.js";
import { type Gap, type Ledger, ledgerOf } from "../domain/ledger.js";
import type { Quote } from "../domain/market.js";
import type { MarketData } from "../domain/vendor.js";
import { quoteFacts } from "./catalogue/quotes.js";

export interface Quotes {
  /** By symbol, in the order asked. */
  quotes: Map<string, Quote>;
  /** Each one's price and day's move, and a gap for those that have none. */
  ledger: Ledger;
}

/** The latest prices of a list, in batches. An outage is never called an unknown symbol. */
export async function fetchQuotes(market: MarketData, symbols: string[]): Promise<Quotes> {
  if (symbols.length === 0) return { quotes: new Map(), ledger: ledgerOf() };
  const fetched = await market.get("quotes", { symbols });
  const found = fetched.ok ? fetched.data : [];
  const quotes = new Map(found.map((quote) => [quote.instrument.symbol, quote]));
  const unpriced = formatList(symbols.filter((symbol) => !quotes.has(symbol)));
  const failures = fetched.ok ? fetched.failures : fetched.reason === "not-found" ? [] : [fetched.message];
  const gap: Gap =
    failures.length > 0
      ? { text: `I could not get a price for ${unpriced}. ${failures.join(" ")}`, failed: true }
      : { text: `I found no price for ${unpriced}.`, failed: false };
  const ledger = ledgerOf({
    instruments: found.map(({ instrument }) => instrument),
    facts: fetched.ok ? found.flatMap((quote) => quoteFacts(quote, ["price", "dayChange"], fetched.source)) : [],
    gaps: unpriced ? [gap] : [],
  });
  return { quotes, ledger };
}
