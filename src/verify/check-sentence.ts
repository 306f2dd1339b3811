import type { Fact, Ledger } from "../domain/ledger.js";
import { readComparisons } from "./checks/comparisons.js";
import { isDerived } from "./checks/derived.js";
import { readEvents } from "./checks/events.js";
import { isMereCount, isOpinion, isThreshold } from "./checks/exemptions.js";
import { traceFigure, traceReferred } from "./checks/figures.js";
import { type Assertion, citedFrom, isChange, isHypothetical, type Sentence } from "./checks/sentence.js";
import { sourceOfEvent, sourceOfFigure, sourcesCited } from "./checks/sources.js";
import { readStates } from "./checks/states.js";
import { describesStranger } from "./checks/strangers.js";
import { readTrends } from "./checks/trends.js";
import { subjectOf } from "./claims/claimed-owner.js";
import { type Claim, readClaims } from "./claims/claims.js";
import type { Source } from "./references/aliases.js";
import { creditOf } from "./references/describe.js";
import { readValues } from "./references/roles.js";
import { applyEdits, type Edit, writeCitations, writeValue } from "./references/write-out.js";
import { tokenise } from "./tokens/tokens.js";
import { mainSymbol } from "./tokens/vocabulary.js";
import { isPronoun } from "./tokens/words.js";

/** Each figure is read against its whole sentence, so a sentence with more than this fails unread. */
const MAX_FIGURES = 24;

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
    const fact = confirmed ?? traceReferred(claim, citedFrom(sentence.tokens, index), sentence);
    if (!fact) return true;
    sentence.traced.set(token, fact);
    edits.push(confirmed && !token.fact ? asWritten(claim) : writeValue(claim, fact, fact === confirmed, sentence));
    return false;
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

export function checkSentence(text: string, { ledger, opinions, previousSubject }: Context): CheckedSentence {
  const written = tokenise(text, ledger);
  const numbers = written.filter(({ kind }) => kind === "figure" || kind === "reference").length;
  if (numbers > MAX_FIGURES) return { failed: numbers, text: "", figuresAt: [], facts: [], sources: [] };

  const tokens = readValues(written);
  const follows = tokens.some((token) => isPronoun(token.text.split(" ")[0]));
  const implied = (follows ? previousSubject : undefined) ?? mainSymbol(ledger);
  const sentence: Sentence = { text, tokens, ledger, subject: implied, traced: new Map() };
  const edits: Edit[] = [];
  const untraced = traceFigures(sentence, edits);

  // Prose with no instrument to be about, such as a definition, can only be wrong in its figures.
  const hasSubject = implied !== undefined;
  const assertions = hasSubject ? [...readComparisons(sentence), ...readTrends(sentence), ...readStates(sentence)] : [];
  const cited = tokens.flatMap((token) => (token.kind === "reference" ? token.facts : []));
  const facts = [...new Set([...sentence.traced.values(), ...cited])];
  const operands = [...new Set([...facts, ...assertions.flatMap((assertion) => assertion.facts)])];

  // One entry for each figure or claim that needs a headline or passage, and undefined where there is none.
  const support: (Source | undefined)[] = [];
  for (const claim of untraced) {
    if (claim.token.text.startsWith("[")) support.push(undefined);
    else if (isMereCount(claim) || isThreshold(claim, sentence) || isOpinion(claim, opinions)) continue;
    else if (isDerived(claim, operands)) edits.push(asWritten(claim));
    else {
      support.push(sourceOfFigure(claim, sentence));
      edits.push(asWritten(claim));
    }
  }
  const hasSourcedFigure = support.some(Boolean);
  if (support.every(Boolean) && hasSubject) {
    // What the facts cannot settle, a source may. What they contradict, none can.
    const doubted = assertions.filter((one) => !holds(one, sentence) && !isHypothetical(tokens, one.index));
    support.push(...doubted.map(({ index, gaps }) => (gaps.length > 0 ? undefined : sourceOfEvent(sentence, index))));
    support.push(...readEvents(sentence).map((index) => sourceOfEvent(sentence, index)));
    if (describesStranger(sentence)) support.push(undefined);
  }

  const subject = subjectOf(tokens) ?? implied;
  const credited = sourcesCited(sentence);
  const sources = [...new Set([...credited, ...support.filter((source) => source !== undefined)])];
  edits.push(...writeCitations({ ...sentence, subject }, credited));
  const [uncredited] = hasSourcedFigure && credited.length === 0 ? sources : [];
  if (uncredited && !text.includes(creditOf(uncredited))) {
    const end = text.replace(/[.!?]$/, "").length;
    edits.push({ start: end, end, text: ` (${creditOf(uncredited)})`, figures: 0 });
  }
  const failed = support.filter((source) => source === undefined).length;
  return { ...applyEdits(text, edits), failed, facts, sources, subject };
}
