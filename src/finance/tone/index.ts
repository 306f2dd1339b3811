import type { Tone } from "../../domain/ledger.js";
import type { Sentiment } from "../../domain/results.js";
import { type Clause, clausesOf } from "./clauses.js";
import { plainWords } from "./jargon.js";
import { readTerms } from "./terms.js";

/** A headline must lean this far: one telling word does, even as a cause. */
const LEAN = 0.55;

const CLAUSE_WEIGHTS: Record<Clause["kind"], number> = { main: 1, cause: 0.6, concession: 0.2, contrast: 1.5 };

/** "Will Acme rally?" asserts little. "Why did Acme rally?" takes the rally as given. */
const OPEN_QUESTION = /^(?!.*\b(?:why|behind|driving)\b).*\?$/;
const QUESTION_WEIGHT = 0.25;

/** No headline is longer, and the rest of a longer text is not read. */
const MAX_LENGTH = 500;

/** Fewer headlines than this count as this many, so that one story cannot make a label. */
const FULL_SAMPLE = 5;
const BULLISH_FROM = 65;
const BEARISH_TO = 35;

/** Whether an English market headline is good or bad news for its subject. It follows direction and negation. */
export function scoreHeadline(text: string): Tone {
  if (typeof text !== "string") throw new TypeError(`A headline must be a string; got ${typeof text}.`);
  const sentences = plainWords(text.slice(0, MAX_LENGTH)).split(/(?<=[;?])/);
  const clauses = sentences.flatMap((sentence) => {
    const weight = OPEN_QUESTION.test(sentence) ? QUESTION_WEIGHT : 1;
    return clausesOf(readTerms(sentence)).map(({ kind, tone }) => ({ kind, tone: weight * tone }));
  });
  // "Shares fall after profit beats estimates" is about the fall.
  const stated = leanOf(clauses.filter(({ kind }) => kind !== "cause"));
  const lean = Math.abs(stated) >= LEAN ? stated : leanOf(clauses);
  if (Math.abs(lean) < LEAN) return "neutral";
  return lean > 0 ? "positive" : "negative";
}

function leanOf(clauses: readonly Clause[]): number {
  return clauses.reduce((total, { kind, tone }) => total + CLAUSE_WEIGHTS[kind] * tone, 0);
}

/** From 0 to 100: how far good headlines outnumber bad ones, as a share of them all. It is 50 when they balance. */
export function scoreNews(tones: readonly Tone[]): Pick<Sentiment, "score" | "label"> {
  if (tones.length === 0) return { score: null, label: "No news" };
  const count = (tone: Tone): number => tones.filter((each) => each === tone).length;
  const balance = (count("positive") - count("negative")) / Math.max(tones.length, FULL_SAMPLE);
  const score = Math.round(50 + 50 * balance);
  return { score, label: score >= BULLISH_FROM ? "Bullish" : score <= BEARISH_TO ? "Bearish" : "Mixed" };
}
