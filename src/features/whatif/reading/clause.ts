import type { WhatIfRules } from "../../../domain/what-if-rules.js";
import type { Found } from "../../../understand/text/sentence.js";
import type { Label } from "../../../understand/text/slots.js";
import type { Words } from "../../../understand/words.js";
import type { WhatIfPlan } from "../plan.js";

/** What one clause of a question asks for. A key that is present and undefined removes that part. */
export interface Clause {
  rules?: WhatIfRules;
  /** The currency that its sum was given in. */
  currency?: string;
  note?: string;
  /** Why it cannot be done. */
  unsupported?: string;
  question?: string;
}

/** Takes the clause from the words, if they hold it. `earlier` is the what-if before. */
export type ClauseReader = (words: Words, earlier: Partial<WhatIfPlan>) => Clause | undefined;

export interface Cut {
  /** In standard words and labels. */
  text: string;
  slots<L extends Label>(...labels: L[]): Found<L>[];
}

/** "20% tax every year" and "a 10% fall in a day" are not the plain clause, and their last words are not the plan's. */
const QUALIFIED = /^(?:EVERY|(?:in|within) (?:a |one )?(?:single )?(?:SPAN|day))\b/;

/**
 * Takes the first match of a phrase out of the sentence, so that its sums, dates and verbs are not read again as the
 * stake or the period. An instrument inside it stays.
 */
export function cutOut(words: Words, pattern: RegExp, unlessBefore = QUALIFIED): Cut | undefined {
  const match = pattern.exec(words.shape);
  if (!match) return undefined;
  const from = words.shape.slice(0, match.index).split(" ").length - 1;
  const length = match[0].split(" ").length;
  if (unlessBefore.test(words.place(from, length).after)) return undefined;
  const isInside = (at: number): boolean => at >= from && at < from + length;
  const whole = words.find(...new Set(words.tokens.flatMap(({ slot }) => slot?.label ?? [])));
  const inside = whole.filter(({ at }) => isInside(at));
  setAside(words, (at) => isInside(at) && words.tokens[at]?.word !== "ASSET");
  const slots = <L extends Label>(...labels: L[]): Found<L>[] =>
    inside.filter((found): found is Found<Label> & Found<L> => labels.some((label) => label === found.label));
  return { text: match[0], slots };
}

/** Leaves the word CLAUSE in each chosen place. */
export function setAside(words: Words, isChosen: (at: number) => boolean): void {
  words.scan((at) => (isChosen(at) ? { length: 1, read: "CLAUSE" } : undefined));
}

/** Takes a phrase that says nothing more once its clause has been read. */
export function dropAll(words: Words, pattern: RegExp): void {
  words.claim(pattern, () => ({ label: "ASIDE" }));
}

/** The cut's first percentage, as a fraction with no noise in its last digits. */
export function rateIn(cut: Cut): number | undefined {
  const [percent] = cut.slots("PERCENT");
  return percent && Number((percent.value / 100).toPrecision(12));
}
