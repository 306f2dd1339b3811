import type { IsoDate, Period } from "../../domain/dates.js";
import type { WhatIfRules } from "../../domain/what-if-rules.js";
import { type Day, dayNumber, dueDays, monthsAfter } from "./calendar.js";
import { type Part, type Payments, Position, sumOf, totalOf } from "./position.js";
import { fillsOf, type Side, startsInCash } from "./rules.js";
import type { Track } from "./track.js";

/**
 * What each purchase is: a sum, a count of shares as traded that day, or a sum of its own for each. `days` replaces the
 * days on which those fall due.
 */
type Stake = { amount: number } | { shares: number } | { amounts: number[]; days?: Day[] };

/** A trading rule needs one part and one payment. The yearly fee is in each part's prices. */
export interface Terms extends Omit<WhatIfRules, "goal" | "yearlyFee"> {
  start: IsoDate;
  end: IsoDate;
  stake: Stake;
  every?: Period;
  /** Paid on top of the first purchase. */
  firstDeposit?: number;
  rebalance?: Period;
}

interface Options {
  /** Runs a plan of the same length from this many months before the start. */
  monthsEarlier?: number;
  keepTrades?: boolean;
}

/** The days that one run of a plan covers. */
interface Span {
  start: Day;
  end: Day;
  /** Those on which something recurs, the start included. */
  dueEvery(period: Period | undefined): Day[];
}

/** Something that happens to the whole holding, after that day's purchases. */
interface Event {
  day: Day;
  apply(): void;
}

/** Carries out a plan. Each part buys at its own first close on or after each due day, unless that is past the end. */
export function trade(
  parts: Part[],
  terms: Terms,
  { monthsEarlier = 0, keepTrades = false }: Options = {},
): Position[] {
  const start = monthsAfter(terms.start, -monthsEarlier);
  const end = start + dayNumber(terms.end) - dayNumber(terms.start);
  const span: Span = { start, end, dueEvery: (period) => dueDays(terms.start, period, end, monthsEarlier) };
  const positions = parts.map((part) => new Position(part, terms, keepTrades));
  const { stake, every, rule } = terms;

  const orders = ordersOf(positions, terms, span);
  const isDipBuying = rule?.kind === "dip";
  const due = isDipBuying ? orders.map(({ day }) => day) : ("days" in stake && stake.days) || span.dueEvery(every);
  const payments = paymentsOf(due, terms);
  const [first] = positions;
  if (first && rule && !isDipBuying && startsInCash(rule)) {
    const day = first.track.openFrom(start);
    first.deposit(day, payments.amountOf(0, first.track, day));
  }
  const advanceTo = (day: Day): void => {
    for (const position of positions) {
      position.buyUpTo(day, payments);
      position.valueOn(day);
    }
  };
  const events = [
    ...(isDipBuying ? [] : orders.map(({ day, side }) => fill(positions, day, side))),
    ...sales(positions, terms, span),
    ...withdrawals(positions, terms, span),
    ...rebalancings(positions, terms, span),
  ];
  for (const { day, apply } of events.sort((a, b) => a.day - b.day)) {
    advanceTo(day);
    apply();
  }
  advanceTo(end);
  return positions;
}

/** After tax, which comes last. */
export function finalValueOf(positions: Position[], terms: Terms): number {
  return totalOf(positions, "value") + totalOf(positions, "cash") - taxOn(positions, terms);
}

export function taxOn(positions: Position[], { taxRate = 0 }: Terms): number {
  const gain = totalOf(positions, "value") + totalOf(positions, "cash") - totalOf(positions, "invested");
  return taxRate * Math.max(0, gain);
}

/** What was withdrawn counts as money got back. Zero if nothing was ever paid in. */
export function totalReturnOf(positions: Position[], terms: Terms): number {
  const invested = totalOf(positions, "invested");
  return invested > 0 ? (finalValueOf(positions, terms) + totalOf(positions, "withdrawn")) / invested - 1 : 0;
}

function paymentsOf(due: Day[], { stake, firstDeposit = 0 }: Terms): Payments {
  return {
    due,
    amountOf: (nth, track, day) => costOf(stake, nth, track, day) + (nth === 0 ? firstDeposit : 0),
    usual: "amount" in stake ? stake.amount : 0,
  };
}

function costOf(stake: Stake, purchase: number, track: Track, day: Day): number {
  if ("amount" in stake) return stake.amount;
  if ("amounts" in stake) return stake.amounts[purchase] ?? 0;
  const { price, rate } = track.closeOn(day);
  return stake.shares * price * rate;
}

/** Signals are read on the split-adjusted close, in the listing's own currency. */
function ordersOf([part]: Part[], { rule }: Terms, { start, end }: Span): { day: Day; side: Side }[] {
  if (!rule || !part) return [];
  const { track } = part;
  const { dates, close } = track.pricing.history;
  const bars = {
    warmUpFrom: track.barOn(track.firstDay),
    first: track.barOn(track.openFrom(start)),
    last: track.barOn(end),
  };
  return fillsOf(rule, close, bars).map(({ bar, side }) => ({ day: dayNumber(dates[bar] ?? ""), side }));
}

function fill([position]: Position[], day: Day, side: Side): Event {
  return { day, apply: () => (side === "buy" ? position?.reinvest(day) : position?.sell(day, 1)) };
}

/** A run from another month sells as long after its own start. */
function sales(positions: Position[], terms: Terms, { start, end }: Span): Event[] {
  return (terms.sales ?? []).flatMap(({ date, fraction }) => {
    const dueDay = Math.min(end, start + dayNumber(date) - dayNumber(terms.start));
    return positions.map((position) => {
      const day = position.track.openUpTo(dueDay);
      return { day, apply: () => position.sell(day, fraction) };
    });
  });
}

function withdrawals(positions: Position[], { withdrawal }: Terms, span: Span): Event[] {
  if (!withdrawal) return [];
  return recurring(withdrawal.every, positions, span, (day) => {
    const worth = totalOf(positions, "value") + totalOf(positions, "cash");
    if (worth === 0) return;
    const share = sumOf(withdrawal, totalOf(positions, "invested")) / worth;
    // The last binary digit must not leave a billionth of a cent for another withdrawal.
    for (const position of positions) position.withdraw(day, share > 1 - 1e-12 ? 1 : share);
  });
}

function rebalancings(positions: Position[], { rebalance }: Terms, span: Span): Event[] {
  if (!rebalance || positions.length < 2) return [];
  return recurring(rebalance, positions, span, (day) => {
    let total = 0;
    for (const { value } of positions) total += value;
    for (const position of positions) position.rebalance(day, total * position.weight - position.value);
  });
}

/** Each period after the start, on the next day when every part's market is open. */
function recurring(period: Period, parts: Part[], span: Span, apply: (day: Day) => void): Event[] {
  const days = span
    .dueEvery(period)
    .slice(1)
    .map((dueDay) => allOpenFrom(dueDay, parts));
  return days.filter((day) => day <= span.end).map((day) => ({ day, apply: () => apply(day) }));
}

function allOpenFrom(day: Day, parts: Part[]): Day {
  let open = day;
  for (const { track } of parts) open = Math.max(open, track.openFrom(day));
  return open === day ? day : allOpenFrom(open, parts);
}
