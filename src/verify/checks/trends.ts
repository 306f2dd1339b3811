import type { Fact } from "../../domain/ledger.js";
import type { Metric } from "../../domain/metrics.js";
import { ownerBefore } from "../claims/claimed-owner.js";
import { boundsAt, isPlain, isSubjectWord, periodsOf } from "../claims/clause.js";
import { RETURNS } from "../tokens/metric-words.js";
import type { Period } from "../tokens/periods.js";
import type { Token } from "../tokens/tokens.js";
import { type Direction, isComparer, isDeterminer, moveOf, sideOf, wordList } from "../tokens/words.js";
import { allowsPeriod, endOf, isForward, isSameSpan, monthsBetween, seriesOf } from "./periods.js";
import { type Assertion, factsMeant, isChange, type Sentence, unlessNegated } from "./sentence.js";

type Change = Pick<Assertion, "gaps" | "facts">;

const NOUN = /^(?:rise|gain|jump|surge|increase|fall|drop|decline|slide|slump|dip|decrease)$/;
const NOT_OF_PRICE = /^(?:expand|improv|add|contract|widen|narrow|slow|accelerat|ease|shed)/;
const isBetween = wordList("not kept ' t hasn isn did closed ended finished traded trading moved edged");
const mayFollow = wordList("since during . ground back than");
const isQuality = wordList("valuation profitability momentum prices value");

/** "Higher" and "lower" are moves where nothing else is compared with: "it closed higher today". */
function moveAt(tokens: Token[], index: number): Direction | undefined {
  const { kind, text = "" } = tokens[index] ?? {};
  const next = tokens[index + 1];
  // "Slipped below its average" is a comparison.
  if (kind !== "word" || isComparer(text) || /^(?:above|below|under|beneath)$/.test(next?.text ?? "")) return undefined;
  const endsPhrase =
    next === undefined || next.kind === "period" || next.kind === "break" || /^(?:on|over|\.)$/.test(next.text);
  const isThanBefore =
    next?.text === "than" &&
    tokens.slice(index + 2, index + 5).some((token) => token.kind === "period" && token.period.isAgo);
  return /^(?:higher|lower)$/.test(text) && (endsPhrase || isThanBefore) ? sideOf(text) : moveOf(text);
}

/** What is said to move: "revenue fell", "falling revenue", "a fall in revenue", "the shares are down". */
function moverAt(tokens: Token[], index: number): { metrics: Metric[]; at: number } | undefined {
  const word = tokens[index]?.text ?? "";
  const [next, then] = tokens.slice(index + 1);
  if (NOUN.test(word))
    return next?.text === "in" && then?.kind === "term" ? { metrics: then.metrics, at: index + 2 } : undefined;
  if (word.endsWith("ing") && next?.kind === "term") return { metrics: next.metrics, at: index + 1 };

  const isSkipped = (token: Token): boolean =>
    isPlain(token) || token.kind === "stranger" || token.kind === "figure" || isBetween(token.text);
  const subject = tokens.slice(0, index).findLast((token) => !isSkipped(token));
  if (subject?.kind === "term") return { metrics: subject.metrics, at: index };
  // With an object, as in "it gained customers", the verb is not about the price.
  const hasNoObject =
    !next || next.kind === "break" || mayFollow(next.text) || (isPlain(next) && !isDeterminer(next.text));
  const isOfInstrument = subject !== undefined && isSubjectWord(subject) && !isQuality(subject.text);
  if (!isOfInstrument || !hasNoObject || NOT_OF_PRICE.test(word)) return undefined;
  return {
    metrics: /^(?:gr[eo]w|shr)/.test(word) ? ["revenueGrowth", "totalReturn"] : [...RETURNS, "dayChange"],
    at: index,
  };
}

