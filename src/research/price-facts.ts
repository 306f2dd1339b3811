import { addMonths, type IsoDate, indexOnOrAfter } from "../domain/dates.js";
import { NO_CURRENCY } from "../domain/format.js";
import { type Fact, factsFrom, type Source } from "../domain/ledger.js";
import type { PriceHistory } from "../domain/market.js";
import type { Indicators } from "../domain/results.js";
import { trailingReturn } from "../finance/risk.js";

export function lastBar({ dates, close }: PriceHistory): { date: IsoDate; price: number } {
  return { date: dates.at(-1) ?? "", price: close.at(-1) ?? Number.NaN };
}

/** An index is a level, and nobody can buy it for that many dollars. */
export function priceCurrency({ instrument, currency }: PriceHistory): string {
  return instrument.type === "index" ? NO_CURRENCY : currency;
}

export function computedFrom(source: Source): Source {
  return { ...source, name: `Computed from ${source.name}` };
}

/** The price, its recent returns and its 52-week range. */
export function priceFacts(history: PriceHistory, source: Source): Fact[] {
  const { date, price } = lastBar(history);
  const about = { symbol: history.instrument.symbol, currency: priceCurrency(history), asOf: date };
  const dayChange = price / (history.close.at(-2) ?? Number.NaN) - 1;
  // Over a longer span, unadjusted prices may hide a split.
  const trend = history.adjustment === "none" ? {} : trendOf(history);
  return [
    ...factsFrom({ price }, { ...about, source }),
    ...factsFrom({ dayChange, ...trend }, { ...about, source: computedFrom(source) }),
  ];
}

function trendOf(history: PriceHistory): Record<string, number | undefined> {
  const { date, price } = lastBar(history);
  const from = indexOnOrAfter(history.dates, addMonths(date, -12));
  const high52w = Math.max(...history.high.slice(from));
  return {
    return1m: trailingReturn(history, 1),
    return3m: trailingReturn(history, 3),
    return1y: trailingReturn(history, 12),
    high52w,
    low52w: Math.min(...history.low.slice(from)),
    vsHigh52w: price / high52w - 1,
  };
}

export function indicatorFacts(history: PriceHistory, indicators: Indicators, source: Source): Fact[] {
  const { date, price } = lastBar(history);
  const against = (average?: number): number | undefined => average && price / average - 1;
  return factsFrom(
    { ...indicators, vsSma50: against(indicators.sma50), vsSma200: against(indicators.sma200) },
    { symbol: history.instrument.symbol, currency: priceCurrency(history), asOf: date, source: computedFrom(source) },
  );
}
