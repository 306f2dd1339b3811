import type { IsoDate } from "../domain/dates.js";
import { formatDate, formatList } from "../domain/format.js";
import type { Gap } from "../domain/ledger.js";
import type { Instrument, PriceHistory } from "../domain/market.js";
import type { Found, MarketData } from "../domain/vendor.js";
import { shortName, suggestListings } from "../reference/listings.js";

const MAX_SUGGESTIONS = 3;

/** The prices of a question's subject, or the reason to give the asker. An outage is never called an unknown symbol. */
export async function fetchPrices(
  market: MarketData,
  symbol: string,
  asOf?: IsoDate,
): Promise<Found<PriceHistory> | { ok: false; gap: Gap }> {
  const prices = await market.get("prices", { symbol }, asOf);
  if (prices.ok) return prices;
  if (prices.reason !== "not-found") {
    return { ok: false, gap: { text: `I could not get prices for ${symbol}. ${prices.message}`, failed: true } };
  }
  const when = asOf ? ` on or before ${formatDate(asOf)}` : "";
  const text = `I found no prices for ${symbol}${when}. ${await suggestInstead(market, symbol)}`;
  return { ok: false, gap: { text, failed: false } };
}

async function suggestInstead(market: MarketData, symbol: string): Promise<string> {
  const searched = await market.get("search", { text: symbol });
  const near: Instrument[] = [...(searched.ok ? searched.data : []), ...suggestListings(symbol, MAX_SUGGESTIONS)];
  const names = new Set(
    near.filter((each) => each.symbol !== symbol).map((each) => `${shortName(each)} (${each.symbol})`),
  );
  return names.size > 0
    ? `Did you mean ${formatList([...names].slice(0, MAX_SUGGESTIONS), "or")}?`
    : "Try the company's name, or its ticker as Yahoo Finance spells it.";
}
