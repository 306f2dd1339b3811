import { mean, sampleCovariance, sampleStandardDeviation, sampleVariance } from "simple-statistics";
import { addMonths, indexOnOrBefore } from "../domain/dates.js";
import type { PriceHistory } from "../domain/market.js";
import type { Risk } from "../domain/results.js";

/** About a month. Fewer daily returns than this say nothing about a year. */
const MIN_RETURNS = 20;

/** A level applies from either figure up. A broad index is usually Low, a large firm Moderate and a coin Very high. */
const LEVELS = [
  { level: "Very high", volatility: 0.55, fall: 0.5 },
  { level: "High", volatility: 0.35, fall: 0.35 },
  { level: "Moderate", volatility: 0.18, fall: 0.2 },
] as const;

/** How many daily bars make a year. */
export function periodsPerYear({ instrument }: PriceHistory): number {
  return instrument.type === "crypto" ? 365 : 252;
}

/** The past year's risk, or that of as much as there is. Sharpe is at a zero rate. */
export function measureRisk(history: PriceHistory, benchmark?: PriceHistory): Risk | undefined {
  const from = Math.max(0, indexMonthsAgo(history, 12));
  const prices = history.adjClose.slice(from);
  const returns = returnsOf(prices);
  if (returns.length < MIN_RETURNS) return undefined;
  const periods = periodsPerYear(history);
  const volatility = sampleStandardDeviation(returns) * Math.sqrt(periods);
  const beta = benchmark && betaOf(history, from, benchmark);
  return {
    volatility,
    sharpe: volatility > 0 ? (mean(returns) * periods) / volatility : 0,
    maxDrawdown: worstFall(prices),
    ...(beta !== undefined && { beta }),
  };
}

export function riskLevel(risk: Risk): "Low" | "Moderate" | "High" | "Very high" {
  const reached = LEVELS.find(({ volatility, fall }) => risk.volatility >= volatility || -risk.maxDrawdown >= fall);
  return reached?.level ?? "Low";
}

/** The return, dividends included, up to the last bar. Undefined when the history does not go back that far. */
export function trailingReturn(history: PriceHistory, months: number): number | undefined {
  const [first, last] = [history.adjClose[indexMonthsAgo(history, months)], history.adjClose.at(-1)];
  return first === undefined || last === undefined ? undefined : last / first - 1;
}

function indexMonthsAgo({ dates }: PriceHistory, months: number): number {
  const last = dates.at(-1);
  return last === undefined ? -1 : indexOnOrBefore(dates, addMonths(last, -months));
}

function returnsOf(prices: readonly number[]): number[] {
  return prices.slice(1).map((price, i) => price / (prices[i] ?? price) - 1);
}

function worstFall(prices: readonly number[]): number {
  let [peak, worst] = [0, 0];
  for (const price of prices) {
    peak = Math.max(peak, price);
    worst = Math.min(worst, price / peak - 1);
  }
  return worst;
}

/** Prices are joined on shared days first, so that both sides of each return span the same weekends and holidays. */
function betaOf(history: PriceHistory, from: number, benchmark: PriceHistory): number | undefined {
  const shared = history.dates.slice(from).flatMap((date, i) => {
    const at = indexOnOrBefore(benchmark.dates, date);
    const [own, market] = [history.adjClose[from + i], benchmark.adjClose[at]];
    return benchmark.dates[at] === date && own !== undefined && market !== undefined ? { own, market } : [];
  });
  if (shared.length <= MIN_RETURNS) return undefined;
  const marketReturns = returnsOf(shared.map(({ market }) => market));
  const variance = sampleVariance(marketReturns);
  return variance > 0 ? sampleCovariance(returnsOf(shared.map(({ own }) => own)), marketReturns) / variance : undefined;
}
