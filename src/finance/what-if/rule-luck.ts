import { addDays, addMonths, daysBetween } from "../../domain/dates.js";
import type { TradingRule } from "../../domain/what-if-rules.js";
import { type Backtest, heldTerms } from "./backtest.js";
import { dayNumber } from "./calendar.js";
import { totalOf } from "./position.js";
import { closesNeededBy, isWorkable } from "./rules.js";
import { type Terms, totalReturnOf, trade } from "./trading.js";

/** How far from the asked start the other starts reach, each way. */
const MONTHS_AROUND = 60;
const NEIGHBOURS = [0.5, 0.75, 1.25, 1.5];
const RSI_SHIFTS = [-10, -5, 5, 10];
/** Results that differ by less than this share are a tie. */
const TIE = 1e-9;

/** One run of a rule against buying and holding the same money over the same days. */
export interface Trial {
  varied: "start" | "setting";
  rule: TradingRule;
  /** The rule's result over holding's, less one. Zero for a tie, and absent if the rule paid nothing in. */
  lead?: number;
}

/**
 * Runs the rule with its neighbouring settings, and from other start months: earlier ones for as long, and later ones to
 * the same end while at least half as long. One trial is worked out at a time, so the caller can pause between them.
 */
export function* trialsOf({ positions, terms }: Backtest): Generator<Trial> {
  const { rule, start, end } = terms;
  const [{ track } = {}] = positions;
  if (!rule || !track) return;
  const leadOf = (changes: Partial<Terms>): number | undefined => {
    const ruled = { ...terms, ...changes };
    const run = trade(positions, ruled);
    if (totalOf(run, "invested") === 0) return undefined;
    const held = heldTerms(ruled, run);
    const lead = (1 + totalReturnOf(run, ruled)) / (1 + totalReturnOf(trade(positions, held), held)) - 1;
    return Math.abs(lead) > TIE ? lead : 0;
  };
  for (const other of neighboursOf(rule)) yield { varied: "setting", rule: other, lead: leadOf({ rule: other }) };

  const days = daysBetween(start, end);
  const firstWarmBar = track.barOn(track.firstDay) + closesNeededBy(rule) - 1;
  for (let months = -MONTHS_AROUND; months <= MONTHS_AROUND; months++) {
    const from = addMonths(start, months);
    const to = months < 0 ? addDays(from, days) : end;
    const isCovered = dayNumber(from) >= track.firstDay && track.barOn(dayNumber(from)) >= firstWarmBar;
    if (months === 0 || !isCovered || 2 * daysBetween(from, to) < days) continue;
    yield { varied: "start", rule, lead: leadOf({ start: from, end: to }) };
  }
}

function neighboursOf(rule: TradingRule): TradingRule[] {
  const others =
    rule.kind === "rsi" ? RSI_SHIFTS.map((shift) => widened(rule, shift)) : NEIGHBOURS.map((by) => scaled(rule, by));
  const distinct = new Map(others.filter(isWorkable).map((other) => [JSON.stringify(other), other]));
  distinct.delete(JSON.stringify(rule));
  return [...distinct.values()];
}

function widened(rule: TradingRule & { kind: "rsi" }, shift: number): TradingRule {
  return { ...rule, buyBelow: rule.buyBelow - shift, sellAbove: rule.sellAbove + shift };
}

function scaled(rule: Exclude<TradingRule, { kind: "rsi" }>, by: number): TradingRule {
  if (rule.kind === "average") return { ...rule, days: Math.round(rule.days * by) };
  if (rule.kind !== "crossover") return { ...rule, fall: rule.fall * by };
  return { ...rule, fastDays: Math.round(rule.fastDays * by), slowDays: Math.round(rule.slowDays * by) };
}
