import type { Fact, Headline } from "./ledger.js";

/** The six groups of data that research draws on, and what each holds. */
export const BASKET_DESCRIPTIONS = {
  financials: "Revenue, growth, margins, debt to equity, net debt and free cash flow for the latest financial year",
  valuation: "Market cap, P/E, P/S, P/B, EV/EBITDA, PEG and dividend yield",
  volatility: "Historical and implied volatility, Sharpe ratio, worst fall, beta and the VIX",
  macro: "US GDP growth, policy rate, inflation and unemployment, or Treasury yields without FRED",
  news: "Recent, dated headlines about the firm, each with its tone",
  sentiment: "The news score, analysts' ratings and insider trades",
} as const;

export type BasketName = keyof typeof BASKET_DESCRIPTIONS;

export const BASKET_NAMES = Object.keys(BASKET_DESCRIPTIONS) as BasketName[];

export interface Basket {
  facts: Fact[];
  headlines?: Headline[];
  gaps: string[];
}
