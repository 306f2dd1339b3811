import {
  mean,
  rootMeanSquare,
  sampleCorrelation,
  sampleCovariance,
  sampleStandardDeviation,
  sampleVariance,
} from "simple-statistics";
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

/** The bars from the close of `from` to the close of `to`, by position. */
export interface BarSpan {
  from: number;
  to: number;
}

/** The past year's risk, or that of as much as there is. Sharpe is at a zero rate. */
export function measureRisk(history: PriceHistory, benchmark?: PriceHistory): Risk | undefined {
  const span = { from: Math.max(0, indexMonthsAgo(history, 12)), to: history.dates.length - 1 };
  const spread = measureSpread(history, span);
  if (!spread) return undefined;
  const beta = benchmark && measureComovement(history, span, benchmark)?.beta;
  return {
    volatility: spread.volatility,
    sharpe: spread.sharpe,
    maxDrawdown: worstFall(history, span).fall,
    ...(beta !== undefined && { beta }),
  };
}

/** From daily returns with dividends, scaled to a year, at a zero rate. Sortino is absent when no day lost. */
export function measureSpread(
  history: PriceHistory,
  { from, to }: BarSpan,
  minReturns = MIN_RETURNS,
): { volatility: number; sharpe: number; sortino?: number } | undefined {
  const returns = returnsOf(history.adjClose.slice(from, to + 1));
  if (returns.length < minReturns) return undefined;
  const periods = periodsPerYear(history);
  const yearlyMean = mean(returns) * periods;
  const volatility = sampleStandardDeviation(returns) * Math.sqrt(periods);
  const downside = rootMeanSquare(returns.map((each) => Math.min(0, each))) * Math.sqrt(periods);
  return {
    volatility,
    sharpe: volatility > 0 ? yearlyMean / volatility : 0,
    sortino: downside > 0 ? yearlyMean / downside : undefined,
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

/** The largest fall with dividends, and the bars of its peak and its low. */
export function worstFall({ adjClose }: PriceHistory, { from, to }: BarSpan): BarSpan & { fall: number } {
  let worst = { from, to, fall: 0 };
  let peak = from;
  for (let bar = from; bar <= to; bar++) {
    const change = (adjClose[bar] ?? Number.NaN) / (adjClose[peak] ?? Number.NaN) - 1;
    if (change >= 0) peak = bar;
    else if (change < worst.fall) worst = { from: peak, to: bar, fall: change };
  }
  return worst;
}

/** Prices are joined on shared days first, so that both sides of each return span the same weekends and holidays. */
export function measureComovement(
  history: PriceHistory,
  { from, to }: BarSpan,
  other: PriceHistory,
  minReturns = MIN_RETURNS,
): { beta: number; correlation: number } | undefined {
  const shared = history.dates.slice(from, to + 1).flatMap((date, i) => {
    const at = indexOnOrBefore(other.dates, date);
    const [own, theirs] = [history.adjClose[from + i], other.adjClose[at]];
    return other.dates[at] === date && own !== undefined && theirs !== undefined ? { own, theirs } : [];
  });
  if (shared.length <= minReturns) return undefined;
  const ownReturns = returnsOf(shared.map(({ own }) => own));
  const theirReturns = returnsOf(shared.map(({ theirs }) => theirs));
  const variance = sampleVariance(theirReturns);
  if (!(variance > 0)) return undefined;
  return {
    beta: sampleCovariance(ownReturns, theirReturns) / variance,
    correlation: sampleCorrelation(ownReturns, theirReturns),
  };
}
