import { findFact, type Ledger } from "../../domain/ledger.js";
import type { Metric } from "../../domain/metrics.js";
import { shortName } from "../../reference/listings.js";
import type { Subject } from "../../research/dossier.js";

/** Each description is one hyphenated term, so that "high-volatility" does not half match "high-margins". */
const DESCRIPTIONS: [metric: Metric, lowBelow: number, low: string, highFrom: number, high: string][] = [
  ["vsSma200", -0.02, "downtrend", 0.02, "uptrend"],
  ["return3m", -0.1, "recent-selloff", 0.1, "recent-rally"],
  ["vsHigh52w", -0.25, "far-below-high", -0.05, "near-high"],
  ["rsi14", 30, "oversold", 70, "overbought"],
  ["volatility", 0.2, "low-volatility", 0.4, "high-volatility"],
  ["pe", 15, "cheap-valuation", 30, "rich-valuation"],
  ["revenueGrowth", 0.03, "slow-growth", 0.15, "fast-growth"],
  ["netMargin", 0.05, "thin-margins", 0.2, "high-margins"],
  ["debtToEquity", 0.3, "low-debt", 1.5, "heavy-debt"],
  ["newsScore", 36, "bad-news", 65, "good-news"],
  ["analystBuyShare", 0.4, "analysts-doubtful", 0.75, "analysts-keen"],
  ["vix", 15, "calm-market", 25, "nervous-market"],
];

/** A debate's circumstances in words, by which its lessons are filed and found. BM25 can do nothing with raw figures. */
export function describeSituation({ instrument, profile }: Subject, ledger: Ledger): string {
  const conditions = DESCRIPTIONS.map(([metric, lowBelow, low, highFrom, high]) => {
    const value = findFact(ledger, metric, metric === "vix" ? undefined : instrument.symbol)?.value;
    return value !== undefined && (value < lowBelow ? low : value >= highFrom && high);
  });
  return [instrument.symbol, shortName(instrument), instrument.type, profile.sector, ...conditions]
    .filter(Boolean)
    .join(", ");
}
