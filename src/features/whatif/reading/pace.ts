import { isRecurring } from "../../../understand/money.js";
import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import type { WhatIfPlan } from "../plan.js";
import { type Clause, dropAll } from "./clause.js";
import { LUMP_SUM, REGULAR } from "./stake.js";

const AGAINST = "(?:versus|against|or|(?:better|rather) than|beat|beaten|compared? (?:to|with))";
const LEAD_IN = "(?: (?:an?|the|as|just|with|of|investing|putting|buying|paying|it|all|in|same|total|money|SUM)){0,6}";
const LUMP = `(?:${LUMP_SUM.source})`;
const SPREAD = `(?:EVERY|${REGULAR.source})`;
const TO_LUMP = phrase(`${AGAINST}${LEAD_IN} ${LUMP}`);
const TO_SPREAD = phrase(`${AGAINST}${LEAD_IN} ${SPREAD}`);
const SUM_AT_ONCE = phrase(`SUM(?: as)?(?: a)? ${LUMP}|${LUMP} of SUM`);
const ONCE_OR_REGULARLY = phrase("^(?:(?!EVERY).)*SUM (?:(?!EVERY).)*versus SUM EVERY");
const ANY_SPREAD = phrase(SPREAD);
/** A sum or an instrument inside the comparison is still the stake's, so these take only the words around it. */
const JOINING = phrase(`${AGAINST}(?=${LEAD_IN} (?:${LUMP}|${SPREAD}))`);
const SAME_MONEY = phrase("(?:the )?same (?:total|money)|paying");

/** Takes a request to set a lump sum beside regular buying. The words that stay are those of the side with the sum. */
export function takePace(words: Words, earlier: Partial<WhatIfPlan>): Clause | undefined {
  if (!isAsked(words, earlier)) return undefined;
  const [sums, rhythms] = [words.find("SUM"), words.find("EVERY")];
  const middle = words.shape.slice(0, words.shape.search(JOINING)).split(" ").length - 1;
  const isFirstSide = ({ at }: { at: number }): boolean => at < middle;
  if (sums.some(isFirstSide) && !sums.every(isFirstSide)) {
    // What is left is offered as the nearest command.
    words.claim(phrase("SUM"), (_, { at }) =>
      sums.some((sum) => sum.at === at && isRecurring(sum)) ? undefined : "CLAUSE",
    );
    return { unsupported: "I set a lump sum beside regular buying of the same total, so give one of the two sums." };
  }
  const isRegular =
    !words.has(SUM_AT_ONCE) && (sums.some(isRecurring) || (sums.some(isFirstSide) && rhythms.some(isFirstSide)));
  const isOtherRhythm = !isRegular && rhythms.some(({ period }) => period !== "month" && period !== earlier.every);

  for (const pattern of [JOINING, SAME_MONEY, LUMP_SUM, ...(isRegular ? [] : [ANY_SPREAD])]) dropAll(words, pattern);
  return isOtherRhythm ? { unsupported: "I can spread a lump sum by the month, but at no other pace." } : {};
}

function isAsked(words: Words, earlier: Partial<WhatIfPlan>): boolean {
  if (words.has(TO_LUMP)) return words.has(ANY_SPREAD) || (!!earlier.every && words.find("SUM").length === 0);
  if (!words.has(TO_SPREAD)) return false;
  if (words.has(LUMP_SUM) || words.has(ONCE_OR_REGULARLY)) return true;
  // "Weekly vs monthly" and "rebalanced yearly or monthly" have no lump sum in them.
  const isOnlyRhythm = words.find("EVERY", "REBALANCE").length <= 1 && !words.find("SUM").some(isRecurring);
  return isOnlyRhythm && (words.find("SUM").length > 0 || !(earlier.every ?? earlier.rebalance));
}
