import { addDays, addMonths, type IsoDate, indexOnOrAfter } from "../domain/dates.js";
import { formatDate, NO_CURRENCY } from "../domain/format.js";
import { type Fact, factsFrom, type Source } from "../domain/ledger.js";
import type { Instrument, PriceHistory } from "../domain/market.js";
import type { Indicators } from "../domain/results.js";
import { trailingReturn } from "../finance/risk.js";

export function lastBar({ dates, close }: PriceHistory): { date: IsoDate; price: number } {
  return { date: dates.at(-1) ?? "", price: close.at(-1) ?? Number.NaN };
}

/** An index is a level, and nobody can buy it for that many dollars. */
export function priceCurrency({ instrument, currency }: Pick<PriceHistory, "instrument" | "currency">): string {
  return instrument.type === "index" ? NO_CURRENCY : currency;
}

export function computedFrom(source: Source): Source {
  return { ...source, name: `Computed from ${source.name}` };
}

/** The price, its recent returns and its 52-week range. */
export function priceFacts(history: PriceHistory, source: Source): Fact[] {
  const { date, price } = lastBar(history);
  const about = { symbol: history.instrument.symbol, currency: priceCurrency(history), asOf: date };
  // Over a longer span, unadjusted prices may hide a split.
  const trend = history.adjustment === "none" ? {} : trendOf(history);
  return [
    ...factsFrom({ price }, { ...about, source }),
    ...dayChangeFacts(history, history.dates.length - 1, source),
    ...factsFrom(trend, { ...about, source: computedFrom(source) }),
  ];
}

/** The move at a bar. Where a holiday or missing prices lie before it, the fact names the span that it really covers. */
export function dayChangeFacts(history: PriceHistory, bar: number, source: Source): Fact[] {
  const { instrument, dates, close } = history;
  const [start, end] = [dates[bar - 1], dates[bar]];
  if (!start || !end) return [];
  const dayChange = (close[bar] ?? Number.NaN) / (close[bar - 1] ?? Number.NaN) - 1;
  const about = { symbol: instrument.symbol, asOf: end, source: computedFrom(source) };
  if (end <= nextSession(start, instrument)) return factsFrom({ dayChange }, about);
  const facts = factsFrom({ dayChange }, { ...about, covers: { kind: "span", start, end } });
  return facts.map((fact) => ({ ...fact, label: `Change since ${formatDate(start)}` }));
}

/** What follows a `dayChange` fact's value: "on the day", or "since 10 Feb 2025". */
export function spanOfDayChange({ covers }: Fact): string {
  return covers?.kind === "span" ? `since ${formatDate(covers.start)}` : "on the day";
}

function nextSession(date: IsoDate, { type }: Instrument): IsoDate {
  const isFriday = new Date(date).getUTCDay() === 5;
  return addDays(date, isFriday && type !== "crypto" ? 3 : 1);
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
