import type { Basket, BasketName } from "../domain/baskets.js";
import { ledgerOf } from "../domain/ledger.js";
import { listingOf } from "../reference/listings.js";
import { BASKETS } from "./baskets/index.js";
import type { Findings, ResearchContext } from "./inquiry.js";
import { fetchPrices } from "./prices.js";

/** One basket on its own, for callers outside the workflows. */
export async function fetchBasket(context: ResearchContext, name: BasketName, symbol: string): Promise<Basket> {
  const { facts, headlines, gaps } = ledgerOf(await findingsOf(context, name, symbol.trim().toUpperCase()));
  const hasHeadlines = name === "news" || name === "sentiment";
  return { facts, headlines: hasHeadlines ? headlines : undefined, gaps: gaps.map(({ text }) => text) };
}

async function findingsOf(context: ResearchContext, name: BasketName, symbol: string): Promise<Findings> {
  const listing = listingOf(symbol);
  if (listing) return BASKETS[name]({ ...context, instrument: listing });
  const prices = await fetchPrices(context.market, symbol);
  return prices.ok ? BASKETS[name]({ ...context, instrument: prices.data.instrument }) : { gaps: [prices.gap] };
}
