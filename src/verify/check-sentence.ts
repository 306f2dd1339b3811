import { type Fact, findFact, type Ledger } from "../domain/ledger.js";
import { readComparisons } from "./checks/comparisons.js";
import { isDerived, withLevels } from "./checks/derived.js";
import { readEvents } from "./checks/events.js";
import { isMereCount, isOpinion, isSupposed, isThreshold } from "./checks/exemptions.js";
import { pointsToFact, traceFigure, traceLoosely, traceReferred } from "./checks/figures.js";
import { type Assertion, citedFrom, isChange, isHypothetical, type Sentence } from "./checks/sentence.js";
import { sourceOfEvent, sourceOfFigure, sourcesCited } from "./checks/sources.js";
import { readStates } from "./checks/states.js";
import { describesStranger } from "./checks/strangers.js";
import { readTrends } from "./checks/trends.js";
import { readUnread } from "./checks/unread.js";
import { subjectOf } from "./claims/claimed-owner.js";
import { type Claim, readClaims } from "./claims/claims.js";
import type { Source } from "./references/aliases.js";
import { creditOf } from "./references/describe.js";
import { withoutStrayCitations } from "./references/relevance.js";
import { readValues } from "./references/roles.js";
import { applyEdits, type Edit, writeCitations, writeValue } from "./references/write-out.js";
import { tokenise } from "./tokens/tokens.js";
import { mainSymbol } from "./tokens/vocabulary.js";
import { isPronoun } from "./tokens/words.js";

/** Each figure is read against its whole sentence, so a sentence with more than this fails unread. */
const MAX_FIGURES = 24;

/** The headline or passage that a claim rests on. Without one, it fails. */
type Support = Source | undefined;

interface Context {
  ledger: Ledger;
  opinions: number[];
  /** What the last sentence was about. */
  previousSubject?: string;
}

export interface CheckedSentence {
  /** How many of its figures and claims could not be confirmed. It may be shown only if there are none. */
  failed: number;
  text: string;
  /** The offset in `text` of each traced figure. */
  figuresAt: number[];
  facts: Fact[];
  sources: Source[];
  subject?: string;
}

/** Traces what figures it can to facts, and gives back the rest. */
function traceFigures(sentence: Sentence, edits: Edit[]): Claim[] {
  return readClaims(sentence.tokens).filter((claim) => {
    const { token, index } = claim;
    const confirmed = traceFigure(claim, sentence);
    const fact =
      confirmed ?? traceReferred(claim, citedFrom(sentence.tokens, index), sentence) ?? traceLoosely(claim, sentence);
    if (!fact) return true;
    sentence.traced.set(token, fact);
    edits.push(confirmed && !token.fact ? asWritten(claim) : writeValue(claim, fact, fact === confirmed, sentence));
    return false;
  });
}

/** "More volatile than the market, at 29% against 13%" gives the two sides of its comparison. Gives back the other figures. */
function traceSides(untraced: Claim[], assertions: Assertion[], sentence: Sentence, edits: Edit[]): Claim[] {
  const sides = assertions.flatMap(({ facts }) => facts);
  return untraced.filter((claim) => {
    const side = pointsToFact(claim, sentence) ? undefined : traceReferred(claim, sides, sentence);
    if (side) edits.push(writeValue(claim, side, false, sentence));
    return !side;
  });
}

function asWritten({ token: { start, end, written } }: Claim): Edit {
  return { start, end, text: written, figures: 1 };
}

/** It holds if most of what it could mean is true. Where code writes out a comparison beside it, it need only not be false. */
function holds({ index, direction, gaps }: Assertion, { tokens }: Sentence): boolean {
  const agreeing = gaps.filter((gap) => Math.sign(gap) === direction).length;
  const cited = citedFrom(tokens, index);
  if (cited.length > 1 || cited.some(isChange)) return agreeing > 0 || gaps.length === 0;
  return agreeing > 0 && agreeing >= gaps.length / 2;
}

