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
  /** Split-adjusted, like `close`. Absent if the source has no such column; 0 on a day for which it has no figure. */
  open?: number[];
  /** Split-adjusted shares traded. Absent or 0 as for `open`. */
  volume?: number[];
  /** Cash for each split-adjusted share, by ex-date, oldest first. Empty: none was paid. Absent: not known. */
  dividends?: { date: IsoDate; amount: number }[];
  /** `ratio` is new shares per old. Splits after an as-of date stay listed, because `close` is adjusted for them. */
  splits: { date: IsoDate; ratio: number }[];
  /** What was repaired or assumed, in sentences for the reader. */
  notes: string[];
  /** The price that the vendor quoted in the same reply, which the last bars are checked against. */
  latest?: { date: IsoDate; price: number };
  /** Read them with `flawsBetween`. Those of the last year are in `notes` too. */
  flaws?: PriceFlaw[];
}

/** Something wrong with a vendor's prices, on the days from `from` to `to`. */
export interface PriceFlaw {
  from: IsoDate;
  to: IsoDate;
  /** For the reader: what was wrong, and what was done about it. */
  text: string;
}

export interface Profile {
  sector?: string;
  industry?: string;
  country?: string;
  /** What the company does, or what the fund invests in: a paragraph in the vendor's words. */
  description?: string;
  employees?: number;
  chiefExecutive?: string;
  chiefExecutiveAge?: number;
  headquarters?: string;
  website?: string;
  nextEarnings?: IsoDate;
  /** Unless this is true, `nextEarnings` is an estimate and must be shown as one. */
  nextEarningsConfirmed?: boolean;
  /** The latest that has been declared, which may be past. */
  exDividendDate?: IsoDate;
  dividendPayDate?: IsoDate;
}

/** The latest price, and the figures that come with it. Rates are fractions, and pence have been converted to pounds. */
export interface Quote {
  instrument: Instrument;
  currency: string;
  /** The last trade of the regular session. */
  price: number;
  /** When that trade was made, and on which of the exchange's days. */
  timeMs: number;
  date: IsoDate;
  marketState: "open" | "pre" | "post" | "closed";
  delayMinutes?: number;
  previousClose?: number;
  dayChange?: number;
  open?: number;
  dayHigh?: number;
  dayLow?: number;
  volume?: number;
  /** Over three months. */
  averageVolume?: number;
  high52w?: number;
  low52w?: number;
  /** Price only. */
  change52w?: number;
  sma50?: number;
  sma200?: number;
  marketCap?: number;
  pe?: number;
  forwardPe?: number;
  pb?: number;
  /** Over the trailing twelve months. */
  eps?: number;
  dividendYield?: number;
  /** The analysts' mean, from 1 (strong buy) to 5 (strong sell). */
  analystRating?: number;
  /** A fund's yearly fee and its assets. */
  fee?: number;
  fundSize?: number;
  /** As in `Profile`. */
  nextEarnings?: IsoDate;
  nextEarningsConfirmed?: boolean;
}

/** The US shares that rose most, fell most or traded most in the latest session. */
export type MoverList = "gainers" | "losers" | "active";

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
  /** A year's dividends for one share, at the present rate. */
  dividendRate?: number;
  payoutRatio?: number;
  enterpriseValue?: number;
  sharesOutstanding?: number;
  /** The share of the float that is sold short. */
  shortInterest?: number;
}

/** An open-market trade. Grants, gifts, option exercises and the small purchases of share plans are left out. */
export interface InsiderTrade {
  date: IsoDate;
  side: "buy" | "sell";
  shares: number;
  name?: string;
  role?: string;
  /** The whole trade's, known together with its currency. */
  value?: number;
  currency?: string;
}

/** How many analysts hold each view today. */
export interface AnalystRatings {
  buy: number;
  hold: number;
  sell: number;
  consensus?: "strong buy" | "buy" | "hold" | "sell" | "strong sell";
}

/** Analysts' twelve-month targets for the share price. */
export interface PriceTargets {
  currency: string;
  mean: number;
  median?: number;
  low?: number;
  high?: number;
  analysts?: number;
}

/** Earnings per share as analysts count them, often adjusted: never set them against the EPS in the accounts. */
export interface Earnings {
  /** The last four quarters at most, newest first. */
  results: EarningsResult[];
  /** Nearest first, quarters before years. */
  estimates: EarningsEstimate[];
}

export interface EarningsResult {
  /** The end of the month in which the quarter ended. It is not the day of the announcement. */
  quarterEnd: IsoDate;
  /** It can differ from the listing's. */
  currency: string;
  eps: number;
  estimate?: number;
  /** How far `eps` was above the estimate, as a fraction. */
  surprise?: number;
}

/** The analysts' mean for a period that has not been reported yet. Growth is on a year earlier. */
export interface EarningsEstimate {
  span: "quarter" | "year";
  end: IsoDate;
  currency: string;
  eps?: number;
  epsGrowth?: number;
  revenue?: number;
  revenueGrowth?: number;
  analysts?: number;
}

/** Rates and weights are fractions. */
export interface Fund {
  /** The currency of `size`. */
  currency: string;
  fee?: number;
  size?: number;
  family?: string;
  category?: string;
  /** The ten largest at most, largest first. */
  holdings: { symbol?: string; name: string; weight: number }[];
  /** Largest first. */
  sectors: { name: string; weight: number }[];
}

/** Other companies of the same industry, closest first. Never empty. */
export interface Peers {
  industry: string;
  companies: Instrument[];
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

export function isCurrencyPair(symbol: string | undefined): boolean {
  return symbol?.endsWith("=X") ?? false;
}