/** "From $383 billion to $391 billion", or "$391 billion, up from $383 billion". */
function journeyAt({ tokens, traced }: Sentence, index: number): Change | undefined {
  const [start, end] = boundsAt(tokens, index);
  const factAfter = (link: string): Fact | undefined => {
    const at = tokens.findIndex(({ text }, place) => place >= start && place < end && text === link);
    return at < 0
      ? undefined
      : tokens
          .slice(at, Math.min(end, at + 5))
          .map((token) => traced.get(token))
          .find(Boolean);
  };
  const earlier = tokens.slice(0, index).flatMap((token) => traced.get(token) ?? []);
  const isStake = (fact: Fact): boolean => fact.metric === "invested";
  const from =
    factAfter("from") ??
    tokens
      .slice(start, index)
      .flatMap((token) => traced.get(token) ?? [])
      .find(isStake);
  const to = factAfter("to") ?? factAfter("into") ?? earlier.findLast(({ unit }) => unit === from?.unit);
  if (!from || !to || from === to) return undefined;
  const isBackwards = from.metric === to.metric && endOf(from) > endOf(to);
  return { gaps: [isBackwards ? 0 : to.value - from.value], facts: [from, to] };
}

/** How a measure has moved up to this fact: over the span or since the year stated, or else in a year. */
function changeTo(fact: Fact, periods: Period[], isEveryStep: boolean, { ledger }: Sentence): Change {
  const earlier = seriesOf(fact, ledger).filter((one) => endOf(one) < endOf(fact));
  const since = periods.find(({ isStart }) => isStart);
  const span = Math.max(12, ...periods.map(({ months = 0 }) => months));
  const within = since
    ? earlier.slice(0, earlier.findIndex((one) => allowsPeriod([{ ...since, isStart: false }], one, ledger)) + 1)
    : earlier.filter((one) => (isEveryStep && span === 12) || monthsBetween(one, fact) < span + 1);
  const base = within.at(-1);
  if (!base || (fact.covers?.kind === "quarter" && !isSameSpan(monthsBetween(base, fact), span)))
    return { gaps: [], facts: [] };
  const signs = within.map((one, at) => Math.sign((within[at - 1] ?? fact).value - one.value));
  return { gaps: [isEveryStep && new Set(signs).size > 1 ? 0 : fact.value - base.value], facts: [fact, base] };
}

function changeAt(sentence: Sentence, index: number): Change | undefined {
  const { tokens, traced } = sentence;
  const clause = tokens.slice(...boundsAt(tokens, index));
  const mover = moverAt(tokens, index);
  // The size of a move is checked with its direction, as a figure.
  const sized = clause.flatMap((token, at) => (clause[at - 1]?.text === "to" ? [] : (traced.get(token) ?? [])));
  if (!mover || sized.some(isChange)) return undefined;

  const periods = periodsOf(clause, tokens);
  const isOngoing = tokens[index - 1]?.text === "been" && periods.some(({ months = 0 }) => months > 12);
  const isEveryStep =
    isOngoing || clause.some(({ text }) => /^(?:(?:each|every) year|straight|consecutive|running|row)$/.test(text));
  const isLong = isEveryStep || periods.some(({ months = 0, isStart }) => months > 12 || isStart);
  const isOfPrice = mover.metrics.includes("return1y");
  const own = isLong && !isOfPrice ? [] : periods.filter(({ isAgo }) => isOfPrice || !isAgo);
  const meant = factsMeant(
    { metrics: mover.metrics, owner: ownerBefore(tokens, mover.at), periods: own },
    sentence,
    index,
  );
  const facts = meant.filter(
    (fact) => !isForward(fact) && (fact.metric !== "dayChange" || periods.length > 0 || meant.length === 1),
  );
  // "Revenue rose" is settled by its growth. "Growth rose" takes two years of growth.
  const isOfRate = !isOfPrice && /growth/.test(clause.findLast(({ kind }) => kind === "term")?.text ?? "");
  const changes = facts.map((fact): Change => {
    if (!isChange(fact) || isOfRate) return changeTo(fact, periods, isEveryStep, sentence);
    return isLong && !isOfPrice ? { gaps: [], facts: [] } : { gaps: [fact.value], facts: [fact] };
  });
  return { gaps: changes.flatMap(({ gaps }) => gaps), facts: changes.flatMap((change) => change.facts) };
}

/** Claims that something has risen or fallen. */
export function readTrends(sentence: Sentence): Assertion[] {
  const { tokens } = sentence;
  return tokens.flatMap((_, index) => {
    const move = moveAt(tokens, index);
    const change = move && (journeyAt(sentence, index) ?? changeAt(sentence, index));
    return change ? { ...change, index, direction: unlessNegated(move, tokens, index) } : [];
  });
}
