import type { Portion } from "../../domain/what-if-rules.js";
import { DAYS_IN_YEAR, type Day } from "./calendar.js";
import type { Track } from "./track.js";

/** One instrument of a holding. The weights of a holding add up to 1. */
export interface Part {
  track: Track;
  weight: number;
}

/**
 * `buy` and `deposit` bring new money, into shares and into cash. `reinvest` buys with cash, `sell` raises it, and
 * `withdraw` takes money out. A `rebalance` moves money between parts, and its amount is negative for a sale.
 */
export interface Trade {
  kind: "buy" | "deposit" | "reinvest" | "sell" | "withdraw" | "rebalance";
  day: Day;
  /** Before any trading cost. */
  amount: number;
  /** The change in the units held. */
  units: number;
  /** The balance after it. */
  cash: number;
}

/** The money that goes into a whole holding, and when. */
export interface Payments {
  due: readonly Day[];
  amountOf(nth: number, track: Track, day: Day): number;
  /** Every payment after the first, or 0 if they differ. It saves a call for each. */
  usual: number;
}

export interface Charges {
  tradeCost?: Portion;
  cashRate?: number;
}

/** The shares of one instrument, and the cash that was raised from them or waits to buy them. */
export class Position implements Part {
  readonly track: Track;
  readonly weight: number;
  units = 0;
  invested = 0;
  withdrawn = 0;
  costs = 0;
  purchases = 0;
  /** Of the shares, and then the cash beside them, on the day last given to `valueOn`. */
  value = 0;
  cash = 0;
  /** In order of day. Empty unless they were asked for. */
  readonly trades: Trade[] = [];
  private cashDay: Day = 0;

  constructor(
    { track, weight }: Part,
    private readonly charges: Charges,
    private readonly keepsTrades: boolean,
  ) {
    this.track = track;
    this.weight = weight;
  }

  /** Brings `value` and `cash` up to the last close on or before `day`. */
  valueOn(day: Day): void {
    this.value = this.units * this.track.unitValue(day);
    if (this.cash > 0) this.earnInterest(this.track.openUpTo(day));
  }

  /** Makes the purchases that fall due by `until` and are not yet made. A luck test spends most of its time here. */
  buyUpTo(until: Day, { due, usual, amountOf }: Payments): void {
    const { track, weight, keepsTrades } = this;
    const isFree = !this.charges.tradeCost;
    let { units: held, invested, purchases } = this;
    for (; purchases < due.length; purchases++) {
      const day = track.openFrom(due[purchases] ?? until);
      if (day > until) break;
      const amount = weight * (purchases > 0 && usual > 0 ? usual : amountOf(purchases, track, day));
      const units = (isFree ? amount : this.lessCost(amount)) / track.unitValue(day);
      held += units;
      invested += amount;
      if (keepsTrades && amount > 0) this.record("buy", day, amount, units);
    }
    this.units = held;
    this.invested = invested;
    this.purchases = purchases;
  }

  deposit(day: Day, amount: number): void {
    this.earnInterest(day);
    this.cash += amount;
    this.invested += amount;
    this.purchases++;
    this.settle("deposit", day, amount, 0);
  }

  reinvest(day: Day): void {
    this.earnInterest(day);
    const amount = this.cash;
    this.cash = 0;
    if (amount > 0) this.settle("reinvest", day, amount, this.lessCost(amount) / this.track.unitValue(day));
  }

  sell(day: Day, fraction: number): void {
    this.earnInterest(day);
    const units = fraction * this.units;
    if (units === 0) return;
    const amount = units * this.track.unitValue(day);
    this.cash += this.lessCost(amount);
    this.settle("sell", day, amount, -units);
  }

  /** Takes the same fraction of the shares and of the cash. */
  withdraw(day: Day, fraction: number): void {
    this.valueOn(day);
    const amount = fraction * (this.value + this.cash);
    this.withdrawn += amount;
    this.cash *= 1 - fraction;
    this.settle("withdraw", day, amount, -fraction * this.units);
  }

  rebalance(day: Day, amount: number): void {
    this.settle("rebalance", day, amount, amount / this.track.unitValue(day));
  }

  private settle(kind: Trade["kind"], day: Day, amount: number, units: number): void {
    this.units += units;
    if (this.keepsTrades) this.record(kind, day, amount, units);
  }

  private record(kind: Trade["kind"], day: Day, amount: number, units: number): void {
    this.earnInterest(day);
    this.trades.push({ kind, day, amount, units, cash: this.cash });
  }

  private lessCost(amount: number): number {
    const { tradeCost } = this.charges;
    if (!tradeCost) return amount;
    const cost = Math.min(amount, sumOf(tradeCost, amount));
    this.costs += cost;
    return amount - cost;
  }

  private earnInterest(day: Day): void {
    this.cash = withInterest(this.cash, this.charges, day - this.cashDay);
    this.cashDay = day;
  }
}

export function withInterest(cash: number, { cashRate }: Charges, days: number): number {
  return cashRate && cash > 0 ? cash * (1 + cashRate) ** (days / DAYS_IN_YEAR) : cash;
}

export function sumOf(portion: Portion, whole: number): number {
  return "amount" in portion ? portion.amount : portion.fraction * whole;
}

export function totalOf(positions: Position[], field: "invested" | "value" | "cash" | "withdrawn" | "costs"): number {
  return positions.reduce((sum, position) => sum + position[field], 0);
}
