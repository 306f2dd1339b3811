import type { FactPeriod } from "../../src/domain/fact-period.js";
import { type Fact, factsFrom, type Ledger } from "../../src/domain/ledger.js";
import type { Instrument } from "../../src/domain/market.js";
import type { Metric } from "../../src/domain/metrics.js";

// Real names, so that the built-in listings take part, with made-up figures.
const NIKE: Instrument = { symbol: "NKE", name: "NIKE, Inc.", type: "equity" };
const INTEL: Instrument = { symbol: "INTC", name: "Intel Corporation", type: "equity" };
const SPY: Instrument = { symbol: "SPY", name: "SPDR S&P 500 ETF Trust", type: "fund" };

export function facts(
  symbol: string | undefined,
  values: Partial<Record<Metric, number>>,
  when?: string | FactPeriod,
  currency = "USD",
): Fact[] {
  const period = typeof when === "string" ? { period: when } : { covers: when };
  return factsFrom(values, { symbol, ...period, currency, asOf: "2025-03-14", source: { name: "Test data" } });
}

export const fiscalYear = (end: string): FactPeriod => ({ kind: "fiscalYear", year: Number(end.slice(0, 4)), end });

export const OUTLOOK: Ledger = {
  instruments: [NIKE, INTEL],
  facts: [
    ...facts("NKE", {
      price: 142.37,
      dayChange: -0.0083,
      return1m: 0.046,
      return3m: -0.121,
      return1y: 0.274,
      high52w: 171.9,
      low52w: 96.15,
      vsHigh52w: -0.172,
    }),
    ...facts("NKE", { volatility: 0.316, sharpe: 0.87, maxDrawdown: -0.228, beta: 1.14 }, "past year"),
    ...facts("NKE", {
      impliedVolatility: 0.362,
      sma50: 151.62,
      sma200: 131.08,
      vsSma50: -0.061,
      vsSma200: 0.086,
      rsi14: 43.7,
      macd: -2.35,
      macdSignal: -1.62,
      bollingerUpper: 158.44,
      bollingerLower: 136.71,
      atr14: 3.92,
    }),
    ...facts("NKE", { rangeLow: 118.26, rangeHigh: 166.53 }, { kind: "span", start: "2025-03-14", end: "2025-06-14" }),
    ...facts("NKE", { rangeLow: 101.84, rangeHigh: 204.19 }, { kind: "span", start: "2025-03-14", end: "2026-03-14" }),
    ...facts(
      "NKE",
      {
        revenue: 58.43e9,
        revenueGrowth: 0.073,
        revenueGrowth3y: 0.054,
        netIncome: 6.37e9,
        grossMargin: 0.447,
        operatingMargin: 0.138,
        netMargin: 0.109,
        debtToEquity: 0.64,
        netDebt: 2.81e9,
        freeCashFlow: 7.56e9,
      },
      fiscalYear("2024-05-31"),
    ),
    ...facts("NKE", {
      marketCap: 213.6e9,
      pe: 33.5,
      forwardPe: 27.8,
      ps: 3.66,
      pb: 12.4,
      evToEbitda: 22.9,
      peg: 2.41,
      dividendYield: 0.016,
    }),
    ...facts("NKE", { newsScore: 62, analystCount: 37, analystBuyShare: 0.568, socialBullishShare: 0.714 }),
    ...facts("NKE", { insiderBuys: 3, insiderSells: 14 }, "past 6 months"),
    ...facts("INTC", {
      price: 24.68,
      dayChange: 0.021,
      return1m: -0.094,
      return3m: 0.157,
      return1y: -0.413,
      volatility: 0.528,
      sharpe: -0.72,
      beta: 1.46,
      rsi14: 56.2,
      marketCap: 106.4e9,
      forwardPe: 48.3,
      ps: 1.97,
    }),
    ...facts(
      "INTC",
      {
        revenue: 52.17e9,
        revenueGrowth: -0.034,
        netIncome: -9.84e9,
        grossMargin: 0.335,
        netMargin: -0.189,
        netDebt: -4.45e9,
        freeCashFlow: -12.3e9,
      },
      fiscalYear("2024-12-28"),
    ),
    ...facts(
      undefined,
      { gdpGrowth: 0.026, policyRate: 0.0458, inflation: 0.031, unemployment: 0.039 },
      "month of 2025-02",
    ),
    ...facts(undefined, { vix: 18.6, billYield: 0.0421, bondYield: 0.0487 }),
  ],
  headlines: [
    {
      symbol: "NKE",
      title: "Nike to spend $2 billion on new factories",
      publisher: "Daily Ledger",
      date: "2025-03-12",
      tone: "positive",
      url: "https://news.example.com/factories",
    },
    {
      symbol: "NKE",
      title: "Nike sales in China fall 19%",
      publisher: "Market Wire",
      date: "2025-03-10",
      tone: "negative",
    },
  ],
  gaps: [],
};

export const WHAT_IF: Ledger = {
  instruments: [NIKE, SPY],
  facts: [
    ...facts("NKE", {
      invested: 6000,
      contribution: 125,
      finalValue: 8874,
      gain: 2874,
      totalReturn: 0.479,
      annualReturn: 0.192,
      peakValue: 11352,
      maxDrawdown: -0.386,
      buyPrice: 73.41,
      shares: 62.33,
      vsBenchmark: 1218,
      realValue: 7143,
    }),
    ...facts("SPY", { finalValue: 7656, gain: 1656, totalReturn: 0.276, annualReturn: 0.118, maxDrawdown: -0.243 }),
  ],
  headlines: [],
  gaps: [],
};

/** The alias of a fact, such as `[F7]`. */
export function alias(metric: Metric, symbol = "NKE", ledger = OUTLOOK): string {
  return `[F${ledger.facts.findIndex((fact) => fact.metric === metric && (fact.symbol ?? symbol) === symbol) + 1}]`;
}
