import { phrase } from "../text/sentence.js";
import { isKnownWord } from "../text/vocabulary.js";
import { CLEAR, type CuedKind, EXPLICIT } from "./cues.js";
import { type Evidence, isMarketTalk } from "./evidence.js";

/** With no instrument to go on, a request is believed only if it is this short. */
const MOST_WORDS_IN_BARE_REQUEST = 6;

/** Without one of these, a name beside a date is a memory: "I saw the Amazon in 2015". */
const MONEY_TALK = phrase(String.raw`
  SUM|SHARES|MIX|PERCENT|IPO|ASSET ASSET|versus|or|since|bought|buy|buying|held|holding|owned|put|sold|worth|price|money|return\w{0,2}
  |gain\w{0,2}|(?:out|under)?perform\w{0,4}|do|done|fared?|grown?|up|down|better|beat\w{0,2}|simulate|got in\w{0,2}|all in|rich|made
  |if (?:i|we)|yolo\w{0,2}|aped|doubled?|lost|risen|fallen|moved?`);
const BUYS_SOMETHING_ELSE = new RegExp(
  String.raw`\b(?:buy|bought|sell|sold|get|got|price of|much is|much does|for|on) (?:an?|some|new|my|the) ` +
    "(?!stock|share|dip|market|fund|etf|index|compan|position|long|short|top|bottom|peak|bit|little|lot|good|while|same|swot|moment)[a-z]",
);
const NAMES_INVESTMENT = phrase("SUM|SHARES|MIX|NAME|bought|backtest");
const NAMES_TRADE = phrase(
  String.raw`buy|sell|invest\w{0,4}|hold|predict\w{0,4}|outlook|forecast|\w{4,5}valued|go (?:up|down)`,
);
const PRONOUN = phrase("it|they|them|its|their");
const ASKS_MEANING = phrase("^explain|^define|mean");

/** Whether the rest of a message bears its wording out: "should I buy a boat?" is worded like an outlook. */
export function isPlausible(kind: CuedKind, score: number, evidence: Evidence, hasSubject: boolean): boolean {
  const { shape, words, hasAsset, financial, everyday, plain } = evidence;
  if (kind === "followup") return !everyday && (score >= EXPLICIT || (hasSubject && !hasAsset));
  if (kind === "explain") {
    return financial ? !hasAsset || score >= CLEAR : !everyday && ASKS_MEANING.test(shape) && !words.every(isKnownWord);
  }
  if (hasAsset) {
    if (financial) return true;
    if (kind === "whatif" && !MONEY_TALK.test(shape)) return plain;
    return !everyday || score >= CLEAR || /SUM|SHARES/.test(shape);
  }
  if ((kind === "swot" && shape.includes("swot")) || (kind === "whatif" && shape.includes("invest"))) return true;
  if (kind === "predict" && (isMarketTalk(shape) || (financial && /^what if (?!i |we )/.test(shape))))
    return financial || !everyday;
  if (kind === "predict" && shape.includes("SUM") && (financial || shape.includes("EVERY"))) return true;
  return !everyday && !BUYS_SOMETHING_ELSE.test(shape) && standsWithoutAsset(kind, score, evidence, hasSubject);
}

function standsWithoutAsset(kind: CuedKind, score: number, evidence: Evidence, hasSubject: boolean): boolean {
  const { shape, words, financial, plain, asks } = evidence;
  if (kind === "whatif") {
    const refersBack = hasSubject && PRONOUN.test(shape) && MONEY_TALK.test(shape);
    return financial || refersBack || NAMES_INVESTMENT.test(shape) || (plain && (hasSubject || score >= CLEAR));
  }
  if (shape.includes("NAME")) return score >= CLEAR;
  if (kind !== "predict")
    return hasSubject || words.length <= MOST_WORDS_IN_BARE_REQUEST || (financial && kind !== "quote");
  if (hasSubject && asks && (PRONOUN.test(shape) || NAMES_TRADE.test(shape))) return true;
  return (
    score >= CLEAR &&
    (hasSubject || NAMES_TRADE.test(shape)) &&
    (plain || (!financial && score >= EXPLICIT && NAMES_TRADE.test(shape)))
  );
}
