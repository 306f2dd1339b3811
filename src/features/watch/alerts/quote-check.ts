import { addDays, type IsoDate, indexOnOrAfter, indexOnOrBefore } from "../../../domain/dates.js";
import type { PriceHistory, Quote } from "../../../domain/market.js";
import type { Mark } from "./alert.js";
import { mayHideSplit } from "./splits.js";
import { weekdayBefore } from "./triggers.js";

/** Each is a ratio between two prices, larger over smaller. */
const TOLERANCE = {
  /** Between two accounts of one close. Less than the smallest usual split, a stock dividend of 5%. */
  sameClose: 1.04,
  /** Between one check and the next, past which a split must be ruled out. Less than five for four. */
  step: 1.2,
  /** Between a price and the day's own range, or the day's bar, which may be some minutes older. */
  sameDay: 1.15,
  /** No real day's move is larger. */
  day: 5,
};

const differ = (a: number, b: number, tolerance: number): boolean => Math.max(a / b, b / a) > tolerance;

/** From before the last session that should have been held. */
export function isStale({ date, instrument }: Quote, today: IsoDate): boolean {
  return date < (instrument.type === "crypto" ? addDays(today, -1) : weekdayBefore(today));
}

/** Whether the quote carries on from a price seen earlier, so that there can have been no split. */
export function followsOn(quote: Quote, seen: Mark): boolean {
  const { previousClose = quote.price } = quote;
  if (differ(quote.price, seen.price, TOLERANCE.step)) return false;
  return quote.date <= seen.date || !differ(previousClose, seen.price, TOLERANCE.sameClose);
}

export function isOutsideItsRange({ price, dayLow, dayHigh }: Quote): boolean {
  const nearest = Math.min(Math.max(price, dayLow || price), dayHigh || price);
  return differ(price, nearest, TOLERANCE.sameDay);
}

/**
 * The quote with its day's move and 52-week range held to the checked price history, or nothing if the two disagree:
 * a bad price, or a split that the history does not list yet.
 */
export function confirmedBy(history: PriceHistory, quote: Quote): Quote | undefined {
  const { dates, close, splits } = history;
  const before = indexOnOrBefore(dates, addDays(quote.date, -1));
  const lastClose = close[before];
  if (lastClose === undefined) return quote;
  const todaysBar = dates[before + 1] === quote.date ? close[before + 1] : undefined;
  if (differ(quote.price, lastClose, TOLERANCE.day)) return undefined;
  if (todaysBar !== undefined && differ(quote.price, todaysBar, TOLERANCE.sameDay)) return undefined;
  if (mayHideSplit(history, quote)) return undefined;

  // On the day of a split, a quote's other figures may still be for the old shares.
  if (splits.some(({ date }) => date === quote.date)) {
    const dayChange = quote.price / lastClose - 1;
    return { ...quote, previousClose: lastClose, dayChange, high52w: undefined, low52w: undefined };
  }
  if (differ(quote.previousClose ?? lastClose, lastClose, TOLERANCE.step)) return undefined;
  return { ...quote, ...yearsRange(history, before, quote) };
}

/** A day that only equals the year's extreme makes no new one, so the range is widened by a hair. */
function yearsRange({ dates, high, low }: PriceHistory, last: number, quote: Quote): Pick<Quote, "high52w" | "low52w"> {
  const first = indexOnOrAfter(dates, addDays(quote.date, -364));
  const hair = 1 + 1e-6;
  return {
    high52w: Math.max(...high.slice(first, last + 1)) * hair,
    low52w: Math.min(...low.slice(first, last + 1)) / hair,
  };
}
