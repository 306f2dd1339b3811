import { type IsoDate, indexOnOrAfter, indexOnOrBefore } from "../../domain/dates.js";
import type { PriceHistory } from "../../domain/market.js";
import { DAYS_IN_YEAR, type Day, dayNumber } from "./calendar.js";
import { tradedPrice } from "./splits.js";

/** Later than any date. Unlike infinity it is a small integer, which keeps the loops over days in integer arithmetic. */
const NEVER: Day = 10_000_000;

/** One step from the listing's currency towards the investor's: multiply by the pair's close, or divide by it. */
export interface Exchange {
  pair: PriceHistory;
  divide: boolean;
}

export interface Pricing {
  history: PriceHistory;
  exchanges: Exchange[];
  dividends: boolean;
  yearlyFee?: number;
}

/** An instrument at one close. */
export interface Close {
  date: IsoDate;
  /** As traded that day, in the listing's currency. */
  price: number;
  /** The price that returns are measured on: adjusted for splits, for dividends if they are reinvested, and for any fee. */
  adjustedPrice: number;
  /** The investor's currency for one of the listing's. */
  rate: number;
}

/**
 * What one unit of an instrument is worth to the investor on every calendar day, so that a plan can be run from
 * hundreds of start dates with no searching. A unit is a share at the adjusted price.
 */
export class Track {
  readonly firstDay: Day;
  readonly lastDay: Day;
  private readonly prices: readonly number[];
  private readonly bars: Int32Array;
  private readonly openDays: Int32Array;
  private readonly values: Float64Array;

  /** Sees only the closes from `from` to `to`. There must be one, and every exchange rate must begin by then. */
  constructor(
    readonly pricing: Pricing,
    from: IsoDate,
    to: IsoDate,
  ) {
    const { dates, close, adjClose } = pricing.history;
    const [first, last] = [indexOnOrAfter(dates, from), indexOnOrBefore(dates, to)];
    if (first > last) throw new RangeError(`${pricing.history.instrument.symbol} has no close from ${from} to ${to}`);
    this.prices = pricing.dividends ? adjClose : close;
    this.firstDay = dayNumber(dates[first] ?? from);
    this.lastDay = dayNumber(dates[last] ?? to);
    const length = this.lastDay - this.firstDay + 1;
    this.bars = new Int32Array(length);
    this.openDays = new Int32Array(length);
    this.values = new Float64Array(length);
    this.fill(first, last);
  }

  private fill(first: number, last: number): void {
    const { bars, openDays, values, prices, firstDay } = this;
    const { dates } = this.pricing.history;
    const rateOn = rateReader(this.pricing.exchanges);
    for (let bar = first, at = 0; bar <= last; bar++, at++) {
      const date = dates[bar] ?? "";
      const day = dayNumber(date);
      for (; at < day - firstDay; at++) {
        bars[at] = bar - 1;
        openDays[at] = day;
        values[at] = values[at - 1] ?? 0;
      }
      bars[at] = bar;
      openDays[at] = day;
      values[at] = (prices[bar] ?? Number.NaN) * this.feeFactor(day) * rateOn(date);
    }
  }

  /** A fee works like a dividend in reverse: earlier prices are raised, so that growth from each is that much less. */
  private feeFactor(day: Day): number {
    const { yearlyFee } = this.pricing;
    return yearlyFee ? (1 - yearlyFee) ** ((day - this.lastDay) / DAYS_IN_YEAR) : 1;
  }

  /** The first trading day on or after `day`; past the last close, a day that never comes. */
  openFrom(day: Day): Day {
    return day > this.lastDay ? NEVER : (this.openDays[this.offsetOf(day)] ?? day);
  }

  /** This and the methods below use the last close on or before `day`. */
  unitValue(day: Day): number {
    return this.values[this.offsetOf(day)] ?? Number.NaN;
  }

  /** The close's position in the history. */
  barOn(day: Day): number {
    return this.bars[this.offsetOf(day)] ?? 0;
  }

  dateOn(day: Day): IsoDate {
    return this.pricing.history.dates[this.barOn(day)] ?? "";
  }

  openUpTo(day: Day): Day {
    return this.openFrom(day) === day ? day : dayNumber(this.dateOn(day));
  }

  closeOn(day: Day): Close {
    const bar = this.barOn(day);
    const adjustedPrice = (this.prices[bar] ?? Number.NaN) * this.feeFactor(this.openUpTo(day));
    const price = tradedPrice(this.pricing.history, bar);
    return { date: this.dateOn(day), price, adjustedPrice, rate: this.unitValue(day) / adjustedPrice };
  }

  private offsetOf(day: Day): number {
    return day < this.firstDay ? 0 : (day > this.lastDay ? this.lastDay : day) - this.firstDay;
  }
}

/** Gives the rate on or before each date. Dates must come in order: it only walks forwards. */
function rateReader(exchanges: Exchange[]): (date: IsoDate) => number {
  const cursors = exchanges.map(({ pair, divide }) => ({ dates: pair.dates, close: pair.close, divide, bar: 0 }));
  return (date) => {
    let rate = 1;
    for (const cursor of cursors) {
      while (cursor.bar + 1 < cursor.dates.length && (cursor.dates[cursor.bar + 1] ?? "") <= date) cursor.bar++;
      const quoted = cursor.close[cursor.bar] ?? Number.NaN;
      rate = cursor.divide ? rate / quoted : rate * quoted;
    }
    return rate;
  };
}
