import Big from "big.js";
import type { IsoDate } from "../../domain/dates.js";
import type { PriceHistory } from "../../domain/market.js";
import { splitFactorAfter, tradedBarOn } from "./as-traded.js";
import type { Entry } from "./entry.js";
import { afterSplit, Lots } from "./lots.js";
import { type PositionEvent, type SplitEvent, timelineOf } from "./timeline.js";

/** The reporting currency for one unit of `currency` on a day, or NaN if there is no such rate. */
export type RateOn = (currency: string, date: IsoDate) => number;

/** All the records of one instrument. */
export interface InstrumentRecords {
  symbol: string;
  entries: Entry[];
  /** Absent if it has no prices. */
  history?: PriceHistory;
  /** Of entries that name none. */
  currency: string;
}

/** Money that crossed the portfolio's edge, in the reporting currency. */
export interface Flows {
  /** Purchases, at the start of the day. */
  paidIn: number;
  /** Sales and dividends, at its end. */
  takenOut: number;
  /** The closing value of shares that arrived with no payment, less that of those which left. */
  transferred: number;
}

/** One event's flows, and the history's split-adjusted shares held after it. */
export interface Step extends Flows {
  date: IsoDate;
  units: number;
}

/** More shares left than the records had. */
export interface Shortfall {
  date: IsoDate;
  wanted: string;
  held: string;
}

/** Sums are in the reporting currency, and NaN where a rate is missing. */
export interface Position {
  shares: Big;
  cost?: number;
  realisedGain: number;
  /** Some shares were sold whose cost or price is not known, and `realisedGain` leaves them out. */
  hasUncostedSales: boolean;
  income: number;
  shortfalls: Shortfall[];
  steps: Step[];
  /** The cost of the shares that left in each day's exchange, or NaN if it is not all known. */
  exchangedCosts: Map<IsoDate, number>;
}

/** The cost that shares received in an exchange take over from those given up. */
export type CarriedCosts = ReadonlyMap<Entry, number>;

/** Plays one instrument's records forward to `today`. Only shares that are held can leave. */
export function replay(records: InstrumentRecords, rateOn: RateOn, today: IsoDate, carried?: CarriedCosts): Position {
  const book = new PositionBook(records, rateOn, carried);
  for (const event of timelineOf(records.entries, records.history, today)) book.apply(event);
  return book.close();
}

class PositionBook {
  private readonly lots = new Lots();
  private readonly totals = { realisedGain: 0, hasUncostedSales: false, income: 0 };
  private readonly shortfalls: Shortfall[] = [];
  private readonly steps: Step[] = [];
  private readonly exchangedCosts = new Map<IsoDate, number>();

  constructor(
    private readonly records: InstrumentRecords,
    private readonly rateOn: RateOn,
    private readonly carried?: CarriedCosts,
  ) {}

  apply(event: PositionEvent): void {
    const isIdle = event.kind === "exDividend" || (event.kind === "split" && !event.added);
    if (isIdle && this.lots.shares.eq(0)) return;
    const { history } = this.records;
    const flows = this.flowsOf(event);
    const units = this.lots.shares.toNumber() * (history ? splitFactorAfter(history, event.date) : 1);
    this.steps.push({ date: event.date, units, paidIn: 0, takenOut: 0, transferred: 0, ...flows });
  }

  close(): Position {
    const { lots, totals, shortfalls, steps, exchangedCosts } = this;
    return { shares: lots.shares, cost: lots.cost, ...totals, shortfalls, steps, exchangedCosts };
  }

  private flowsOf(event: PositionEvent): Partial<Flows> {
    if (event.kind === "split") return this.split(event);
    if (event.kind === "exDividend") {
      const cash = event.perShare * this.lots.shares.toNumber();
      return this.receive(cash * this.rateOn(this.records.currency, event.date));
    }
    const { entry } = event;
    switch (entry.kind) {
      case "buy":
        return this.buy(entry);
      case "sell":
        return this.sell(entry);
      case "holding":
        return this.state(entry);
      case "dividend":
        return this.receive(this.converted(entry.amount ?? 0, entry));
      default:
        if (entry.isExchanged && entry.shares.startsWith("-")) return this.giveUp(entry);
        return this.transfer(new Big(entry.shares), entry.date, this.carried?.get(entry) ?? this.statedCost(entry));
    }
  }

