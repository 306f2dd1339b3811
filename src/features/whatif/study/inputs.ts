import type { Gap, Source } from "../../../domain/ledger.js";
import { BENCHMARK_SYMBOL, type Observation, type PriceHistory } from "../../../domain/market.js";
import type { Found, MarketData, Missing } from "../../../domain/vendor.js";
import type { Exchange } from "../../../finance/what-if/track.js";
import { fetchPrices } from "../../../research/prices.js";
import type { WhatIfPlan } from "../plan.js";
import { ExchangeRates } from "./exchanges.js";

/** A history, and the way from its currency to the investor's. */
export interface Priced {
  history: PriceHistory;
  exchanges: Exchange[];
  source: Source;
  rateSources: Source[];
}

export interface Inputs {
  currency: string;
  /** In the plan's order. A subject that cannot be priced is its gap. */
  subjects: (Priced | Gap)[];
  /** Absent when the benchmark is itself a subject, and for a trading rule that names none. */
  benchmark?: Priced | Gap;
  consumerPrices?: Found<Observation[]>;
  /** Vendors that failed on the way. */
  failures: Gap[];
}

/** Fetches at once all that the plan names; only a listing's own exchange rate has to wait for its prices. */
export async function fetchInputs(plan: WhatIfPlan, market: MarketData): Promise<Inputs> {
  const rates = new ExchangeRates(market);
  if (plan.currency) rates.prefetch(plan.currency);
  const benchmarkSymbol = plan.benchmark ?? BENCHMARK_SYMBOL;
  const isSubject = plan.symbols.includes(benchmarkSymbol) && (!plan.weights || plan.symbols.length === 1);
  const benchmarkPrices =
    isSubject || (plan.rule && !plan.benchmark) ? undefined : market.get("prices", { symbol: benchmarkSymbol });
  const inflation = (plan.currency ?? "USD") === "USD" ? market.get("macro", { series: "consumerPrices" }) : undefined;
  const prices = await Promise.all(plan.symbols.map((symbol) => fetchPrices(market, symbol)));

  const firstFound = prices.find((found) => found.ok);
  const currency = plan.currency ?? firstFound?.data.currency ?? "USD";
  const failures: string[] = [];
  const convert = async (found: Found<PriceHistory>): Promise<Priced | Gap> => {
    const { instrument, currency: listed } = found.data;
    const route = await rates.route(listed, currency);
    if (!route.ok)
      return gapOf(route, `I have no ${route.currency} exchange rate to value ${instrument.symbol} in ${currency}.`);
    failures.push(...[found, ...route.pairs].flatMap((each) => each.failures));
    return {
      history: found.data,
      exchanges: route.exchanges,
      source: found.source,
      rateSources: route.pairs.map(({ source }) => source),
    };
  };
  const pricedSubjects = Promise.all(prices.map((found) => (found.ok ? convert(found) : found.gap)));
  // With no subject there is no answer, so nothing else is worth the wait.
  if (!firstFound) return { currency, subjects: await pricedSubjects, failures: [] };

  const [subjects, benchmark, index] = await Promise.all([
    pricedSubjects,
    benchmarkPrices?.then((found) =>
      found.ok ? convert(found) : gapOf(found, `I have no prices for the benchmark, ${benchmarkSymbol}.`),
    ),
    currency === "USD" ? inflation : undefined,
  ]);
  if (index?.ok) failures.push(...index.failures);
  else if (index?.reason === "unavailable") failures.push(`The value after inflation is missing. ${index.message}`);
  return {
    currency,
    subjects,
    benchmark,
    consumerPrices: index?.ok ? index : undefined,
    failures: failures.toSorted().map((text) => ({ text, failed: true })),
  };
}

function gapOf({ reason, message }: Missing, text: string): Gap {
  return reason === "unavailable" ? { text: `${text} ${message}`, failed: true } : { text, failed: false };
}