/** What each figure that is no fact's rests on: a source, or nothing. Counts, thresholds and sums need neither. */
function supportFigures(
  untraced: Claim[],
  operands: Fact[],
  sentence: Sentence,
  opinions: number[],
  edits: Edit[],
): Support[] {
  return untraced.flatMap((claim): Support[] => {
    if (claim.token.text.startsWith("[")) return [undefined];
    if (isMereCount(claim) || isSupposed(claim) || isThreshold(claim, sentence) || isOpinion(claim, opinions))
      return [];
    edits.push(asWritten(claim));
    return isDerived(claim, withLevels(operands, claim, sentence)) ? [] : [sourceOfFigure(claim, sentence)];
  });
}

/** The same for each claim in words. What the facts cannot settle, a source may; what they contradict, none can. */
function supportWords(assertions: Assertion[], sentence: Sentence): Support[] {
  // What a what-if "would have" done is a matter of record.
  const isAsserted = ({ index }: Assertion): boolean =>
    !isHypothetical(sentence.tokens, index) ||
    (sentence.text.includes("would have") && findFact(sentence.ledger, "finalValue") !== undefined);
  const doubted = [...assertions, ...readUnread(sentence, assertions)].filter(
    (one) => !holds(one, sentence) && isAsserted(one),
  );
  return [
    ...doubted.map(({ index, gaps }) => (gaps.length > 0 ? undefined : sourceOfEvent(sentence, index))),
    ...readEvents(sentence).map((index) => sourceOfEvent(sentence, index)),
    ...(describesStranger(sentence) ? [undefined] : []),
  ];
}

/** A figure that only a source gives is that source's claim, so the reader is told whose. */
function creditAtEnd(source: Support, text: string): Edit[] {
  const end = text.replace(/[.!?]$/, "").length;
  return source && !text.includes(creditOf(source))
    ? [{ start: end, end, text: ` (${creditOf(source)})`, figures: 0 }]
    : [];
}

export function checkSentence(text: string, { ledger, opinions, previousSubject }: Context): CheckedSentence {
  const written = tokenise(text, ledger);
  const numbers = written.filter(({ kind }) => kind === "figure" || kind === "reference").length;
  if (numbers > MAX_FIGURES) return { failed: numbers, text: "", figuresAt: [], facts: [], sources: [] };

  const tokens = withoutStrayCitations(readValues(written));
  const follows = tokens.some((token) => isPronoun(token.text.split(" ")[0]));
  const implied = (follows ? previousSubject : undefined) ?? mainSymbol(ledger);
  const sentence: Sentence = { text, tokens, ledger, subject: implied, traced: new Map() };
  const edits: Edit[] = [];
  const untraced = traceFigures(sentence, edits);
  const cited = tokens.flatMap((token) => (token.kind === "reference" ? token.facts : []));
  const facts = [...new Set([...sentence.traced.values(), ...cited])];

  // Prose with no instrument to be about, such as a definition, can only be wrong in its figures.
  const assertions = implied ? [...readComparisons(sentence), ...readTrends(sentence), ...readStates(sentence)] : [];
  const operands = [...new Set([...facts, ...assertions.flatMap((assertion) => assertion.facts)])];
  const unexplained = traceSides(untraced, assertions, sentence, edits);
  const ofFigures = supportFigures(unexplained, operands, sentence, opinions, edits);
  const support = [...ofFigures, ...(implied && ofFigures.every(Boolean) ? supportWords(assertions, sentence) : [])];

  const subject = subjectOf(tokens) ?? implied;
  const credited = sourcesCited(sentence);
  edits.push(
    ...writeCitations({ ...sentence, subject }, credited),
    ...(credited.length > 0 ? [] : creditAtEnd(ofFigures[0], text)),
  );
  const sources = [...new Set([...credited, ...support.filter((source) => source !== undefined)])];
  const failed = support.filter((source) => source === undefined).length;
  return { ...applyEdits(text, edits), failed, facts, sources, subject };
}
