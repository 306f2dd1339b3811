import type { Outcome } from "../../domain/results.js";
import { type Day, dayNumber } from "./calendar.js";
import { extremesOf, type Fall, type Point, type Series } from "./extremes.js";
import { type Part, type Position, type Trade, totalOf, withInterest } from "./position.js";
import type { Side } from "./rules.js";
import { finalValueOf, type Terms, taxOn, totalReturnOf, trade } from "./trading.js";
import { yearlyRate } from "./yearly-rate.js";

export interface Backtest {
  terms: Terms;
  outcome: Outcome;
  positions: Position[];
  /** The holding's value, cash included, on each day that any of its parts traded. */
  daily: Series;
  peak: Point;
  worstFall?: Fall;
  tax: number;
}

const SIDES: Partial<Record<Trade["kind"], Side>> = { buy: "buy", reinvest: "buy", sell: "sell" };

/** Runs a plan on one instrument or one mix. Each track must stop at the plan's end, and have a close after its start. */
export function backtest(parts: Part[], terms: Terms, currency: string): Backtest {
  const positions = trade(parts, terms, { keepTrades: true });
  const firstDay = Math.min(
    ...positions.map(({ trades, track }) => trades[0]?.day ?? track.openFrom(dayNumber(terms.start))),
  );
  const lastDay = Math.max(...parts.map(({ track }) => track.lastDay));
  const daily = dailyValues(positions, terms, firstDay, lastDay);
  const { peak, worstFall } = extremesOf(daily);
  const invested = totalOf(positions, "invested");
  // Dividing by a price and multiplying by it again can be out in the last digit, which would read as a gain or a loss.
  const isUnchanged = firstDay === lastDay && !terms.tradeCost;
  const finalValue = isUnchanged ? invested : finalValueOf(positions, terms);
  const withdrawals = positions.flatMap(withdrawalsOf);
  const outcome: Outcome = {
    symbols: parts.map(({ track }) => track.pricing.history.instrument.symbol),
    currency,
    invested,
    finalValue,
    totalReturn: isUnchanged ? 0 : totalReturnOf(positions, terms),
    annualReturn: yearlyRate(positions.flatMap(purchasesOf), [...withdrawals, { day: lastDay, amount: finalValue }]),
    maxDrawdown: worstFall?.depth ?? 0,
    peakValue: peak.value,
    buyDate: daily.dates[0] ?? terms.start,
    endDate: daily.dates.at(-1) ?? terms.end,
  };
  const lastWithdrawal = withdrawals.at(-1);
  if (terms.withdrawal) outcome.withdrawn = totalOf(positions, "withdrawn");
  if (lastWithdrawal && finalValue === 0) outcome.ranOutOn = positions.at(-1)?.track.dateOn(lastWithdrawal.day);
  if (terms.rule) outcome.trades = positions.flatMap(sidesOf);
  return { terms, outcome, positions, daily, peak, worstFall, tax: taxOn(positions, terms) };
}

/** The trades that brought new money. */
export function purchasesOf({ trades }: Position): Trade[] {
  return trades.filter(({ kind }) => kind === "buy" || kind === "deposit");
}

export function withdrawalsOf({ trades }: Position): Trade[] {
  return trades.filter(({ kind }) => kind === "withdraw");
}

/** Each purchase and sale of shares, other than for a withdrawal or a rebalancing. */
export function sidesOf({ trades, track }: Position): NonNullable<Outcome["trades"]> {
  return trades.flatMap(({ kind, day }) => {
    const side = SIDES[kind];
    return side ? { date: track.dateOn(day), side } : [];
  });
}

/** The share of the days from the start's close to the last on which a position had any shares. */
export function timeInMarket({ trades, track }: Position, { start }: Terms): number {
  const days = track.lastDay - track.openFrom(dayNumber(start));
  let [units, daysIn] = [0, 0];
  for (const [nth, { day, units: change }] of trades.entries()) {
    units += change;
    if (units > 0) daysIn += (trades[nth + 1]?.day ?? track.lastDay) - day;
  }
  return days > 0 ? daysIn / days : Number(units > 0);
}

/** The same money as a rule paid in, all bought at the start's close and held. */
export function heldTerms(terms: Terms, positions: Position[]): Terms {
  return { ...terms, rule: undefined, stake: { amount: totalOf(positions, "invested") } };
}

/** The size of each payment with which a plan ends at `goal`. Its other sums must all be fractions, so that it scales. */
export function paymentForGoal(parts: Part[], terms: Terms, goal: number): number {
  return goal / finalValueOf(trade(parts, { ...terms, stake: { amount: 1 } }), terms);
}

function dailyValues(positions: Position[], terms: Terms, firstDay: Day, lastDay: Day): Series {
  const holdings = positions.map(({ track, trades }) => ({ track, trades, done: 0, units: 0, cash: 0, cashDay: 0 }));
  const daily: Series = { dates: [], values: [] };
  for (let day = firstDay; day <= lastDay; day++) {
    let date: string | undefined;
    let value = 0;
    for (const holding of holdings) {
      const { track, trades } = holding;
      while (holding.done < trades.length && trades[holding.done]?.day === day) {
        const done = trades[holding.done++];
        holding.units += done?.units ?? 0;
        holding.cash = done?.cash ?? 0;
        holding.cashDay = day;
      }
      value += holding.units * track.unitValue(day) + withInterest(holding.cash, terms, day - holding.cashDay);
      if (date === undefined && track.openFrom(day) === day) date = track.dateOn(day);
    }
    if (date === undefined) continue;
    daily.dates.push(date);
    daily.values.push(value);
  }
  return daily;
}
