import { BALANCE_SHEET_METRICS } from "./metrics/balance-sheet.js";
import { CASH_FLOW_METRICS } from "./metrics/cash-flow.js";
import { COMPANY_METRICS } from "./metrics/company.js";
import { ECONOMY_METRICS } from "./metrics/economy.js";
import { FUND_METRICS } from "./metrics/funds.js";
import { INCOME_METRICS } from "./metrics/income.js";
import { PORTFOLIO_METRICS } from "./metrics/portfolio.js";
import { PRICE_METRICS } from "./metrics/prices.js";
import { RISK_METRICS } from "./metrics/risk.js";
import { expandNames, type MetricInfo } from "./metrics/row.js";
import { WHAT_IF_METRICS } from "./metrics/what-if.js";

export type { Unit } from "./metrics/row.js";

/** The catalogue: everything that a fact can measure. A new metric is one row in its group's file. */
export const METRICS = {
  ...PRICE_METRICS,
  ...RISK_METRICS,
  ...INCOME_METRICS,
  ...BALANCE_SHEET_METRICS,
  ...CASH_FLOW_METRICS,
  ...COMPANY_METRICS,
  ...FUND_METRICS,
  ...ECONOMY_METRICS,
  ...WHAT_IF_METRICS,
  ...PORTFOLIO_METRICS,
} as const;

export type Metric = keyof typeof METRICS;

export const ALL_METRICS = Object.keys(METRICS) as Metric[];

export function metricInfo(metric: Metric): MetricInfo {
  return METRICS[metric];
}

/** The label as it reads inside a sentence: "net margin", but "EPS" and "Sharpe ratio". */
export function nounOf(metric: Metric): string {
  const { label } = METRICS[metric];
  return /^(?!Sharpe|Sortino)[A-Z][a-z]/.test(label) ? label.charAt(0).toLowerCase() + label.slice(1) : label;
}

/** Every phrase that names the metric, in lower case, the usual one first. */
export function namesOf(metric: Metric): string[] {
  return expandNames(METRICS[metric].names);
}
