import type { IsoDate } from "../domain/dates.js";
import type { Gap } from "../domain/ledger.js";
import type { MarketData } from "../domain/vendor.js";
import { dollarPairOf } from "../finance/currency-pairs.js";
import { barIndexOn } from "../finance/portfolio/as-traded.js";
import type { RateOn } from "../finance/portfolio/position.js";

/** What one unit of a currency was worth in US dollars on a day. */
type DollarsOn = (date: IsoDate) => number;

/** Exchange rates by day. Each currency is fetched once. */
export class DailyRates {
  readonly gaps: Gap[] = [];
  private readonly dollars = new Map<string, Promise<DollarsOn>>([["USD", Promise.resolve(() => 1)]]);

  constructor(private readonly market: MarketData) {}

  /** Rates from each of `currencies` into `to`. One that cannot be had is NaN, and is named in `gaps`. */
  async into(to: string, currencies: string[]): Promise<RateOn> {
    const others = [...new Set(currencies)].filter((currency) => currency !== to);
    const needed = others.length > 0 ? [to, ...others] : [];
    const loaded = new Map(await Promise.all(needed.map(async (each) => [each, await this.dollarsFor(each)] as const)));
    const dollarsOn = (currency: string, date: IsoDate): number => loaded.get(currency)?.(date) ?? Number.NaN;
    return (from, date) => (from === to ? 1 : dollarsOn(from, date) / dollarsOn(to, date));
  }

  private dollarsFor(currency: string): Promise<DollarsOn> {
    const dollars = this.dollars.get(currency) ?? this.fetch(currency);
    this.dollars.set(currency, dollars);
    return dollars;
  }

  private async fetch(currency: string): Promise<DollarsOn> {
    const { symbol, isInDollars } = dollarPairOf(currency);
    const pair = await this.market.get("prices", { symbol });
    if (!pair.ok) {
      const text = `I have no exchange rate for ${currency}, so sums that need one are left out. ${pair.message}`;
      this.gaps.push({ text, failed: pair.reason === "unavailable" });
      return () => Number.NaN;
    }
    this.gaps.push(...pair.failures.map((text) => ({ text, failed: true })));
    return (date) => {
      const close = pair.data.close[barIndexOn(pair.data, date)] ?? Number.NaN;
      return isInDollars ? close : 1 / close;
    };
  }
}
