import type { Metric } from "../domain/metrics.js";
import { claimedMetrics } from "./claimed-metric.js";
import { claimedOwner } from "./claimed-owner.js";
import { type Clause, clauseAt, isPlain, isSubjectWord, wordsOf } from "./clause.js";
import type { Period } from "./periods.js";
import type { Hedging } from "./precision.js";
import type { Token } from "./tokens.js";
import {
  type Direction,
  isAdverb,
  isForecast,
  isHedge,
  isModal,
  isNegative,
  isOutcomeVerb,
  moveOf,
  sideOf,
} from "./words.js";

/** All that a sentence says about one figure. */
export interface Claim extends Clause, Hedging {
  metrics: Metric[];
  owner?: string;
  periods: Period[];
  /** From words such as "fell" and "below". */
  direction?: Direction;
  /** From words such as "negative" and "a loss of". */
  isNegative: boolean;
  /** The figure is the size of a move ("rose by 5") and not a level ("rose to 5"). */
  isMove: boolean;
  isForecast: boolean;
}

const ABOVE =
  /(?:\b(?:over|above|exceed(?:s|ed|ing)?|top(?:s|ped|ping)|(?:more|greater|higher) than|at least|north of|upwards of)|>)$/;
const BELOW = /(?:\b(?:under|below|within|(?:less|lower|fewer) than|at most|south of|shy of)|<)$/;
const QUALIFIERS = /(?: (?:by|an?|another|over|under|more than|less than|at least|as much as|close to))+$/;

const periodsIn = (tokens: Token[]): Period[] =>
  tokens.flatMap((token) => (token.kind === "period" ? token.period : []));

function directionAfter({ tail, token }: Clause): Direction | undefined {
  const end = tail.findIndex(({ text }) => /^(?:in|on|for|at|to|since|during|over|from)$/.test(text));
  const near = end < 0 ? tail : tail.slice(0, end);
  const isGap = token.figure.unit === "percent" || !tail.some(({ kind }) => kind === "term");
  return near
    .flatMap((one) =>
      wordsOf(one).map((word) => moveOf(word) ?? (isGap && one.kind === "word" ? sideOf(word) : undefined)),
    )
    .find(Boolean);
}

function directionBefore({ lead }: Clause, words: string[]): Direction | undefined {
  // "Growth fell to 2%" says nothing of the sign of 2%.
  const said = /^(?:to|from)$/.test(words.at(-1) ?? "") && moveOf(words.at(-2)) ? words.slice(0, -2) : words;
  const verb = said.findLastIndex((word) => /^return/.test(word));
  const move = said
    .slice(verb + 1)
    .map(moveOf)
    .findLast(Boolean);
  const isGap = said.includes("by") || said.includes("premium") || said.includes("discount");
  const gap = lead.findLastIndex(({ text }) => text === "by");
  return (
    (isGap
      ? lead
          .slice(0, gap < 0 ? undefined : gap)
          .map(({ text }) => sideOf(text))
          .findLast(Boolean)
      : undefined) ?? move
  );
}

function isAboutFuture({ lead }: Clause, periods: Period[]): boolean {
  const sinceTerm = lead.slice(lead.findLastIndex(({ kind }) => kind === "term") + 1);
  const modal = sinceTerm.findIndex(({ text }) => isModal(text));
  // "Margins will reach 50%" is a forecast, but "bears will note the 33.5 P/E" is not.
  const isOutcome = sinceTerm.slice(modal + 1).some(({ text }) => isOutcomeVerb(text) || moveOf(text));
  return (
    lead.some(({ text }) => isForecast(text)) || (modal >= 0 && isOutcome) || periods.some(({ isFuture }) => isFuture)
  );
}

/** A period that opens the sentence, as in "Over the past year, …", holds for every clause without its own. */
function openingPeriods({ tokens, index }: Clause): Period[] {
  const end = tokens.findIndex((token) => !isPlain(token) && !/^(?:during|since|within)$/.test(token.text));
  return end < index ? periodsIn(tokens.slice(0, end)) : [];
}

function claimOf(clause: Clause, previous?: Claim): Claim {
  const { lead, tail, tokens, index } = clause;
  const { metrics, isBorrowed } = claimedMetrics(clause, previous);
  const subject = lead.findLastIndex(
    (token, at) =>
      isSubjectWord(token) &&
      !lead.slice(0, at).some(isSubjectWord) &&
      !lead.slice(0, at).some(({ kind }) => kind === "term"),
  );
  const allWords = lead.slice(subject + 1).flatMap(wordsOf);
  const words = allWords.filter((word) => !isHedge(word) && !isAdverb(word));
  const phrase = ` ${words.join(" ")}`;
  const repeats =
    isBorrowed && !words.some((word) => moveOf(word) || /^(?:is|are|has|have|from)$/.test(word)) ? previous : undefined;
  const own = periodsIn([...lead, ...tail]);
  const periods = own.length > 0 ? own : (repeats?.periods ?? openingPeriods(clause));
  const after = directionAfter(clause);
  const wordsAfter = tail.slice(0, 2).flatMap(wordsOf);
  return {
    ...clause,
    outline: isBorrowed && previous ? `${previous.outline.replace("#", "0")} , ${clause.outline}` : clause.outline,
    metrics,
    owner: claimedOwner(clause),
    periods,
    direction: after ?? directionBefore(clause, words) ?? (clause.token.figure.sign ? undefined : repeats?.direction),
    isNegative:
      [...words.slice(-5), ...wordsAfter].some(isNegative) || /\bnet cash\b/.test(`${phrase} ${wordsAfter.join(" ")}`),
    isMove:
      (lead.at(-1)?.kind !== "term" && moveOf(phrase.replace(QUALIFIERS, "").split(" ").at(-1)) !== undefined) ||
      (tail[0]?.kind === "word" && moveOf(tail[0].text) !== undefined && tokens[index + 2]?.text !== "from") ||
      /^(?:higher|lower|more|less)$/.test(tail[0]?.text ?? ""),
    isForecast: isAboutFuture(clause, periods),
    isHedged: allWords.slice(-3).some(isHedge),
    bound: ABOVE.test(phrase) || tokens[index + 1]?.text === "+" ? 1 : BELOW.test(phrase) ? -1 : undefined,
  };
}

/** One claim for each figure in a sentence, in order. */
export function readClaims(tokens: Token[]): Claim[] {
  const claims: Claim[] = [];
  tokens.forEach((token, index) => {
    if (token.kind === "figure") claims.push(claimOf(clauseAt(tokens, index, token, claims.at(-1)), claims.at(-1)));
  });
  return claims;
}
