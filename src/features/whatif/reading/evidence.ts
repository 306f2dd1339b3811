import { takeEditWords } from "../../../understand/grammar.js";
import type { Message } from "../../../understand/message.js";
import { phrase } from "../../../understand/text/sentence.js";
import { isLongEvent, looksAhead } from "../../../understand/time.js";
import type { Words } from "../../../understand/words.js";
import type { StatedRules } from "./rules.js";
import { LUMP_SUM, MULTIPLE } from "./stake.js";

/**
 * `investment`: money went into something. `performance`: how an instrument did, with no money named.
 * `edit`: new values for the what-if before.
 */
export type Evidence = "investment" | "performance" | "edit";

const BOUGHT = `bought|buys?|buying|invests?|invested|investing|put|putting|purchased|held|holding|owned|kept|thrown|threw|stuck
  |dumped(?= SUM)|dropped(?= SUM)|chucked|gone|went|got in(?:to)?|got(?= ASSET)|gotten|yolo(?:e?d)?|aped|parked|placed|picked|grabbed|paid|saved`;
const PURCHASE = phrase(BOUGHT);
const HYPOTHESIS = phrase(
  "if|(?:had|say|suppose|imagine|assume|wish|pretend) (?:i|we|you)|(?:would|could|should) have",
);
const ADVICE = phrase("(?:should|shall) (?:i|we)(?! have)|(?:i|we) should(?! have)");
const IN_THE_PAST = phrase("(?:would|should)(?: [^ ]+){0,2} have|did|had");
const ASKS_RESULT = phrase("how much|(?:what|how) would");
const ASKS_WORTH = phrase("(?:how much|what) (?:is|was|would) (?:it|that)(?: be| have been)? (?:worth|in CURRENCY)");
/** A result that is told, and an order that is given, are not a stake that was put in. */
const TOLD_RESULT = phrase("(?:i|we) (?:have |am |are )?(?:lost|made|gained|earned|up|down) SUM");
const ORDER = phrase("^(?:ASIDE |please )?(?:put|invest|buy) (?:SUM|SHARES)");
/** "How much was a share in 2020?" and "1M and 3M returns" ask for figures, with nothing put in. */
const ASKS_PRICE = phrase("(?:how much|what) (?:was|did)|cost|price");
const LISTS_RETURNS = phrase("SUM(?: , SUM| and SUM| ,| and| SPAN| ASSET){0,6} returns?");
const SIMULATION = phrase(String.raw`backtest\w{0,3}|back test|simulate`);
const MONEY = phrase("SUM|SHARES");
const INSTRUMENT = phrase("ASSET|(?:in|into|bought) (?:the |an? )?(?:(?:stock |us )?market|stocks|index funds?)");
const LOOKS_BACK = phrase("PAST|CURRENT|IPO|SPAN|FAULT");
const PAST_DATE = phrase("PAST|CURRENT|IPO");
const PLACED = phrase(
  "SUM(?: EVERY| worth| each)?(?: in| into| of)?(?: MIX| PERCENT)?(?: the)? ASSET|MIX ASSET|PERCENT ASSET",
);
const OWNED = phrase("(?:i|we) (?:have|own|hold|got)|owns");
const COMPARED = phrase(
  "ASSET.* (?:versus|or|beat|beaten|against).* ASSET|ASSET since|done|fared?|perform(?:ed)?|(?:did|does) ASSET do",
);
const NEW_VALUE = phrase(`
  ASSET|SUM|SHARES|CURRENCY|PAST|CURRENT|FUTURE|SPAN|IPO|EVERY|REBALANCE|DIVIDENDS|MIX|FAULT
  |(?:never|not) (?:sold|sell)|still held|until (?:now|today)`);

/** The words that any what-if may hold without changing it. */
export const VOCABULARY = phrase(String.raw`
  ${BOUGHT}|backtest\w{0,3}|back test|simulate|if|say|suppose|imagine|assume|wish|pretend|should(?= (?:i |we )?have)|hold|own|took|got|left
  |worth|value|present|much|rich|money|cash|result|make|made|gains?|gained|profit|earned|returns?|returned|performance|lost|lose
  |(?:i|we) (?:be |still )?(?:up|down)|still up|up (?:or|/) down|end(?:ed)? up|turn(?:ed|s)?|grown?|grew|becomes?|became|done|fared?
  |perform(?:ed)?|happened|cost me|better off|as|more|into|since|from|back|start(?:ed|ing)?|beginning|during|over|all|each|only|still|where|which|one|someone|investor|who
  |versus|against|compared?|better|best|than|beat|beaten|outperformed|investment|savings|roth|ira|401k|isa|account`);

export function evidenceIn(words: Words, message: Message, rules: StatedRules): Evidence | undefined {
  if (words.has(ADVICE) && !message.isNamed) return undefined;
  const hasGoal = rules.changes.goal !== undefined;
  const hasMoney = words.has(MONEY) || hasGoal;
  const hasInstrument = words.has(INSTRUMENT);
  const looksBack = words.has(LOOKS_BACK);
  const isHypothesis = words.has(HYPOTHESIS);
  const isBought = words.has(PURCHASE) || rules.isTrading || (isHypothesis && rules.isPresent);
  const isWholeQuestion = hasInstrument && looksBack && (hasMoney || isBought);

  const hasNewValue = rules.isPresent || words.has(NEW_VALUE) || words.has(MULTIPLE) || words.has(LUMP_SUM);
  const mayEdit = message.earlier("whatif") && hasNewValue && !isWholeQuestion && !looksAhead(words);
  const asksEffect = Object.keys(rules.changes).length > 0 && words.has(ASKS_RESULT);
  if (mayEdit && (takeEditWords(words) || asksEffect || words.has(ASKS_WORTH) || isHypothesis || message.isNamed))
    return "edit";
  if (message.isNamed || words.has(SIMULATION)) return "investment";
  // "How much do I need to have a million in 20 years?" has no word that says it looks ahead.
  if (looksAhead(words) || (hasGoal && !words.has(PAST_DATE) && !words.has(IN_THE_PAST))) return undefined;

  if ((words.has(TOLD_RESULT) && !isHypothesis) || (words.has(ORDER) && !looksBack && !rules.isPresent))
    return undefined;

  const isOneShare = words.find("SHARES").some(({ count }) => count === 1);
  const asksFact = isOneShare ? words.has(ASKS_PRICE) : words.has(LISTS_RETURNS) && !words.has(PLACED);
  if (asksFact && !isHypothesis && !isBought) return undefined;

  const isPlaced = words.has(PLACED) && (isHypothesis || !words.has(OWNED));
  const lacksOnlyInstrument = looksBack ? hasMoney || (isBought && isHypothesis) : hasMoney && isHypothesis;
  if (isWholeQuestion || isPlaced || lacksOnlyInstrument) return "investment";
  if (isHypothesis && isBought && (hasInstrument || hasMoney)) return "investment";
  const hasStart = looksBack && !words.find("PAST").some(isLongEvent);
  return hasInstrument && hasStart && words.has(COMPARED) ? "performance" : undefined;
}
