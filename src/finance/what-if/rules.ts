import { RSI } from "trading-signals";
import type { TradingRule } from "../../domain/what-if-rules.js";

export type Side = "buy" | "sell";

/** Is given each close in turn, from the start's, and so can never see a later one. */
type Decide = (close: number, isInvested: boolean) => Side | undefined;

export const MAX_AVERAGE_DAYS = 2000;
const RSI_DAYS = 14;
/** Wilder's smoothing keeps 13/14 of its past each bar, so older bars than this weigh under one part in 10¹⁶. */
const RSI_WARM_UP_BARS = 500;
/** Prices that differ by less than this share are equal: 90 is 10% below 100, whatever the last binary digit says. */
const TIE = 1e-10;

/**
 * The bars from `first` to `last` at which a rule's orders are filled, each the one after its signal. Closes from
 * `warmUpFrom` up to `first` warm up the indicators.
 */
export function fillsOf(
  rule: TradingRule,
  closes: readonly number[],
  { warmUpFrom, first, last }: { warmUpFrom: number; first: number; last: number },
): { bar: number; side: Side }[] {
  const earlier = (bars: number): number[] => closes.slice(Math.max(warmUpFrom, first - bars), first);
  const decide = deciderOf(rule, earlier);
  const fills: { bar: number; side: Side }[] = [];
  let isInvested = !startsInCash(rule);
  for (let bar = first; bar < last; bar++) {
    const side = decide(closes[bar] ?? Number.NaN, isInvested);
    if (!side) continue;
    fills.push({ bar: bar + 1, side });
    isInvested = side === "buy";
  }
  return fills;
}

/** Whether its settings are ones with which it could ever trade. */
export function isWorkable(rule: TradingRule): boolean {
  const areDays = (fast: number, slow: number): boolean =>
    Number.isInteger(fast) && Number.isInteger(slow) && fast >= 1 && fast < slow && slow <= MAX_AVERAGE_DAYS;
  if (rule.kind === "average") return areDays(1, rule.days);
  if (rule.kind === "crossover") return areDays(rule.fastDays, rule.slowDays);
  if (rule.kind === "rsi") return rule.buyBelow > 0 && rule.buyBelow <= rule.sellAbove && rule.sellAbove < 100;
  return rule.fall > 0 && rule.fall < 1;
}

export function startsInCash({ kind }: TradingRule): boolean {
  return kind !== "stop";
}

/** How many closes, that day's included, the rule needs before it can give a signal. */
export function closesNeededBy(rule: TradingRule): number {
  if (rule.kind === "average") return rule.days;
  if (rule.kind === "crossover") return rule.slowDays;
  return rule.kind === "rsi" ? RSI_DAYS + 1 : 1;
}

function deciderOf(rule: TradingRule, earlier: (bars: number) => number[]): Decide {
  switch (rule.kind) {
    case "stop":
      return stop(rule.fall, rule.trailing);
    case "dip":
      return dip(rule.fall);
    case "average":
      return warmedUp(crossover(1, rule.days), earlier(rule.days));
    case "crossover":
      return warmedUp(crossover(rule.fastDays, rule.slowDays), earlier(rule.slowDays));
    case "rsi":
      return warmedUp(rsiLevels(rule.buyBelow, rule.sellAbove), earlier(RSI_WARM_UP_BARS));
  }
}

function warmedUp(decide: Decide, closes: readonly number[]): Decide {
  for (const close of closes) decide(close, false);
  return decide;
}

function stop(fall: number, trailing: boolean): Decide {
  let reference = 0;
  return (close, isInvested) => {
    if (reference === 0 || (trailing && close > reference)) reference = close;
    return isInvested && hasFallen(close, reference, fall) ? "sell" : undefined;
  };
}

function dip(fall: number): Decide {
  let high = 0;
  let isWaiting = true;
  return (close) => {
    if (close > high) [high, isWaiting] = [close, true];
    if (!isWaiting || !hasFallen(close, high, fall)) return undefined;
    isWaiting = false;
    return "buy";
  };
}

/** A close is its own one-day average. */
function crossover(fastDays: number, slowDays: number): Decide {
  const [fast, slow] = [movingAverage(fastDays), movingAverage(slowDays)];
  return (close, isInvested) => {
    const isAbove = fast(close) > slow(close) * (1 + TIE);
    if (isAbove === isInvested) return undefined;
    return isAbove ? "buy" : "sell";
  };
}

function rsiLevels(buyBelow: number, sellAbove: number): Decide {
  const indicator = new RSI(RSI_DAYS);
  return (close, isInvested) => {
    const rsi = indicator.add(close) ?? Number.NaN;
    if (isInvested) return rsi > sellAbove ? "sell" : undefined;
    return rsi < buyBelow ? "buy" : undefined;
  };
}

function hasFallen(close: number, from: number, fall: number): boolean {
  return close <= from * (1 - fall + TIE);
}

/** NaN until it has `days` closes. It keeps a running sum, where the library's adds up its whole window at each bar. */
function movingAverage(days: number): (close: number) => number {
  const window = new Float64Array(days);
  let [sum, seen] = [0, 0];
  return (close) => {
    const slot = seen++ % days;
    sum += close - (window[slot] ?? 0);
    window[slot] = close;
    return seen >= days ? sum / days : Number.NaN;
  };
}
