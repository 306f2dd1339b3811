import { phrase } from "../text/sentence.js";
import { type Cue, DEBATE, EXPLAIN, FOLLOW_UP, PREDICT, QUOTE, SWOT, WHATIF } from "./wordings.js";

export type CuedKind = "whatif" | "predict" | "quote" | "swot" | "debate" | "explain" | "followup";

/** A score this low gives way to a message's being a mere edit. */
export const HINT = 4;
/** From here up, wording outweighs an everyday word or two. */
export const CLEAR = 6;
/** From here up, the answer was asked for by name. */
export const EXPLICIT = 12;

/** In the order that breaks a tie. Hints add up only to `most`, so that they never outweigh an explicit request. */
const KINDS: { kind: CuedKind; most: number; cues: Cue[] }[] = [
  { kind: "swot", most: 20, cues: SWOT },
  { kind: "debate", most: 20, cues: DEBATE },
  { kind: "followup", most: 14, cues: FOLLOW_UP },
  { kind: "predict", most: 13, cues: PREDICT },
  { kind: "whatif", most: 10, cues: WHATIF },
  { kind: "quote", most: 10, cues: QUOTE },
  { kind: "explain", most: 10, cues: EXPLAIN },
];

const patterns = new Map<string, RegExp>();

function patternOf(wording: string): RegExp {
  const pattern = patterns.get(wording) ?? phrase(wording.replace(/\n */g, "|").replace(/~(\d+)/g, "(?: [^ ]+){0,$1}"));
  patterns.set(wording, pattern);
  return pattern;
}

/** The kinds of answer that the wording asks for, strongest first. */
export function scoreCues(shape: string): { kind: CuedKind; score: number }[] {
  return KINDS.map(({ kind, most, cues }) => {
    const earned = cues.reduce((sum, [weight, wording]) => sum + (patternOf(wording).test(shape) ? weight : 0), 0);
    return { kind, score: Math.min(most, earned) };
  })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}
