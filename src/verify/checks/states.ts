import type { Metric } from "../../domain/metrics.js";
import { ownerBefore } from "../claims/claimed-owner.js";
import { boundsAt, isPlain, periodsOf } from "../claims/clause.js";
import type { Direction } from "../tokens/words.js";
import { type Assertion, factsMeant, type Sentence, unlessNegated } from "./sentence.js";

const IS = "(?<=\\b(?:is|are|looks?|remains?|not|neither|nor|in|in an?|now|\\w+ly) )";

/** "Hit a 52-week high of $172" says what the high is, and not that the price is there now. */
const FIGURE_FOLLOWS = /^\S+ (?:high|low) (?:of|at) /;

/** Words that put a metric above or below a level. */
const STATES: [words: RegExp, metrics: Metric[], direction: Direction, level: number][] = [
  [new RegExp(`${IS}overbought`, "i"), ["rsi14"], 1, 68],
  [new RegExp(`${IS}oversold`, "i"), ["rsi14"], -1, 32],
  [new RegExp(`${IS}uptrend`, "i"), ["vsSma50", "vsSma200"], 1, 0],
  [new RegExp(`${IS}downtrend`, "i"), ["vsSma50", "vsSma200"], -1, 0],
  [new RegExp(`${IS}profitable`, "i"), ["netIncome"], 1, 0],
  [
    /unprofitable|loss-making|(?:los(?:es|ing)|lost) money|(?:made|posted|reported) a (?:net )?loss/i,
    ["netIncome", "gain"],
    -1,
    0,
  ],
  [/burn(?:s|ing|ed) (?:through )?cash/i, ["freeCashFlow"], -1, 0],
  [/net cash/i, ["netDebt"], -1, 0],
  [/(?<=\b(?:at|hit|set) (?:an?|its) (?:new |fresh )?)(?:52-week|record|all-time) high/i, ["vsHigh52w"], 1, -0.02],
  [/(?<=\b(?:near|close to) (?:an?|its) )(?:52-week|record|all-time) high/i, ["vsHigh52w"], 1, -0.1],
  [/(?<=\b(?:at|hit|near|close to) (?:an?|its) (?:new |fresh )?)52-week low/i, ["vsHigh52w"], -1, -0.15],
  [/(?<=insiders (?:\w+ ){0,3})(?:buying|buyers|bought)\b/i, ["insiderBuys"], 1, 0],
  [/(?<=insiders (?:\w+ ){0,3})(?:selling|sellers|sold)\b/i, ["insiderSells"], 1, 0],
  [/(?<=(?:most|majority of) analysts (?:\S+ ){0,5})(?:buy|buying|bullish)\b/i, ["analystBuyShare"], 1, 0.5],
  [/(?<=(?:most|majority of) analysts (?:\S+ ){0,5})(?:sell|selling|hold|bearish)\b/i, ["analystBuyShare"], -1, 0.5],
  [
    /(?:beat|beaten|topped|exceeded) (?:\S+ ){0,3}(?:estimates|expectations|forecasts|consensus)/i,
    ["epsSurprise"],
    1,
    0,
  ],
  [/(?:missed|short of) (?:\S+ ){0,3}(?:estimates|expectations|forecasts|consensus)/i, ["epsSurprise"], -1, 0],
];

/** Claims that something is so: "overbought", "loss-making", "the MACD is positive". */
export function readStates(sentence: Sentence): Assertion[] {
  const { text, tokens } = sentence;
  const assert = (index: number, metrics: Metric[], said: Direction, level: number): Assertion => {
    const periods = periodsOf(tokens.slice(...boundsAt(tokens, index)), tokens);
    const facts = factsMeant({ metrics, owner: ownerBefore(tokens, index), periods }, sentence, index);
    // With no purchases at all, insiders are not buying: a value on the level is below it.
    const gaps = facts.map(({ value }) => value - level || -1);
    return { index, direction: unlessNegated(said, tokens, index), gaps, facts };
  };
  const worded = STATES.flatMap(([words, ...state]) => {
    const offset = words.exec(text)?.index;
    return offset === undefined || FIGURE_FOLLOWS.test(text.slice(offset))
      ? []
      : assert(
          tokens.findIndex(({ end }) => end > offset),
          ...state,
        );
  });
  const signs = tokens.flatMap((token, index) => {
    if (token.text !== "positive" && token.text !== "negative") return [];
    const before = tokens.slice(0, index).findLast((one) => !isPlain(one) && !/^(?:not|turned)$/.test(one.text));
    const term = tokens[index + 1]?.kind === "term" ? tokens[index + 1] : before;
    if (term?.kind !== "term" || term.metrics.includes("analystCount")) return [];
    return assert(index, term.metrics, token.text === "positive" ? 1 : -1, term.metrics.includes("newsScore") ? 50 : 0);
  });
  return [...worded, ...signs];
}
