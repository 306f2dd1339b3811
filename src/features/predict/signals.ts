import * as z from "zod";
import { formatFact, formatPercent } from "../../domain/format.js";
import { type Fact, findFact, type Ledger } from "../../domain/ledger.js";
import type { Metric } from "../../domain/metrics.js";
import type { Stance } from "../../domain/results.js";

export const stanceSchema = z.enum(["bullish", "neutral", "bearish"]);

export interface Signal {
  name: string;
  lean: Stance;
  sentence: string;
}

interface Rule {
  name: string;
  metric: Metric;
  bullishFrom: number;
  bearishTo: number;
  describe(fact: Fact): string;
}

const size = ({ value }: Fact): string => formatPercent(Math.abs(value));

const RULES: Rule[] = [
  {
    name: "trend",
    metric: "vsSma200",
    bullishFrom: 0.02,
    bearishTo: -0.02,
    describe: (fact) => `The price is ${size(fact)} ${fact.value < 0 ? "below" : "above"} its 200-day moving average.`,
  },
  {
    name: "momentum",
    metric: "return3m",
    bullishFrom: 0.03,
    bearishTo: -0.03,
    describe: (fact) => `It has ${fact.value < 0 ? "lost" : "gained"} ${size(fact)} in three months.`,
  },
  {
    name: "news",
    metric: "newsScore",
    bullishFrom: 65,
    bearishTo: 35,
    describe: (fact) => `Recent headlines score ${formatFact(fact)} out of 100.`,
  },
  // Analysts rarely say sell, so anything under two in five buys is a poor showing.
  {
    name: "analysts' ratings",
    metric: "analystBuyShare",
    bullishFrom: 0.65,
    bearishTo: 0.4,
    describe: (fact) => `${size(fact)} of analysts rate it a buy.`,
  },
];

/** The independent pointers that the data gives. They make the rule-based lean, and judge the model's. */
export function readSignals(ledger: Ledger, symbol: string): Signal[] {
  return RULES.flatMap(({ name, metric, bullishFrom, bearishTo, describe }) => {
    const fact = findFact(ledger, metric, symbol);
    if (!fact) return [];
    const lean = fact.value >= bullishFrom ? "bullish" : fact.value <= bearishTo ? "bearish" : "neutral";
    return { name, lean, sentence: describe(fact) };
  });
}

/** A lean needs a majority of two. With no signal at all there is none. */
export function leanOf(signals: readonly Signal[]): Stance | null {
  if (signals.length === 0) return null;
  const net = signals.reduce((sum, { lean }) => sum + { bullish: 1, neutral: 0, bearish: -1 }[lean], 0);
  return net >= 2 ? "bullish" : net <= -2 ? "bearish" : "neutral";
}
