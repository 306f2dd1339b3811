import type { Block } from "../../domain/blocks.js";
import { capitalised, formatCount, formatList, formatNumber } from "../../domain/format.js";
import { findFact, type Ledger } from "../../domain/ledger.js";
import type { Sentiment, Stance } from "../../domain/results.js";
import { whyNoNews } from "../../research/baskets/news.js";
import type { Subject } from "../../research/dossier.js";
import { leanOf, type Signal } from "./signals.js";

const [LOWEST, HIGHEST] = [10, 95];
const [MODERATE_FROM, HIGH_FROM] = [45, 70];
const FEWEST_TELLING_HEADLINES = 3;
const EVIDENCE = [
  ["financials", "company accounts"],
  ["valuation", "valuation ratios"],
  ["macro", "figures on the economy"],
] as const;

export interface ConfidencePart {
  reason: string;
  points: number;
}

interface Evidence {
  subject: Subject;
  ledger: Ledger;
  sentiment: Sentiment;
  signals: Signal[];
  stance: Stance | null;
  removed: number;
}

/** Scores the evidence. Nothing here reads the prose, so its length cannot count. */
export function weighEvidence({ subject, ledger, sentiment, signals, stance, removed }: Evidence): ConfidencePart[] {
  const { symbol } = subject.instrument;
  const hasYear = findFact(ledger, "return1y", symbol) !== undefined;
  const hasFailure = ledger.gaps.some(({ failed }) => failed);
  const parts: (ConfidencePart | false)[] = [
    { reason: "Starting point", points: 20 },
    hasYear
      ? { reason: "A year or more of prices", points: 15 }
      : { reason: "Under a year of usable prices", points: 0 },
    ...EVIDENCE.map(([basket, name]) =>
      subject.covered.includes(basket) ? { reason: capitalised(name), points: 5 } : { reason: `No ${name}`, points: 0 },
    ),
    weighNews(sentiment, whyNoNews(ledger, symbol)),
    ...agreement(signals, stance),
    hasFailure && { reason: "A vendor or model failed", points: -5 },
    removed > 0 && {
      reason: `${formatCount(removed, "claim")} removed as unconfirmed`,
      points: -Math.min(20, 5 * removed),
    },
  ];
  return parts.filter((part) => part !== false);
}

/** Only headlines with a tone tell anything, and one or two of them are no sample. */
function weighNews({ headlines }: Sentiment, whyNone: string): ConfidencePart {
  if (headlines.length === 0) return { reason: capitalised(whyNone), points: 0 };
  const telling = headlines.filter(({ tone }) => tone !== "neutral").length;
  const counted = `${telling} of ${formatCount(headlines.length, "headline")} clearly good or bad`;
  if (telling < FEWEST_TELLING_HEADLINES) return { reason: `Thin news, with ${counted}`, points: 0 };
  return { reason: counted, points: Math.min(10, 2 * telling) };
}

function agreement(signals: Signal[], stance: Stance | null): (ConfidencePart | false)[] {
  if (stance === null) return [];
  if (stance === "neutral") {
    const isSplit = leanOf(signals) === "neutral";
    return [
      {
        reason: isSplit
          ? "The signals are split, as a neutral lean says"
          : "The signals point one way, but the lean is neutral",
        points: isSplit ? 5 : -5,
      },
    ];
  }
  const withIt = signals.filter(({ lean }) => lean === stance).map(({ name }) => name);
  const against = signals.filter(({ lean }) => lean !== stance && lean !== "neutral").map(({ name }) => name);
  return [
    withIt.length > 0 && { reason: `With the lean: ${formatList(withIt)}`, points: 7 * withIt.length },
    against.length > 0 && { reason: `Against the lean: ${formatList(against)}`, points: -5 * against.length },
  ];
}

export function totalConfidence(parts: readonly ConfidencePart[]): number {
  const total = parts.reduce((sum, { points }) => sum + points, 0);
  return Math.min(HIGHEST, Math.max(LOWEST, total));
}

export function confidenceLevel(confidence: number): "High" | "Moderate" | "Low" {
  return confidence >= HIGH_FROM ? "High" : confidence >= MODERATE_FROM ? "Moderate" : "Low";
}

export function explainConfidence(parts: readonly ConfidencePart[]): Block[] {
  const total = totalConfidence(parts);
  const items = parts.map(({ reason, points }) => `${reason}: ${points > 0 ? "+" : ""}${formatNumber(points, 0)}`);
  return [
    { type: "list", title: `Why that confidence: ${total}, ${confidenceLevel(total)}`, items },
    {
      type: "note",
      text: `It runs from ${LOWEST} to ${HIGHEST}, and measures how full and consistent the evidence is. It is not the chance of a gain.`,
    },
  ];
}
