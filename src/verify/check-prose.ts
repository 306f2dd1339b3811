import type { Verification } from "../domain/answer.js";
import type { CheckedText } from "../domain/blocks.js";
import type { Ledger, Passage } from "../domain/ledger.js";
import { type CheckedSentence, checkSentence } from "./check-sentence.js";
import { isHeadline, type Source, standardiseAliases } from "./references/aliases.js";
import { hasForeignLink } from "./text/links.js";
import { cutAtWord, plainText } from "./text/plain-text.js";
import { joinSentences, splitSentences } from "./text/sentences.js";
import { mainSymbol } from "./tokens/vocabulary.js";

const DEFAULT_MAX_LENGTH = 600;
/** Far beyond any output budget. It bounds the work that hostile text can cause. */
const MAX_INPUT_LENGTH = 20_000;

/** Prose that has had this much dropped is not read any further. */
const MAX_WASTED_LENGTH = 1500;
const MAX_FAILED_SENTENCES = 8;
/** No more than `maxLength` of a sentence can be shown, but removing its aliases may shorten it by this much. */
const ALIAS_ALLOWANCE = 200;

interface ProseOptions {
  maxLength?: number;
  /** Price levels and sizes that code has range-checked, which prose may repeat as an entry, stop, target or size. */
  opinions?: number[];
}

/** `traced` counts the figures in `text`, and `removed` the figures and claims that failed. */
export interface CheckedProse extends Verification {
  text: CheckedText;
  /** What it rests on: the ids of facts, the titles of headlines, and passages. */
  facts: string[];
  headlines: string[];
  passages: Passage[];
  /** The sentences that failed, or leaned on one that did, as the model wrote them. Never for a reader. */
  dropped: string[];
}

const LEANS =
  /^(?:this|that|these|those|such|both|so|but|yet|still|however|even so|also|instead|as a result|as such|in turn|the (?:move|deal|gap|news|latter|former))\b|\b(?:therefore|thus|hence|consequently)\b/i;

/** Whether a sentence makes no sense without the one before. After "it", one with its own evidence still stands. */
function leansOnLast(sentence: string, { facts, sources, subject }: CheckedSentence, shownSubject?: string): boolean {
  if (LEANS.test(sentence) && !/^this (?:year|month|week|quarter|stock|company|firm)/i.test(sentence)) return true;
  return (
    /^(?:its?|they|their|he|she|his|her)\b/i.test(sentence) &&
    (facts.length + sources.length === 0 || subject !== shownSubject)
  );
}

/** Writes out a model's references and keeps the sentences that the ledger bears out, as plain text on one line. */
export function checkProse(text: string, ledger: Ledger, options: ProseOptions = {}): CheckedProse {
  const { maxLength = DEFAULT_MAX_LENGTH, opinions = [] } = options;
  const plain = standardiseAliases(plainText(cutAtWord(text, MAX_INPUT_LENGTH)), ledger);
  const [facts, sources, dropped] = [new Set<string>(), new Set<Source>(), [] as string[]];
  let [kept, traced, removed, wasDropped] = ["", 0, 0, false];
  let unread = maxLength + MAX_WASTED_LENGTH;
  let previousSubject = mainSymbol(ledger);
  let shownSubject = previousSubject;

  for (const whole of new Set(splitSentences(plain))) {
    if (unread <= 0 || dropped.length >= MAX_FAILED_SENTENCES) break;
    const sentence = cutAtWord(whole, maxLength + ALIAS_ALLOWANCE);
    unread -= sentence.length;
    if (hasForeignLink(sentence, ledger)) continue;
    const checked = checkSentence(sentence, { ledger, opinions, previousSubject });
    previousSubject = checked.subject;
    removed += checked.failed;
    wasDropped = checked.failed > 0 || (wasDropped && leansOnLast(sentence, checked, shownSubject));
    if (wasDropped) dropped.push(sentence);
    if (wasDropped || !/[\p{L}\d]/u.test(checked.text)) continue;

    const joined = joinSentences(kept, checked.text);
    if (kept && joined.length > maxLength) break;
    kept = cutAtWord(joined, maxLength);
    shownSubject = checked.subject;
    traced += checked.figuresAt.filter((offset) => offset < kept.length).length;
    for (const fact of checked.facts) facts.add(fact.id);
    for (const source of checked.sources) sources.add(source);
    if (kept !== joined) break;
  }
  const headlines = [...sources].filter(isHeadline).map(({ title }) => title);
  const passages = [...sources].flatMap((source) => (isHeadline(source) ? [] : source));
  return { text: kept as CheckedText, traced, removed, facts: [...facts], headlines, passages, dropped };
}
