import { daysBetween, type IsoDate } from "../../domain/dates.js";
import { formatDate, formatList } from "../../domain/format.js";
import type { Sentiment, Stance, Warning } from "../../domain/results.js";
import { shortName } from "../../reference/listings.js";
import type { Subject } from "../../research/dossier.js";
import type { ConfidencePart } from "./confidence.js";

const EARNINGS_WITHIN_DAYS = 14;

/** Whole words only. "Fed" keeps its capital, or "fed up" would count. */
const EVENTS: Record<string, RegExp> = {
  "the Fed": /\b(Fed|FED|FOMC|Federal Reserve)\b(?! [Uu]p\b)/,
  "interest rates": /\b(interest rates?|rate (cut|hike|rise)s?)\b/i,
  recession: /\brecessions?\b/i,
  war: /(?<!\bstar )\b(wars?|invasion)\b/i,
  "a crisis": /\bcris[ie]s\b/i,
  tariffs: /\b(tariffs?|sanctions)\b/i,
  "legal action": /\b(antitrust|fraud|indicted)\b/i,
  bankruptcy: /\bbankrupt(cy)?\b/i,
  "a takeover": /\b(takeover|merger)\b/i,
};

const PENALTIES: Record<Warning["type"], ConfidencePart> = {
  contradiction: { reason: "The lean contradicts the news", points: -12 },
  event: { reason: "An event could move the price", points: -5 },
  stale: { reason: "The prices are out of date", points: -40 },
};

interface Lean {
  subject: Subject;
  stance: Stance | null;
  sentiment: Sentiment;
  day: IsoDate;
}

/** What a reader should be warned of. */
export function warningsOn({ subject, stance, sentiment: { label, headlines }, day }: Lean): Warning[] {
  const { instrument, isStale, priceDate, profile } = subject;
  const name = shortName(instrument);
  if (isStale) {
    const text = `Prices for ${name} stop on ${formatDate(priceDate)}, which is too long ago for a lean.`;
    return [{ type: "stale", text }];
  }

  const warnings: Warning[] = [];
  if ((stance === "bullish" && label === "Bearish") || (stance === "bearish" && label === "Bullish")) {
    const text = `The lean on ${name} is ${stance}, but the news is ${label.toLowerCase()}.`;
    warnings.push({ type: "contradiction", text });
  }
  const { nextEarnings } = profile;
  if (nextEarnings && nextEarnings >= day && daysBetween(day, nextEarnings) <= EARNINGS_WITHIN_DAYS) {
    const text = `${name} reports earnings on ${formatDate(nextEarnings)}, which can move the price sharply.`;
    warnings.push({ type: "event", text });
  }
  const events = Object.entries(EVENTS).flatMap(([event, words]) =>
    headlines.some(({ title }) => words.test(title)) ? event : [],
  );
  if (events.length > 0) {
    const text = `Headlines on ${name} mention ${formatList(events)}, which can outweigh the figures.`;
    warnings.push({ type: "event", text });
  }
  return warnings;
}

/** What the warnings take from the confidence. Each kind counts once. */
export function penaltiesFor(warnings: readonly Warning[]): ConfidencePart[] {
  return [...new Set(warnings.map(({ type }) => PENALTIES[type]))];
}
