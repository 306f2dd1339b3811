import { takeEditWords } from "../../../understand/grammar.js";
import type { Message } from "../../../understand/message.js";
import { phrase } from "../../../understand/text/sentence.js";
import { looksAhead } from "../../../understand/time.js";
import type { Words } from "../../../understand/words.js";
import { LUMP_SUM, MULTIPLE } from "./stake.js";

/**
 * `investment`: money went into something. `performance`: how an instrument did, with no money named.
 * `edit`: new values for the what-if before.
 */
type Evidence = "investment" | "performance" | "edit";

const BOUGHT = `bought|buy|buying|invest|invested|investing|put|putting|purchased|held|holding|owned|kept|thrown|threw|stuck
  |dumped(?= SUM)|dropped(?= SUM)|chucked|gone|went|got in(?:to)?|got(?= ASSET)|gotten|yolo(?:e?d)?|aped|parked|picked|grabbed|paid|saved`;
const PURCHASE = phrase(BOUGHT);
const HYPOTHESIS = phrase(
  "if|(?:had|say|suppose|imagine|assume|wish|pretend) (?:i|we|you)|(?:would|could|should) have",
);
const SIMULATION = phrase(String.raw`backtest\w{0,3}|back test|simulate`);
const MONEY = phrase("SUM|SHARES");
const INSTRUMENT = phrase("ASSET|(?:in|into|bought) (?:the |an? )?(?:(?:stock |us )?market|stocks|index funds?)");
const LOOKS_BACK = phrase("PAST|CURRENT|IPO|SPAN|FAULT");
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
  ${BOUGHT}|backtest\w{0,3}|back test|simulate|if|say|suppose|imagine|assume|wish|pretend|should|hold|own|took|got|left
  |worth|value|present|much|rich|money|cash|result|make|made|gains?|gained|profit|earned|returns?|returned|performance|lost|lose
  |(?:i|we) (?:be |still )?(?:up|down)|still up|up (?:or|/) down|end(?:ed)? up|turn(?:ed|s)?|grown?|grew|becomes?|became|done|fared?
  |perform(?:ed)?|cost me|better off|as|more|into|since|from|back|start(?:ed|ing)?|beginning|during|over|all|each|only|still|where|which|one|someone|who
  |versus|against|compared?|better|best|than|beat|beaten|outperformed|investment|savings|roth|ira|401k|isa|account`);

export function evidenceIn(words: Words, message: Message): Evidence | undefined {
  const hasMoney = words.has(MONEY);
  const hasInstrument = words.has(INSTRUMENT);
  const looksBack = words.has(LOOKS_BACK);
  const isHypothesis = words.has(HYPOTHESIS);
  const isBought = words.has(PURCHASE);
  const isWholeQuestion = hasInstrument && looksBack && (hasMoney || isBought);

  const hasNewValue = words.has(NEW_VALUE) || words.has(MULTIPLE) || words.has(LUMP_SUM);
  const mayEdit = message.earlier("whatif") && hasNewValue && !isWholeQuestion && !looksAhead(words);
  if (mayEdit && (takeEditWords(words) || isHypothesis || message.isNamed)) return "edit";
  if (message.isNamed || words.has(SIMULATION)) return "investment";
  if (looksAhead(words)) return undefined;

  const isPlaced = words.has(PLACED) && (isHypothesis || !words.has(OWNED));
  const lacksOnlyInstrument = looksBack ? hasMoney || (isBought && isHypothesis) : hasMoney && isHypothesis;
  if (isWholeQuestion || isPlaced || lacksOnlyInstrument) return "investment";
  if (isHypothesis && isBought && (hasInstrument || hasMoney)) return "investment";
  return hasInstrument && looksBack && words.has(COMPARED) ? "performance" : undefined;
}
