import type { IsoDate } from "./dates.js";
import type { Tone } from "./ledger.js";

/** How one instrument, or one mix, did. Rates are fractions and falls are negative. */
export interface Outcome {
  symbols: string[];
  currency: string;
  invested: number;
  finalValue: number;
  totalReturn: number;
  /** Money-weighted. Left out under a year. */
  annualReturn?: number;
  maxDrawdown: number;
  peakValue: number;
  buyDate: IsoDate;
  endDate: IsoDate;
  /** The total taken out by regular withdrawals. */
  withdrawn?: number;
  /** The trading day of the last withdrawal, if the money ran out. */
  ranOutOn?: IsoDate;
  /** A rule's trades, dated at their fills. */
  trades?: { date: IsoDate; side: "buy" | "sell" }[];
}

export interface WhatIfResult {
  results: Outcome[];
  benchmark?: Outcome;
  /** With a trading rule: the same money, bought at the start and held. */
  held?: Outcome;
}

export type Stance = "bullish" | "neutral" | "bearish";

export interface Risk {
  volatility: number;
  sharpe: number;
  maxDrawdown: number;
  beta?: number;
}

/** An indicator is left out while the history is too short for it. */
export type Indicators = Partial<
  Record<"sma50" | "sma200" | "rsi14" | "macd" | "macdSignal" | "bollingerUpper" | "bollingerLower" | "atr14", number>
>;

export interface Range {
  tradingDays: number;
  coverage: number;
  low: number;
  high: number;
}

export interface Sentiment {
  /** 0 to 100. */
  score: number | null;
  label: "Bullish" | "Bearish" | "Mixed" | "No news";
  headlines: { title: string; tone: Tone }[];
}

export interface Warning {
  type: "contradiction" | "event" | "stale";
  text: string;
}

/** With several symbols, this is about the first. */
export interface Prediction {
  stance: Stance | null;
  /** 10 to 95: the strength of the evidence, not the chance of a gain. */
  confidence: number;
  sentiment: Sentiment;
  warnings: Warning[];
  risk?: Risk;
  indicators: Indicators;
  ranges: Range[];
  terms: Record<string, string>;
  panel?: { persona: string; stance: Stance; view: string }[];
}

export type Quadrant = "strengths" | "weaknesses" | "opportunities" | "threats";

export interface SwotPoint {
  text: string;
  /** Fact ids. */
  facts: string[];
  /** Titles. */
  headlines: string[];
}

export interface Swot extends Record<Quadrant, SwotPoint[]> {
  score: number | null;
  revisions: number;
}

export type Rating = "BUY" | "OVERWEIGHT" | "HOLD" | "UNDERWEIGHT" | "SELL";

/** A model's opinion, checked against the price. `size` is a fraction of a portfolio. */
export type TradePlan = Partial<Record<"entry" | "stop" | "target" | "size", number>>;

export interface Debate {
  rating: Rating | null;
  turns: { role: string; text: string }[];
  plan?: TradePlan;
}

export interface CallSummary {
  symbol: string;
  by: string;
  view: Stance;
  madeOn: IsoDate;
  status: "open" | "scored";
  backdated?: true;
  entryDate?: IsoDate;
  exitDate?: IsoDate;
  return?: number;
  benchmarkReturn?: number;
  /** Left out for a neutral call. */
  right?: boolean;
}

export interface FilingPassage {
  form: string;
  filed: IsoDate;
  section: string;
  /** The filing's own words. */
  text: string;
  url: string;
}

export interface PortfolioSummary {
  currency: string;
  value: number;
  /** Of the shares still held. */
  cost?: number;
  /** Without dividends. */
  realisedGain?: number;
  income?: number;
  /** Over the whole span. */
  timeWeightedReturn?: number;
  /** Yearly. */
  moneyWeightedReturn?: number;
  /** SPY with dividends, over the whole span. */
  benchmarkReturn?: number;
  /** A position with no price has no value. */
  positions: { symbol: string; shares: number; value?: number; cost?: number; weight?: number }[];
}

export interface ImportSummary {
  added: number;
  duplicates: number;
  /** Lines count from 1. */
  skipped: { line: number; reason: string }[];
  /** As the file states them, before any look-up or vendor split. Keyed by ticker, else ISIN or CUSIP, else name. */
  netQuantities: Record<string, number>;
}

export interface AlertSummary {
  id: number;
  symbol: string;
  condition: string;
}
