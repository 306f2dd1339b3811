import type { Tone } from "../../domain/ledger.js";
import type { Sentiment } from "../../domain/results.js";
import { toneOfTerms } from "./clauses.js";
import { plainWords } from "./jargon.js";
import { readTerms } from "./terms.js";

/** A headline must lean this far, which one telling word does even in a side clause. */
const LEAN = 0.55;

/** A question asserts little: "Will Acme rally?" is no rally. */
const QUESTION_WEIGHT = 0.4;

/** No headline is longer, and the rest of a longer text is not read. */
const MAX_LENGTH = 500;

const BULLISH_FROM = 65;
const BEARISH_TO = 35;

/** Whether an English market headline is good or bad news for its subject. It follows direction and negation. */
export function scoreHeadline(text: string): Tone {
  if (typeof text !== "string") throw new TypeError(`A headline must be a string; got ${typeof text}.`);
  const sentences = plainWords(text.slice(0, MAX_LENGTH)).split(/(?<=[;?])/);
  const lean = sentences.reduce(
    (total, sentence) => total + (sentence.endsWith("?") ? QUESTION_WEIGHT : 1) * toneOfTerms(readTerms(sentence)),
    0,
  );
  if (Math.abs(lean) < LEAN) return "neutral";
  return lean > 0 ? "positive" : "negative";
}

/** The positive share of the headlines that lean either way, from 0 to 100. It is 50 when none leans. */
export function scoreNews(tones: readonly Tone[]): Pick<Sentiment, "score" | "label"> {
  if (tones.length === 0) return { score: null, label: "No news" };
  const leaning = tones.filter((tone) => tone !== "neutral");
  const positive = leaning.filter((tone) => tone === "positive");
  const score = leaning.length === 0 ? 50 : Math.round((100 * positive.length) / leaning.length);
  return { score, label: score >= BULLISH_FROM ? "Bullish" : score <= BEARISH_TO ? "Bearish" : "Mixed" };
}
