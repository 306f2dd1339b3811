import type { Fact, Ledger } from "../../domain/ledger.js";
import { type Metric, metricInfo } from "../../domain/metrics.js";
import { boundsAt } from "../claims/clause.js";
import type { Period } from "../tokens/periods.js";
import type { Token } from "../tokens/tokens.js";
import { type Direction, isNegation, wordList } from "../tokens/words.js";
import { fitsPeriod } from "./periods.js";

/** A sentence under check. */
export interface Sentence {
  text: string;
  tokens: Token[];
  ledger: Ledger;
  /** The instrument that it is about where it names none. */
  subject?: string;
  /** The fact behind each of its figures that has one. */
  traced: Map<Token, Fact>;
}

/** A claim in words: that something is greater, has risen, or is so. */
export interface Assertion {
  /** The place of the word that makes it. */
  index: number;
  direction: Direction;
  /** One difference for each thing that the words could mean. It is true of those with the sign of `direction`. */
  gaps: number[];
  /** The facts that those came from. */
  facts: Fact[];
}

/** A rise or a fall, as against a level. */
export const isChange = ({ metric }: Fact): boolean => metricInfo(metric).signed === true;

const opensCondition = wordList("if unless whether until when whenever once");
const isUncertain = wordList(
  "would could may might should can will must risk risks any potential possible likely unlikely watch expect expects expected always often usually tend tends",
);

/** Whether the words at a place say only what might happen: "a close below its average would worry me". */
export function isHypothetical(tokens: Token[], index: number): boolean {
  const [start, end] = boundsAt(tokens, index);
  const before = tokens.slice(0, index);
  if (before.some(({ text }) => opensCondition(text)) || before.slice(start).some(({ text }) => isUncertain(text)))
    return true;
  const isNounPhrase =
    /^(?:an?|further|\w+ing)$/.test(tokens[0]?.text ?? "") && !before.some(({ text }) => text === ",");
  const after = tokens.slice(index, isNounPhrase ? undefined : end);
  return (
    after.some(({ text }) => /^(?:would|could|may|might)$/.test(text)) &&
    !before.slice(start).some(({ text }) => /^(?:is|are|has|was)$/.test(text))
  );
}

/** The direction that is claimed, once any "not" before it is allowed for. */
export function unlessNegated(direction: Direction, tokens: Token[], index: number): Direction {
  const near = tokens.slice(Math.max(boundsAt(tokens, index)[0], index - 3), index);
  return near.some(({ text }) => isNegation(text)) ? (-direction as Direction) : direction;
}

/** The facts that the first references from a place onwards cite. A reference covers the words that lead up to it. */
export function citedFrom(tokens: Token[], index: number): Fact[] {
  const first = tokens.findIndex((token, at) => at >= index && token.kind === "reference");
  const end = tokens.findIndex((token, at) => at > first && token.kind !== "reference");
  const run = first < 0 ? [] : tokens.slice(first, end < 0 ? undefined : end);
  return run.flatMap((token) => (token.kind === "reference" ? token.facts : []));
}

export interface Mention {
  metrics: Metric[];
  owner?: string;
  periods: Period[];
}

/** The facts that words could mean. Where the writer cites some of them, those are the ones. */
export function factsMeant({ metrics, owner, periods }: Mention, sentence: Sentence, index: number): Fact[] {
  const { ledger, tokens, subject } = sentence;
  const owned = ledger.facts.filter(
    ({ metric, symbol }) => metrics.includes(metric) && (symbol === undefined || symbol === (owner ?? subject)),
  );
  const fitting = owned.filter((fact) => fitsPeriod(periods, fact, ledger));
  // Twelve months that end in a year stand for its fiscal year only if that is missing.
  const hasYear =
    periods.some(({ isFiscal }) => isFiscal) && fitting.some(({ covers }) => covers?.kind === "fiscalYear");
  const dated = hasYear ? fitting.filter(({ covers }) => covers?.kind === "fiscalYear") : fitting;
  const cited = citedFrom(tokens, index).filter((fact) => dated.includes(fact));
  return cited.length > 0 ? cited : dated;
}
