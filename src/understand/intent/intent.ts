import type { Context, Plan, Subject } from "../../domain/plan.js";
import type { Reading } from "../reading.js";
import { phrase } from "../text/sentence.js";
import { isFiller, isKnownWord } from "../text/vocabulary.js";
import { spelledCommand, viewOf } from "./commands.js";
import { EXPLICIT, HINT, scoreCues } from "./cues.js";
import { isDefinition } from "./definitions.js";
import { type Evidence, evidenceIn } from "./evidence.js";
import { isPlausible } from "./plausibility.js";

export interface Intent {
  kind: Exclude<Plan["kind"], "clarify">;
  /** The message only changes, or completes, the question before it. */
  edits?: boolean;
  /** The talk may be of investing, but the rules found no wording that says what is wanted. */
  unsure?: boolean;
  /** A fair guess for a message addressed to the bot, but too faint to interrupt people for. */
  faint?: boolean;
}

const MOST_WORDS_IN_SHORT_REPLY = 5;
const MOST_ASIDES_IN_GUESS = 2;

const MONEY_OR_PAST = phrase("SUM|SHARES|CURRENCY|MIX|(?:in|from|since|to|until) PAST");
const FIGURES = phrase("SUM|SHARES|CURRENCY|PAST|CURRENT|FUTURE|SPAN|IPO|EVERY|REBALANCE|DIVIDENDS|MIX|PERCENT|FAULT");
const ONLY_IN_WHATIF = phrase("SHARES|PAST|IPO|REBALANCE|DIVIDENDS|MIX|PERCENT|FAULT");
const CHOICE = phrase("versus|or|compare|buy|buying|sell|invest|hold");
const TRADE_TALK = phrase(String.raw`
  SUM|PERCENT|SPAN|(?:buy|sell|hold|short|dip|crash|tank|pump|dump|drop|fall|bottom|peak|top|recover|moon)\w{0,4}
  |bought|risky?|safe|money|losses|gains|higher|lower|cheap|expensive|legs|run|own|owning|get in|get out|chances?|odds|worr\w{1,4}`);

/** What a free-text message asks for. */
export function intentOf(reading: Reading, { subject, asked }: Context): Intent {
  const command = spelledCommand(reading);
  if (command) return { kind: command };
  const evidence = evidenceIn(reading);
  const hasSubject = subject !== undefined;
  const cue = scoreCues(evidence.shape).find(({ kind, score }) => isPlausible(kind, score, evidence, hasSubject));
  const score = cue?.score ?? 0;

  if (asked?.pending) {
    const namesInstrument = asked.symbols.length === 0 && evidence.hasAsset && !evidence.everyday && !cue;
    const givesView =
      asked.pending.kind === "call" && viewOf(reading) && evidence.words.length <= MOST_WORDS_IN_SHORT_REPLY;
    const isOwnQuestion =
      score >= EXPLICIT || (cue?.kind === "whatif" && evidence.hasAsset && asked.pending.kind !== "whatif");
    if (givesView || namesInstrument || (evidence.edit && !isOwnQuestion))
      return { kind: asked.pending.kind, edits: true };
  }
  const editsSubject = evidence.edit && hasSubject;
  if (!editsSubject && isDefinition(reading, hasSubject)) return { kind: "explain" };
  if (cue && !(editsSubject && score <= HINT))
    return { kind: cue.kind, edits: evidence.edit && cue.kind === subject?.kind };
  return evidence.edit
    ? { kind: kindEdited(evidence, subject), edits: true }
    : (faintIntent(evidence, subject) ?? uncuedIntent(evidence, hasSubject));
}

/** New names repeat the last kind of question, and new figures need a kind that has them. */
function kindEdited({ shape }: Evidence, subject: Subject | undefined): Intent["kind"] {
  if (/ASSET|NAME/.test(shape) && !FIGURES.test(shape)) {
    if (subject) return subject.kind === "call" ? "quote" : subject.kind;
    return CHOICE.test(shape) ? "predict" : "quote";
  }
  return subject?.kind === "predict" && !ONLY_IN_WHATIF.test(shape) ? "predict" : "whatif";
}

/** Figures in unfamiliar wording most likely mean what figures usually mean. */
function faintIntent(evidence: Evidence, subject: Subject | undefined): Intent | undefined {
  const { shape, words, hasAsset, everyday, financial, remark, asks } = evidence;
  if (everyday || remark) return undefined;
  const isBrief = words.filter((word) => !isFiller(word)).length <= MOST_ASIDES_IN_GUESS;
  if (subject && isBrief && !hasAsset && MONEY_OR_PAST.test(shape))
    return { kind: kindEdited(evidence, subject), edits: true, faint: true };
  if (hasAsset && shape.includes("PAST") && isBrief && !/^(?:i|we|my)\b/.test(shape))
    return { kind: "whatif", faint: true };
  if (subject && hasAsset && isBrief && /^(?:and|now|ok|also|next)\b/.test(shape))
    return { kind: kindEdited(evidence, subject), edits: true, faint: true };
  return hasAsset && !asks && (shape.includes("SUM") || (financial && TRADE_TALK.test(shape)))
    ? { kind: "predict", faint: true }
    : undefined;
}

function uncuedIntent({ shape, words, hasAsset, financial, everyday, asks }: Evidence, hasSubject: boolean): Intent {
  if (everyday && !financial) return { kind: "chatter", unsure: /SUM in.*PAST/.test(shape) };
  if (hasAsset) {
    if (asks && (financial || TRADE_TALK.test(shape))) return { kind: "predict", faint: /\byour?\b/.test(shape) };
    // Talk of a firm's products or people brings in words that the vocabulary lacks.
    const weighsUp = asks ? !/^who\b/.test(shape) : /ASSET (?:or|versus) (?:the )?ASSET/.test(shape);
    if (weighsUp && words.every(isKnownWord)) return { kind: "predict", faint: true };
    return { kind: "chatter", unsure: asks || /SUM|SPAN/.test(shape) };
  }
  if (asks && financial)
    return { kind: hasSubject && /\b(?:it|its|they|their|that)\b/.test(shape) ? "followup" : "explain" };
  if (/^compare\b/.test(shape) && words.length <= 3 && words.every(isKnownWord)) return { kind: "predict" };
  const namesStrangeTerm =
    /^what (?:is|are) /.test(shape) && words.length <= MOST_WORDS_IN_SHORT_REPLY && !words.every(isKnownWord);
  return { kind: "chatter", unsure: namesStrangeTerm };
}
