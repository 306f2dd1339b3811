import { clip } from "../domain/format.js";
import type { Reading } from "./grammar.js";
import type { Token } from "./text/tokens.js";
import { isCondition, isFinanceWord, isKnownWord, isMetricName } from "./text/vocabulary.js";
import type { Words } from "./words.js";

const MOST_PHRASES = 4;
const LONGEST_PHRASE = 80;
/** More than this is a story, or another language, and what was read may not be its point. */
const MOST_ASIDES = 12;
const MOST_UNKNOWN_ASIDES = 3;

/** The unread words as they were typed, in phrases that run up to the next word that was read. */
export function unreadPhrases(words: Words, text: string): string[] {
  const unread = new Set(words.unread());
  const spans: { start: number; end: number }[] = [];
  let open: (typeof spans)[number] | undefined;
  for (const token of words.tokens) {
    if (words.isRead(token) || /^[?,.;!]$/.test(token.word)) open = undefined;
    if (!unread.has(token)) continue;
    if (!open) {
      open = { start: token.start, end: token.end };
      spans.push(open);
    }
    open.end = token.end;
  }
  const last = spans[MOST_PHRASES - 1];
  if (last) last.end = spans.at(-1)?.end ?? last.end;
  return spans.slice(0, MOST_PHRASES).map(({ start, end }) => clip(text.slice(start, end), LONGEST_PHRASE));
}

/** Whether a reading may run with no planner, naming what it left out. */
export function isGoodEnough({ words, tolerates }: Reading): boolean {
  const unread = words.unread();
  if (unread.length === 0 || tolerates === "anything") return true;
  const unknown = unread.filter(({ word }) => !isKnownWord(word));
  const isBrief = unread.length <= MOST_ASIDES && unknown.length <= MOST_UNKNOWN_ASIDES;
  return tolerates === "asides" && isBrief && !unread.some(couldChangeFigures);
}

function couldChangeFigures({ word, slot }: Token): boolean {
  return slot !== undefined || !/^[a-z]+$/.test(word) || isFinanceWord(word) || isCondition(word) || isMetricName(word);
}
