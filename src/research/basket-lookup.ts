import type { Basket, BasketName } from "../domain/baskets.js";
import { ledgerOf } from "../domain/ledger.js";
import { listingOf } from "../reference/listings.js";
import { BASKETS } from "./baskets/index.js";
import type { Findings, Vantage } from "./inquiry.js";
import { fetchPrices } from "./prices.js";

/** One basket on its own, for callers outside the workflows. */
export async function fetchBasket(vantage: Vantage, name: BasketName, symbol: string): Promise<Basket> {
  const { facts, headlines, gaps } = ledgerOf(await findingsOf(vantage, name, symbol.trim().toUpperCase()));
  const hasHeadlines = name === "news" || name === "sentiment";
  return { facts, headlines: hasHeadlines ? headlines : undefined, gaps: gaps.map(({ text }) => text) };
}

async function findingsOf(vantage: Vantage, name: BasketName, symbol: string): Promise<Findings> {
  const listing = listingOf(symbol);
  if (listing) return BASKETS[name]({ ...vantage, instrument: listing });
  const prices = await fetchPrices(vantage.market, symbol);
  return prices.ok ? BASKETS[name]({ ...vantage, instrument: prices.data.instrument }) : { gaps: [prices.gap] };
}
