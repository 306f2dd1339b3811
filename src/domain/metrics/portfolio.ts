import type { MetricRows } from "./row.js";

const SUM = { unit: "money", shown: "sum", source: "portfolio" } as const;
const RETURN = { unit: "fraction", signed: true, source: "portfolio" } as const;

/** A member's or a club's portfolio. */
export const PORTFOLIO_METRICS = {
  holdingValue: {
    ...SUM,
    label: "Value held",
    names: "{portfolio|position} value",
    formula: "The shares held times the last close",
  },
  costBasis: {
    ...SUM,
    label: "Cost",
    names: "cost basis",
    formula: "What was paid for the shares still held, first in, first out, with fees",
  },
  unrealisedGain: {
    ...SUM,
    signed: true,
    label: "Unrealised gain",
    names: "{unrealised|unrealized} {gain|loss}",
    formula: "The value of the shares still held, less their cost",
  },
  realisedGain: {
    ...SUM,
    signed: true,
    label: "Realised gain",
    names: "{realised|realized} {gain|loss}",
    formula: "What sales brought in, less the cost of the shares sold",
  },
  dividendIncome: {
    ...SUM,
    label: "Dividends received",
    names: "dividends received",
    formula: "Each dividend times the shares held before its ex-date, or the dividends in the records",
  },
  timeWeightedReturn: {
    ...RETURN,
    label: "Time-weighted return",
    names: "time weighted return",
    formula: "Each day's return without the money paid in or out, chained over the whole span",
  },
  moneyWeightedReturn: {
    ...RETURN,
    label: "Money-weighted return a year",
    names: "money weighted return",
    formula: "The yearly rate at which the money paid in grows to what was taken out and what is left (XIRR)",
  },
  positionWeight: {
    label: "Weight in the portfolio",
    names: "{portfolio|position} weight",
    unit: "fraction",
    formula: "A position's share of the portfolio's value",
    source: "portfolio",
  },
} as const satisfies MetricRows;