  private giveUp({ shares: signed, date }: Entry): Partial<Flows> {
    const wanted = new Big(signed).abs();
    const { shares, costedShares, cost } = this.remove(wanted, date);
    const known = isWhole(costedShares, wanted) ? cost : Number.NaN;
    this.exchangedCosts.set(date, known + (this.exchangedCosts.get(date) ?? 0));
    return { transferred: -shares * (this.closeOn(date) ?? 0) };
  }

  private buy(entry: Entry): Partial<Flows> {
    const worth = this.tradedWorth(entry);
    const cost = worth === undefined ? undefined : worth + this.fees(entry);
    this.lots.add(new Big(entry.shares), cost);
    return { paidIn: cost ?? 0 };
  }

  private sell(entry: Entry): Partial<Flows> {
    const worth = this.tradedWorth(entry);
    const { shares, costedShares, cost } = this.remove(new Big(entry.shares), entry.date);
    const isCosted = worth !== undefined && isWhole(costedShares, new Big(entry.shares));
    if (!isCosted) this.totals.hasUncostedSales = true;
    if (worth === undefined) return {};
    const proceedsPerShare = (worth - this.fees(entry)) / Number(entry.shares);
    this.totals.realisedGain += proceedsPerShare * costedShares - cost;
    return { takenOut: proceedsPerShare * shares };
  }

  private receive(cash: number): Partial<Flows> {
    this.totals.income += cash;
    return { takenOut: cash };
  }

  private transfer(shares: Big, date: IsoDate, cost?: number): Partial<Flows> {
    this.lots.add(shares, cost);
    const moved = shares.lt(0) ? -this.remove(shares.abs(), date).shares : shares.toNumber();
    return { transferred: moved * (this.closeOn(date) ?? 0) };
  }

  /** A stated cost is that of the whole holding. Without one, the shares already recorded keep theirs. */
  private state(entry: Entry): Partial<Flows> {
    const stated = new Big(entry.shares);
    const flows = this.transfer(stated.minus(this.lots.shares), entry.date);
    if (entry.price !== undefined) {
      this.lots.remove(stated);
      this.lots.add(stated, this.statedCost(entry));
    }
    return flows;
  }

  private split({ date, ratio, added }: SplitEvent): Partial<Flows> {
    const held = this.lots.shares;
    const byVendor = ratio === undefined ? undefined : afterSplit(held, ratio);
    // Some brokers give the count after the split, in place of the shares added.
    const total = !added || (byVendor?.eq(added) && held.gt(0)) ? (byVendor ?? held) : held.plus(added);
    // Brokers round a split's fractions. A larger difference is shares that the records never had.
    const isRounded = !byVendor || total.minus(byVendor).abs().lt(1);
    if (held.gt(0) && total.gt(0) && isRounded) this.lots.splitInto(total);
    else if (byVendor) this.lots.splitInto(byVendor);
    return this.transfer(total.minus(this.lots.shares), date);
  }

  private remove(wanted: Big, date: IsoDate): { shares: number; costedShares: number; cost: number } {
    const held = this.lots.shares;
    if (wanted.gt(held)) this.shortfalls.push({ date, wanted: wanted.toFixed(), held: held.toFixed() });
    return { shares: Math.min(wanted.toNumber(), held.toNumber()), ...this.lots.remove(wanted) };
  }

  private tradedWorth(entry: Entry): number | undefined {
    const price = entry.price === undefined ? this.closeOn(entry.date) : this.converted(entry.price, entry);
    return price === undefined ? undefined : price * Number(entry.shares);
  }

  private statedCost(entry: Entry): number | undefined {
    if (entry.price === undefined) return undefined;
    return this.converted(entry.price * Number(entry.shares), entry) + this.fees(entry);
  }

  private fees(entry: Entry): number {
    const { fee, otherFee, date } = entry;
    return (
      (fee ? this.converted(fee, entry) : 0) + (otherFee ? otherFee.amount * this.rateOn(otherFee.currency, date) : 0)
    );
  }

  private closeOn(date: IsoDate): number | undefined {
    const { history } = this.records;
    return history && tradedBarOn(history, date).close * this.rateOn(history.currency, date);
  }

  private converted(sum: number, { currency = this.records.currency, date }: Entry): number {
    return sum * this.rateOn(currency, date);
  }
}

/** Allows for the noise of binary fractions. */
function isWhole(part: number, whole: Big): boolean {
  return part > whole.toNumber() * (1 - 1e-9);
}
