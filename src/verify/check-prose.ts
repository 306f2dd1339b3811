import type { Verification } from "../domain/answer.js";
import type { CheckedText } from "../domain/blocks.js";
import type { Ledger } from "../domain/ledger.js";
import { type Citations, standardiseAliases } from "./aliases.js";
import { checkSentence } from "./check-sentence.js";
import { hasForeignLink } from "./text/links.js";
import { cutAtWord, plainText } from "./text/plain-text.js";
import { joinSentences, splitSentences } from "./text/sentences.js";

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

/** `traced` counts the figures in `text`, and `removed` those that failed. */
interface CheckedProse extends Verification, Citations {
  text: CheckedText;
}

/** Keeps the sentences of a model's prose whose every figure traces to the ledger, as plain text on one line. */
export function checkProse(text: string, ledger: Ledger, options: ProseOptions = {}): CheckedProse {
  const { maxLength = DEFAULT_MAX_LENGTH, opinions = [] } = options;
  const plain = standardiseAliases(plainText(cutAtWord(text, MAX_INPUT_LENGTH)), ledger);
  const [facts, headlines] = [new Set<string>(), new Set<string>()];
  let [kept, traced, removed, failures] = ["", 0, 0, 0];
  let unread = maxLength + MAX_WASTED_LENGTH;
  let previousSubject: string | undefined;

  for (const whole of new Set(splitSentences(plain))) {
    if (unread <= 0 || failures >= MAX_FAILED_SENTENCES) break;
    const sentence = cutAtWord(whole, maxLength + ALIAS_ALLOWANCE);
    unread -= sentence.length;
    if (hasForeignLink(sentence, ledger)) continue;
    const verdict = checkSentence(sentence, { ledger, opinions, previousSubject });
    removed += verdict.failed;
    if (verdict.failed > 0) failures++;
    if (verdict.failed > 0 || !verdict.text) continue;

    const joined = joinSentences(kept, verdict.text);
    if (kept && joined.length > maxLength) break;
    kept = cutAtWord(joined, maxLength);
    previousSubject = verdict.subject;
    traced += verdict.tracedAt.filter((offset) => offset < kept.length).length;
    for (const fact of verdict.facts) facts.add(fact.id);
    for (const headline of verdict.headlines) headlines.add(headline.title);
    if (kept !== joined) break;
  }
  return { text: kept as CheckedText, traced, removed, facts: [...facts], headlines: [...headlines] };
}
