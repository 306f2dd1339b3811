import type { PriceHistory } from "../../../domain/market.js";
import type { Fetched, Found, MarketData, Missing } from "../../../domain/vendor.js";
import { dollarPairOf } from "../../../finance/currency-pairs.js";
import type { Exchange } from "../../../finance/what-if/track.js";

type Route = { ok: true; exchanges: Exchange[]; pairs: Found<PriceHistory>[] } | (Missing & { currency: string });

/** Converts by way of the dollar, whose pairs have the longest histories, and fetches each pair once. */
export class ExchangeRates {
  private readonly pairs = new Map<string, Promise<Fetched<PriceHistory>>>();

  constructor(private readonly market: MarketData) {}

  /** Starts a fetch that is likely to be needed. */
  prefetch(currency: string): void {
    if (currency !== "USD") void this.pairOf(currency);
  }

  async route(from: string, to: string): Promise<Route> {
    const currencies = from === to ? [] : [from, to].filter((currency) => currency !== "USD");
    const fetched = await Promise.all(
      currencies.map(async (currency) => ({ currency, pair: await this.pairOf(currency) })),
    );
    const route: Route = { ok: true, exchanges: [], pairs: [] };
    for (const { currency, pair } of fetched) {
      if (!pair.ok) return { ...pair, currency };
      route.exchanges.push({ pair: pair.data, divide: dollarPairOf(currency).isInDollars === (currency === to) });
      route.pairs.push(pair);
    }
    return route;
  }

  private pairOf(currency: string): Promise<Fetched<PriceHistory>> {
    const { symbol } = dollarPairOf(currency);
    const pair = this.pairs.get(symbol) ?? this.market.get("prices", { symbol });
    this.pairs.set(symbol, pair);
    return pair;
  }
}
