import { type Fact, factsFrom, type Source } from "../../domain/ledger.js";
import type { Quote } from "../../domain/market.js";
import type { Metric } from "../../domain/metrics.js";
import { collect, dayOfInquiry } from "../inquiry.js";
import { priceCurrency } from "../price-facts.js";
import { type Measures, measuresOf } from "./measure.js";
import { isPresent } from "./present.js";

const against = (price: number, level?: number): number | undefined => level && price / level - 1;

/** The figures that a batch quote carries, and so all that a screen can test. */
export const QUOTED_FIGURES = {
  price: ({ price }) => price,
  dayChange: ({ dayChange }) => dayChange,
  priceReturn1y: ({ change52w }) => change52w,
  volume: ({ volume }) => volume,
  averageVolume: ({ averageVolume }) => averageVolume,
  vsHigh52w: ({ price, high52w }) => against(price, high52w),
  vsLow52w: ({ price, low52w }) => against(price, low52w),
  vsSma50: ({ price, sma50 }) => against(price, sma50),
  vsSma200: ({ price, sma200 }) => against(price, sma200),
  marketCap: ({ marketCap }) => marketCap,
  pe: ({ pe }) => pe,
  forwardPe: ({ forwardPe }) => forwardPe,
  pb: ({ pb }) => pb,
  eps: ({ eps }) => eps,
  dividendYield: ({ dividendYield }) => dividendYield,
  expenseRatio: ({ fee }) => fee,
  fundSize: ({ fundSize }) => fundSize,
} satisfies Partial<Record<Metric, (quote: Quote) => number | undefined>>;

export type QuotedMetric = keyof typeof QUOTED_FIGURES;

export function quoteFacts(quote: Quote, metrics: readonly QuotedMetric[], source: Source): Fact[] {
  const about = { symbol: quote.instrument.symbol, currency: priceCurrency(quote), asOf: quote.date, source };
  return metrics.flatMap((metric) =>
    factsFrom(
      { [metric]: QUOTED_FIGURES[metric](quote) },
      { ...about, period: metric === "eps" ? "trailing twelve months" : undefined },
    ),
  );
}

const FALLBACKS = {
  marketCap: "marketCap",
  pe: "pe",
  forwardPe: "forwardPe",
  pb: "pb",
  eps: "eps",
  expenseRatio: "expenseRatio",
  fundSize: "fundSize",
} as const;

/** For a symbol whose fuller sources have nothing. */
export const QUOTE_MEASURES: Measures = measuresOf<QuotedMetric>(FALLBACKS, async (metric, query) => {
  const { market, instrument, asOf } = query;
  if (asOf || !isPresent(query, dayOfInquiry(query))) return {};
  return collect(
    `${instrument.symbol} quote`,
    market.get("quotes", { symbols: [instrument.symbol] }),
    (quotes, source) => ({
      facts: quotes.flatMap((quote) => quoteFacts(quote, [metric], source)),
    }),
  );
});
