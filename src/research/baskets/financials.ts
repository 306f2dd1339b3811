import type { Metric } from "../../domain/metrics.js";
import { lookUp } from "../catalogue/index.js";
import type { Findings, Inquiry } from "../inquiry.js";

const METRICS: Metric[] = [
  "revenue",
  "revenueGrowth",
  "revenueGrowth3y",
  "netIncome",
  "grossMargin",
  "operatingMargin",
  "netMargin",
  "debtToEquity",
  "netDebt",
  "freeCashFlow",
];

/** Flows for the trailing twelve months and the last fiscal year, and the newest balances. A missing line is a gap. */
export async function financials(inquiry: Inquiry): Promise<Findings> {
  const { instrument } = inquiry;
  if (instrument.type !== "equity")
    return { gaps: [{ text: `Financials: ${instrument.symbol} is not a company.`, failed: false }] };
  return lookUp(inquiry, { instrument, metrics: METRICS });
}
