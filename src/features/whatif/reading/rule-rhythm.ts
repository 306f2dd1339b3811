import { isRecurring } from "../../../understand/money.js";
import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { type Clause, dropAll } from "./clause.js";

const CHECKED = phrase("(?:(?:check|evaluat|review)\\w{0,3}(?: it)? )?EVERY");

/** Beside a trading rule, a rhythm that belongs to no sum says how often the rule is looked at. */
export function takeRuleRhythm(words: Words): Clause | undefined {
  const [rhythm] = words.find("EVERY");
  const isOfStake = rhythm && /\b(?:SUM|SHARES)(?: (?:in|into|of))?(?: the)?(?: ASSET)?$/.test(rhythm.before);
  if (!rhythm || isOfStake || words.find("SUM").some(isRecurring)) return undefined;
  dropAll(words, CHECKED);
  return /\b(?:daily|day)$/i.test(rhythm.token.raw)
    ? {}
    : { unsupported: "I check a trading rule at every day's close, and cannot check it less often." };
}
