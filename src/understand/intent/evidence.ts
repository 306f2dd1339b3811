import { termsIn } from "../../reference/glossary/index.js";
import { looseWords, type Reading } from "../reading.js";
import { phrase } from "../text/sentence.js";
import { isEverydayWord, isFiller, isFinanceWord, isPlainWord } from "../text/vocabulary.js";

/** What a message holds, whatever it may be asking. */
export interface Evidence {
  shape: string;
  /** The words that no extractor claimed. */
  words: string[];
  hasAsset: boolean;
  /** It has a ticker, a word of finance or a glossary term. */
  financial: boolean;
  /** It mentions pies, poems or the like. */
  everyday: boolean;
  /** It has no word beyond the few that any request is made of. */
  plain: boolean;
  asks: boolean;
  /** It is no more than new values for a question, and the few words that introduce them. */
  edit: boolean;
  /** It tells the other people something, and asks nothing. */
  remark: boolean;
}

const MOST_ASIDES_IN_EDIT = 3;

const EDIT_WORDING = phrase(`
  (?:what|how) about|instead|make (?:it|that)|same (?:for|with|but|thing|question|again)|i meant?|change|switch|swap|replace|bump
  |(?:that|it|this) (?:stack up|compare|measure up|next to|beside)|side by side|^(?:ok |okay |and |now )*(?:try|add|compare|versus|do(?! you| i| we))`);
const CHANGEABLE = phrase(String.raw`
  ASSET|NAME|SUM|SHARES|CURRENCY|PAST|CURRENT|FUTURE|SPAN|IPO|EVERY|REBALANCE|DIVIDENDS|MIX|FAULT
  |(?:double|triple|halve|half) (?:it|that|the (?:amount|money))|(?:it|that) in half|twice (?:that|as much)|\d+ x(?= it| that| as| the| more|$)
  |lump sum|all at once|never sold|not sell|still held|until (?:now|today)`);
const STATEMENT = phrase(String.raw`
  ^(?:(?:lol|haha|yeah|well|nice|wow|so) (?:, )?)?(?:i|we|he|she|they|my \w+)(?: just| also| already| still)?
  (?: bought| sold| have| had| has| got| owns?| like| put| made| lost| am| was| went| want| invested| did| use| think| bet| reckon| hope)
  |^thanks|^ASSET (?:is|was|has|will)|^(?:that|this|it) (?:will|(?:is|was) (?:an?|so|such|not))`);
const QUESTION = phrase(String.raw`
  \?|^(?:[^ ]+ ){0,2}(?:what|wtf|how|why|when|where|which|who|should)
  |(?:^|[,.] )(?:is|are|has|was|can|could|would|will|does|do|did|any|tell|give|show|talk|convince|help)`);
const WONDERS = phrase(String.raw`\?|what|how|should|if|wonder\w{0,3}`);
const MARKET_TALK = phrase(`
  (?:the|stock|us) markets?|markets|stocks|equities|economy|fed|ecb|rates? (?:cuts?|hikes?|rises?|go|drop|fall|stay)
  |(?:interest|cuts?|raises?|hikes?) rates?|recession|(?:in|de|stag)flation|tariffs?|election|war|invades?|crash(?:es)?
  |bubble|oil|unemployment|crypto|bonds|yields|(?:the )?CURRENCY (?:collapses|falls|weakens|drops|rises)`);

export function evidenceIn(reading: Reading): Evidence {
  const { shape } = reading.sentence;
  const words = looseWords(reading);
  const assets = reading.sentence.find("ASSET");
  const everyday = words.some(isEverydayWord);
  const remark = STATEMENT.test(shape) && !WONDERS.test(shape);
  const asides = words.filter((word) => !isFiller(word)).length;
  const fitsEdit = EDIT_WORDING.test(shape) ? asides <= MOST_ASIDES_IN_EDIT : asides === 0 && !remark;
  return {
    shape,
    words,
    hasAsset: assets.length > 0,
    financial:
      assets.some(({ ticker }) => ticker) ||
      words.some(isFinanceWord) ||
      /DIVIDENDS|REBALANCE/.test(shape) ||
      (assets.length === 0 && termsIn(words.join(" ")).length > 0),
    everyday,
    plain: words.every(isPlainWord),
    asks: QUESTION.test(shape),
    edit: fitsEdit && !everyday && CHANGEABLE.test(shape) && !shape.includes("PERCENT of SUM"),
    remark,
  };
}

/** Whether the talk is of the market or the economy as a whole. */
export function isMarketTalk(shape: string): boolean {
  return MARKET_TALK.test(shape);
}
