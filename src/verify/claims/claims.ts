import type { Metric } from "../../domain/metrics.js";
import type { Hedging } from "../checks/precision.js";
import type { Period } from "../tokens/periods.js";
import type { Token } from "../tokens/tokens.js";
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
} from "../tokens/words.js";
import { claimedMetrics } from "./claimed-metric.js";
import { claimedOwner } from "./claimed-owner.js";
import { type Clause, clauseAt, isSubjectWord, periodsIn, periodsOf, wordsOf } from "./clause.js";

/** All that a sentence says about one figure. */
export interface Claim extends Clause, Hedging {
  metrics: Metric[];
  /** The words right beside the figure name its metric. */
  isNamed: boolean;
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
const OWN_VERB = /^(?:is|are|has|have|from)$/;
const QUALIFIERS = /(?: (?:by|an?|another|over|under|more than|less than|at least|as much as|close to))+$/;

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

/** Its own words reach to the next figure or metric in the clause: "a 35% gain came in three months". */
function ownWords({ tokens, index, end, lead, tail }: Clause): Token[] {
  const rest = tokens.slice(index + 1 + tail.length, end);
  const isShared = rest.some(({ kind }) => kind === "figure" || kind === "term");
  return [...lead, ...tail, ...(isShared || periodsIn([...lead, ...tail]).length > 0 ? [] : rest)];
}

/** The words before a figure, less any subject that opens them: in "despite a fall Nike made 5%", only "made". */
function predicateOf({ lead }: Clause): string[] {
  const first = lead.findIndex((token) => isSubjectWord(token) || token.kind === "term");
  return lead.slice(lead[first]?.kind === "term" ? 0 : first + 1).flatMap(wordsOf);
}

function isSizeOfMove({ lead, tail }: Clause, words: string[]): boolean {
  const verb = ` ${words.join(" ")}`.replace(QUALIFIERS, "").split(" ").at(-1);
  if (lead.at(-1)?.kind !== "term" && moveOf(verb)) return true;
  const [next, then] = tail;
  if (next?.kind !== "word") return false;
  return /^(?:higher|lower|more|less)$/.test(next.text) || (moveOf(next.text) !== undefined && then?.text !== "from");
}

function boundOf({ tokens, index }: Clause, words: string[]): Direction | undefined {
  const phrase = words.join(" ");
  if (ABOVE.test(phrase) || tokens[index + 1]?.text === "+") return 1;
  return BELOW.test(phrase) ? -1 : undefined;
}

function claimOf(clause: Clause, previous?: Claim): Claim {
  const { token, tail, outline } = clause;
  const { metrics, isBorrowed, isNamed = false } = claimedMetrics(clause, previous);
  const predicate = predicateOf(clause);
  const words = predicate.filter((word) => !isHedge(word) && !isAdverb(word));
  const nearby = [...words.slice(-5), ...tail.slice(0, 2).flatMap(wordsOf)];
  // "Nike fell 5% a year, against 2% for the market": with no verb of its own, a figure takes the last one's sense.
  const echoed = isBorrowed && !words.some((word) => moveOf(word) || OWN_VERB.test(word)) ? previous : undefined;
  const own = ownWords(clause);
  const periods = echoed && periodsIn(own).length === 0 ? echoed.periods : periodsOf(own, clause.tokens);
  return {
    ...clause,
    outline: isBorrowed && previous ? `${previous.outline.replace("#", "0")} , ${outline}` : outline,
    metrics: words.at(-1) === "not" ? [] : metrics,
    isNamed,
    owner: claimedOwner(clause),
    periods,
    direction:
      directionAfter(clause) ?? directionBefore(clause, words) ?? (token.figure.sign ? undefined : echoed?.direction),
    isNegative: nearby.some(isNegative) || nearby.join(" ").includes("net cash"),
    isMove: isSizeOfMove(clause, words),
    isForecast: isAboutFuture(clause, periods),
    isHedged: predicate.slice(-3).some(isHedge),
    bound: boundOf(clause, words),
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
