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

interface Draft {
  subjects: readonly Subject[];
  stance: Stance | null;
  sentiment: Sentiment;
  day: IsoDate;
}

/** What a reader should be warned of, and what each kind of warning takes from the confidence. */
export function critique({ subjects, stance, sentiment, day }: Draft): {
  warnings: Warning[];
  penalties: ConfidencePart[];
} {
  const warnings = [
    ...subjects.flatMap((subject) => aboutSubject(subject, day)),
    ...contradiction(stance, sentiment),
    ...eventsIn(sentiment),
  ];
  return { warnings, penalties: [...new Set(warnings.map(({ type }) => PENALTIES[type]))] };
}

function aboutSubject({ instrument, isStale, priceDate, profile: { nextEarnings } }: Subject, day: IsoDate): Warning[] {
  const name = shortName(instrument);
  if (isStale)
    return [
      { type: "stale", text: `Prices for ${name} stop on ${formatDate(priceDate)}, which is too long ago for a lean.` },
    ];
  if (!nextEarnings || nextEarnings < day || daysBetween(day, nextEarnings) > EARNINGS_WITHIN_DAYS) return [];
  return [
    {
      type: "event",
      text: `${name} reports earnings on ${formatDate(nextEarnings)}, which can move the price sharply.`,
    },
  ];
}

function contradiction(stance: Stance | null, { label }: Sentiment): Warning[] {
  const clashes = (stance === "bullish" && label === "Bearish") || (stance === "bearish" && label === "Bullish");
  return clashes
    ? [{ type: "contradiction", text: `The lean is ${stance}, but the news is ${label.toLowerCase()}.` }]
    : [];
}

function eventsIn({ headlines }: Sentiment): Warning[] {
  const events = Object.entries(EVENTS).filter(([, words]) => headlines.some(({ title }) => words.test(title)));
  if (events.length === 0) return [];
  return [
    {
      type: "event",
      text: `Headlines mention ${formatList(events.map(([name]) => name))}, which can outweigh the figures.`,
    },
  ];
}
