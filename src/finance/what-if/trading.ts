import type { IsoDate, Period } from "../../domain/dates.js";
import { type Day, dayNumber, dueDays, monthsAfter } from "./calendar.js";
import type { Track } from "./track.js";

/** One instrument of a holding. The weights of a holding add up to 1. */
export interface Part {
  track: Track;
  weight: number;
}

/** What each purchase is: a sum, a count of shares as traded that day, or a sum of its own for each. */
export type Stake = { amount: number } | { shares: number } | { amounts: number[] };

export interface Terms {
  start: IsoDate;
  end: IsoDate;
  stake: Stake;
  every?: Period;
  /** Paid on top of the first purchase. */
  firstDeposit?: number;
  rebalance?: Period;
}

/** A rebalancing trade brings no new money, and its amount and units are negative for a sale. */
export interface Trade {
  kind: "buy" | "rebalance";
  day: Day;
  amount: number;
  units: number;
}

export interface Position extends Part {
  units: number;
  invested: number;
  purchases: number;
  /** At the last close on or before the end. */
  value: number;
  /** In order of day. Empty unless they were asked for. */
  trades: Trade[];
}

interface Options {
  /** Runs a plan of the same length from this many months before the start. */
  monthsEarlier?: number;
  keepTrades?: boolean;
}

/** Carries out a plan. Each part buys at its own first close on or after each due day, unless that is past the end. */
export function trade(
  parts: Part[],
  terms: Terms,
  { monthsEarlier = 0, keepTrades = false }: Options = {},
): Position[] {
  const { start, every, rebalance } = terms;
  const end = monthsAfter(start, -monthsEarlier) + dayNumber(terms.end) - dayNumber(start);
  const due = dueDays(start, every, end, monthsEarlier);
  const positions = parts.map(
    ({ track, weight }): Position => ({ track, weight, units: 0, invested: 0, purchases: 0, value: 0, trades: [] }),
  );
  const advanceTo = (day: Day): void => {
    for (const position of positions) buyUpTo(day, position, due, terms, keepTrades);
  };

  if (rebalance && parts.length > 1) {
    for (const dueDay of dueDays(start, rebalance, end, monthsEarlier).slice(1)) {
      const day = allOpenFrom(dueDay, parts);
      if (day > end) break;
      advanceTo(day);
      restoreWeights(positions, day, keepTrades);
    }
  }
  advanceTo(end);
  return positions;
}

function buyUpTo(until: Day, position: Position, due: Day[], terms: Terms, keepTrades: boolean): void {
  const { track, weight } = position;
  const { stake, firstDeposit = 0 } = terms;
  const fixedAmount = "amount" in stake ? stake.amount : undefined;
  let { units: held, invested, purchases } = position;
  for (; purchases < due.length; purchases++) {
    const day = track.openFrom(due[purchases] ?? until);
    if (day > until) break;
    const cost = fixedAmount ?? costOf(stake, purchases, track, day);
    const amount = weight * (purchases === 0 ? cost + firstDeposit : cost);
    const units = amount / track.unitValue(day);
    held += units;
    invested += amount;
    if (keepTrades && amount > 0) position.trades.push({ kind: "buy", day, amount, units });
  }
  position.units = held;
  position.invested = invested;
  position.purchases = purchases;
  position.value = held * track.unitValue(until);
}

function costOf(stake: Stake, purchase: number, track: Track, day: Day): number {
  if ("amount" in stake) return stake.amount;
  if ("amounts" in stake) return stake.amounts[purchase] ?? 0;
  const { price, rate } = track.closeOn(day);
  return stake.shares * price * rate;
}

/** Money can move between parts only on a day when all of their markets are open. */
function allOpenFrom(day: Day, parts: Part[]): Day {
  let open = day;
  for (const { track } of parts) open = Math.max(open, track.openFrom(day));
  return open === day ? day : allOpenFrom(open, parts);
}

function restoreWeights(positions: Position[], day: Day, keepTrades: boolean): void {
  const total = totalOf(positions, "value");
  for (const position of positions) {
    const amount = total * position.weight - position.value;
    const units = amount / position.track.unitValue(day);
    position.units += units;
    if (keepTrades) position.trades.push({ kind: "rebalance", day, amount, units });
  }
}

export function totalOf(positions: Position[], field: "invested" | "value"): number {
  return positions.reduce((sum, position) => sum + position[field], 0);
}
