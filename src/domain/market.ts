import type { IsoDate } from "./dates.js";

export type InstrumentType = "equity" | "fund" | "index" | "crypto" | "currency" | "future" | "other";

/** Symbols are spelled as Yahoo spells them: `BRK-B`, `^GSPC`, `BTC-USD`, `HSBA.L`, `EURUSD=X`. */
export interface Instrument {
  symbol: string;
  name: string;
  type: InstrumentType;
  exchange?: string;
}

export const BENCHMARK_SYMBOL = "SPY";

/** Daily bars as parallel columns, oldest first, never empty, with no null and no repeated day. Days are the exchange's. */
export interface PriceHistory {
  instrument: Instrument;
  /** An ISO code. Prices quoted in pence or cents have been converted to pounds, rand or shekels. */
  currency: string;
  /**
   * `total`: `close` is split-adjusted and `adjClose` also folds in dividends.
   * `splits`: `adjClose` equals `close`, so results are price only.
   * `none`: as traded, so a comparison across a split is wrong.
   */
  adjustment: "total" | "splits" | "none";
  dates: IsoDate[];
  close: number[];
  adjClose: number[];
  high: number[];
  low: number[];
  /** `ratio` is new shares per old. Splits after an as-of date stay listed, because `close` is adjusted for them. */
  splits: { date: IsoDate; ratio: number }[];
  /** What was repaired or assumed, in sentences for the reader. */
  notes: string[];
}

export interface Profile {
  sector?: string;
  industry?: string;
  country?: string;
  nextEarnings?: IsoDate;
}

/** Present-day ratios. Rates are fractions. A ratio that would mix two currencies is left out. */
export interface Ratios {
  /** The currency of `marketCap`. */
  currency: string;
  marketCap?: number;
  pe?: number;
  forwardPe?: number;
  ps?: number;
  pb?: number;
  evToEbitda?: number;
  peg?: number;
  dividendYield?: number;
}

/** Full financial years, newest first, in one currency. */
export interface Statement<Line extends string> {
  currency: string;
  years: ({ end: IsoDate; filed?: IsoDate } & Partial<Record<Line, number>>)[];
}

export type IncomeStatement = Statement<"revenue" | "grossProfit" | "operatingIncome" | "netIncome">;
export type BalanceSheet = Statement<"cash" | "debt" | "equity">;
/** `capitalSpending` is positive. */
export type CashFlowStatement = Statement<"operatingCashFlow" | "capitalSpending">;

/** An open-market trade; grants, gifts and option exercises are left out. */
export interface InsiderTrade {
  date: IsoDate;
  side: "buy" | "sell";
  shares: number;
}

/** How many analysts hold each view today. */
export interface AnalystRatings {
  buy: number;
  hold: number;
  sell: number;
}

export interface Article {
  title: string;
  publisher: string;
  url?: string;
  date?: IsoDate;
}

export interface SocialPost {
  date: IsoDate;
  view: "bullish" | "bearish" | null;
}

/** Growth and inflation are changes on a year earlier; `consumerPrices` is the index level. All are for the US. */
export type MacroSeries = "gdpGrowth" | "policyRate" | "inflation" | "unemployment" | "consumerPrices";

/** `date` is the start of the period measured. Rates are fractions. */
export interface Observation {
  date: IsoDate;
  value: number;
}

/** At-the-money implied volatility, for the monthly expiry nearest to 30 days away. */
export interface OptionsSummary {
  impliedVolatility: number;
  expiry: IsoDate;
}

/** The S&P 500 and the funds that track it, for which the benchmark is no comparison. */
export function isTheMarket(symbol: string): boolean {
  return [BENCHMARK_SYMBOL, "^GSPC", "VOO", "IVV"].includes(symbol);
}
