import type { IsoDate } from "../domain/dates.js";

import { claimCalendarDates } from "./extract/calendar.js";
import { claimListed } from "./extract/listed.js";
import { claimMoney } from "./extract/money.js";
import { normaliseNumbers } from "./extract/numbers.js";
import { claimEvents, claimRelativeDates } from "./extract/relative-dates.js";
import { claimAsides, claimTerms, claimWeights } from "./extract/terms.js";
import { type Timeline, timelineOf } from "./extract/timeline.js";
import { claimUnlisted } from "./extract/unlisted.js";
import { plainText } from "./text/markup.js";
import { Sentence } from "./text/sentence.js";
import { repairKeyword } from "./text/spelling.js";
import { tokenise } from "./text/tokens.js";

/** No question needs more, and a bound keeps hostile text cheap. A longer message keeps its two ends. */
const MOST_TOKENS = 240;

/** A message with its amounts, dates and instruments recognised. It does not yet say what is being asked. */
export interface Reading {
  /** The message without chat markup. */
  text: string;
  sentence: Sentence;
  timeline: Timeline;
  today: IsoDate;
}

/** The order matters: each extractor sees only what the ones before it have left. */
export function read(message: string, today: IsoDate, expectsAsset: boolean): Reading {
  const text = plainText(message);
  const tokens = tokenise(text);
  tokens.splice(MOST_TOKENS / 2, tokens.length - MOST_TOKENS);
  const sentence = new Sentence(tokens);
  claimListed(sentence);
  repairKeywords(sentence);
  claimAsides(sentence);
  normaliseNumbers(sentence);
  claimEvents(sentence);
  claimCalendarDates(sentence, today);
  claimRelativeDates(sentence, today);
  claimTerms(sentence);
  claimWeights(sentence);
  claimMoney(sentence);
  claimUnlisted(sentence, expectsAsset);
  return { text, sentence, timeline: timelineOf(sentence), today };
}

/** Short words in capitals are left alone, since they may be tickers. */
function repairKeywords(sentence: Sentence): void {
  sentence.scan((_, { word, raw, slot }) => {
    const read = slot || /^[A-Z]{1,5}$|\d/.test(raw) ? undefined : repairKeyword(word);
    return read ? { length: 1, read } : undefined;
  });
}

/** The words that no extractor claimed. */
export function looseWords({ sentence }: Reading): string[] {
  return sentence.tokens
    .filter(({ slot, word }) => !slot && /^(?:[a-z\u00c0-\u1fff\u3040-\ud7af]|401k)/.test(word))
    .map(({ word }) => word);
}
