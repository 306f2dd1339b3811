import type { Metric } from "../../domain/metrics.js";
import { ownerBefore } from "../claims/claimed-owner.js";
import { boundsAt, isPlain, periodsOf } from "../claims/clause.js";
import { RETURNS } from "../tokens/metric-words.js";
import type { Token } from "../tokens/tokens.js";
import type { Direction } from "../tokens/words.js";
import { type Assertion, factsMeant, type Sentence, unlessNegated } from "./sentence.js";

const IS = "(?<=\\b(?:is|are|looks?|remains?|not|neither|nor|in|in an?|signals|now|\\w+ly) )";

/** How far from a high or a low the price may be, as a share of it, to be at it and to be near it. */
const [AT, NEAR] = [0.02, 0.1];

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
  [/in the red/i, RETURNS, -1, 0],
  [/net cash/i, ["netDebt"], -1, 0],
  [/(?<=pays (?:an?|no) )dividend/i, ["dividendYield"], 1, 0],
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

function assertLevel(sentence: Sentence, index: number, metrics: Metric[], said: Direction, level: number): Assertion {
  const { tokens } = sentence;
  const periods = periodsOf(tokens.slice(...boundsAt(tokens, index)), tokens);
  const facts = factsMeant({ metrics, owner: ownerBefore(tokens, index), periods }, sentence, index);
  // With no purchases at all, insiders are not buying: a value on the level is below it.
  const gaps = facts.map(({ value }) => value - level || -1);
  return { index, direction: unlessNegated(said, tokens, index), gaps, facts };
}

/** "The MACD is positive", "negative cash flow". */
function readSign(sentence: Sentence, { text }: Token, index: number): Assertion | [] {
  const { tokens } = sentence;
  if (text !== "positive" && text !== "negative") return [];
  const before = tokens.slice(0, index).findLast((one) => !isPlain(one) && !/^(?:not|turned)$/.test(one.text));
  const term = tokens[index + 1]?.kind === "term" ? tokens[index + 1] : before;
  if (term?.kind !== "term" || term.metrics.includes("analystCount")) return [];
  return assertLevel(
    sentence,
    index,
    term.metrics,
    text === "positive" ? 1 : -1,
    term.metrics.includes("newsScore") ? 50 : 0,
  );
}

/** "At a record high", "near its 52-week low". "Hit a high of $172" says only what the high is. */
function readNearness(sentence: Sentence, token: Token, index: number): Assertion | [] {
  const { tokens, text } = sentence;
  const [, link] =
    /\b(at|hit|near|close to|is(?= a new)) (?:an?|its|their|the) (?:new |fresh )?$/.exec(text.slice(0, token.start)) ??
    [];
  const isExtreme = token.kind === "term" && /(?:high|low)s?$/.test(token.text);
  if (!link || !isExtreme || (link === "hit" && tokens[index + 2]?.kind === "figure")) return [];
  const metrics: Metric[] = ["price", token.text.includes("low") ? "low52w" : "high52w"];
  const facts = factsMeant({ metrics, owner: ownerBefore(tokens, index), periods: [] }, sentence, tokens.length);
  const [price, level] = metrics.map((metric) => facts.find((fact) => fact.metric === metric)?.value);
  const gaps = price && level ? [(/^(?:at|hit|is)$/.test(link) ? AT : NEAR) - Math.abs(price / level - 1)] : [];
  return { index, direction: unlessNegated(1, tokens, index), gaps, facts };
}

/** Claims that something is so: "overbought", "loss-making", "the MACD is positive". */
export function readStates(sentence: Sentence): Assertion[] {
  const { text, tokens } = sentence;
  const worded = STATES.flatMap(([words, ...state]) => {
    const offset = text.search(words);
    const index = tokens.findIndex(({ end }) => end > offset);
    return offset < 0 ? [] : assertLevel(sentence, index, ...state);
  });
  const others = [readSign, readNearness].flatMap((read) =>
    tokens.flatMap((token, index) => read(sentence, token, index)),
  );
  return [...worded, ...others];
}
