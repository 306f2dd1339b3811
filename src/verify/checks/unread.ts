import type { Fact } from "../../domain/ledger.js";
import { BENCHMARK_SYMBOL } from "../../domain/market.js";
import type { Metric } from "../../domain/metrics.js";
import { ownerBefore } from "../claims/claimed-owner.js";
import { isPlain, isSubjectWord, periodsIn } from "../claims/clause.js";
import { isLevel } from "../tokens/metric-words.js";
import type { Token } from "../tokens/tokens.js";
import { isAuxiliary, isPast } from "../tokens/words.js";
import { type Assertion, citedFrom, factsMeant, isHypothetical, type Sentence } from "./sentence.js";

/** As a share of the level. */
const BESIDE = 0.03;

/** What is said of "the business" or "the company" is a description or an event, and no measure. */
const isMeasured = (token: Token): boolean =>
  token.kind === "term"
    ? token.metrics.length > 0 && !token.metrics.includes("analystCount")
    : isSubjectWord(token) && !/^(?:business|company|firm)$/.test(token.text);
const isBenchmark = (token: Token): boolean => token.kind === "name" && token.symbol === BENCHMARK_SYMBOL;

/** A past period, a level of the price, or the market: what makes a remark one that the data could contradict. */
function isYardstick(token: Token, subject: Token, before: Token[], next?: Token): boolean {
  if (token.kind === "term") return token.metrics.some(isLevel);
  // "A member of the S&P 500" and "the market for phones" compare nothing.
  const isPlace = /^(?:in|of)$/.test(before.findLast(({ text }) => text !== "the")?.text ?? "") || next?.text === "for";
  if (token.kind === "name") return isBenchmark(token) !== isBenchmark(subject) && !isPlace;
  if (token.kind !== "period") return false;
  const { isFuture, isYearToDate, day, months, year } = token.period;
  return !isFuture && !isYearToDate && day === undefined && token.text !== "today" && (months ?? year) !== undefined;
}

/** The places of each clause's tokens. "With" joins here, as in "kept pace with the market". */
function clausesOf(tokens: Token[]): number[][] {
  const clauses: number[][] = [[]];
  tokens.forEach(({ kind, text }, index) => {
    const joins = text === "(" || (text === "with" && tokens[index - 1]?.kind === "word");
    if (kind === "break" && !joins) clauses.push([]);
    else clauses.at(-1)?.push(index);
  });
  return clauses;
}

/** Whatever the price is doing to a level ("testing", "sitting on"), it must be beside it. */
function nearnessTo(metrics: Metric[], sentence: Sentence, index: number): number[] {
  const meant = (some: Metric[]): Fact[] =>
    factsMeant({ metrics: some, owner: ownerBefore(sentence.tokens, index), periods: [] }, sentence, index);
  const [price] = meant(["price"]);
  return price ? meant(metrics.filter(isLevel)).map(({ value }) => BESIDE - Math.abs(price.value / value - 1)) : [];
}

/**
 * Clauses that set something measured against a yardstick in words that no other check read, such as "it reclaimed its
 * average". No list of words is complete, so these are claims that nothing confirms.
 */
export function readUnread(sentence: Sentence, read: Assertion[]): Assertion[] {
  const { tokens } = sentence;
  return clausesOf(tokens).flatMap((places): Assertion | [] => {
    const clause = places.flatMap((place) => tokens[place] ?? []);
    const first = clause.findIndex((token) => isMeasured(token) || !isPlain(token));
    const subject = clause[first];
    if (!subject || !isMeasured(subject)) return [];
    const verb = clause.findIndex(
      (token, place) => place > first && token.kind === "word" && !isMeasured(token) && token.text !== "'s",
    );
    const index = places[verb];
    const isStated = clause
      .slice(first + 1)
      .some(({ kind, text }) => kind === "word" && (isAuxiliary(text) || isPast(text) || /[^']s$/.test(text)));
    if (index === undefined || !isStated) return [];
    const at = clause.findIndex(
      (token, place) => place > verb && isYardstick(token, subject, clause.slice(0, place), clause[place + 1]),
    );
    const yardstick = clause[at];
    if (!yardstick || periodsIn(clause).some(({ isFuture }) => isFuture) || isHypothetical(tokens, places[at] ?? index))
      return [];
    const has = (pattern: RegExp): boolean => clause.some(({ text }) => pattern.test(text));
    // That the price fell does not show that it fell to its low.
    const isReached = yardstick.kind === "term" && has(/^to$/) && !has(/^from$/);
    const settles = ({ facts }: Assertion): boolean => !isReached || facts.some(({ metric }) => isLevel(metric));
    const isChecked =
      has(/^than$/) ||
      clause.some(({ kind }) => kind === "figure") ||
      read.some((one) => places.includes(one.index) && settles(one)) ||
      citedFrom(tokens, places[0] ?? 0).length > 0;
    if (isChecked) return [];
    const isBeside = yardstick.kind === "term" && (isReached || has(/ing$/));
    return { index, direction: 1, gaps: isBeside ? nearnessTo(yardstick.metrics, sentence, index) : [], facts: [] };
  });
}
