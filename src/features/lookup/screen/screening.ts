import type { Quote } from "../../../domain/market.js";
import { METRICS } from "../../../domain/metrics.js";
import { QUOTED_FIGURES, type QuotedMetric } from "../../../research/catalogue/quotes.js";
import type { Condition, ScreenPlan } from "../plan.js";

export interface Screened {
  /** Those of the conditions, then that of the order. */
  metrics: QuotedMetric[];
  order: NonNullable<ScreenPlan["order"]>;
  /** The quotes that have every one of those figures. */
  tested: Quote[];
  /** In order. */
  passing: Quote[];
}

const PASSES: Record<Condition["test"], (value: number, bound: number) => boolean> = {
  over: (value, bound) => value > bound,
  under: (value, bound) => value < bound,
  "at least": (value, bound) => value >= bound,
  "at most": (value, bound) => value <= bound,
};

/** Against a loss or negative equity these are negative, which is not cheap. */
const MULTIPLES = new Set<QuotedMetric>(["pe", "forwardPe", "pb"]);

export const isUpperBound = ({ test }: Condition): boolean => test === "under" || test === "at most";

export function screenQuotes({ conditions, order = orderOf(conditions) }: ScreenPlan, quotes: Quote[]): Screened {
  const metrics = [...new Set([...conditions.map(({ metric }) => metric), order.metric])];
  const tested = quotes
    .map(withNilYield)
    .filter((quote) => metrics.every((metric) => !Number.isNaN(figureOf(quote, metric))));
  const passes = (quote: Quote): boolean =>
    conditions.every(({ metric, test, value }) => PASSES[test](figureOf(quote, metric), value));
  const direction = order.first === "highest" ? -1 : 1;
  const passing = tested
    .filter(passes)
    .sort((a, b) => direction * (figureOf(a, order.metric) - figureOf(b, order.metric)));
  return { metrics, order, tested, passing };
}

/** With no order asked, those that pass the first condition most clearly come first. */
function orderOf([first]: Condition[]): Screened["order"] {
  return { metric: first?.metric ?? "marketCap", first: first && isUpperBound(first) ? "lowest" : "highest" };
}

/** A full quote has no yield when the company pays no dividend. */
function withNilYield(quote: Quote): Quote {
  return quote.marketCap === undefined ? quote : { ...quote, dividendYield: quote.dividendYield ?? 0 };
}

/** NaN where it is not known. Bounds on money are in dollars, so a sum in another currency counts as not known. */
function figureOf(quote: Quote, metric: QuotedMetric): number {
  const value = QUOTED_FIGURES[metric](quote) ?? Number.NaN;
  const isForeign = METRICS[metric].unit === "money" && quote.currency !== "USD";
  return isForeign || (MULTIPLES.has(metric) && value <= 0) ? Number.NaN : value;
}
