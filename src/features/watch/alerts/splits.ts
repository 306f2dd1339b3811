import { addDays, type IsoDate, indexOnOrAfter } from "../../../domain/dates.js";
import type { PriceHistory, Quote } from "../../../domain/market.js";
import type { Mark } from "./alert.js";

/** How long a vendor is given to list a split, before the jump counts as real. */
const DAYS_TO_LIST = 7;
/** How far outside a day's range a price may lie, and still be of the same shares. */
const RANGE_TOLERANCE = 1.05;
/** A split leaves the money traded in a day about as it was. A real move of a third or more multiplies it. */
const HEAVY_TRADING = 4;
const USUAL_TRADING_DAYS = 20;

/** One day's trading. A volume of 0 is not known. */
interface Session {
  date: IsoDate;
  close: number;
  low: number;
  high: number;
  volume: number;
}

/** New shares for each one held on `from`, by `to`, as the vendor lists them. */
export function listedRatio({ splits }: PriceHistory, from: IsoDate, to: IsoDate): number {
  return splits.filter(({ date }) => date > from && date <= to).reduce((ratio, split) => ratio * split.ratio, 1);
}

/** The same since a price that was seen. A vendor may restate that day's prices before it lists the split. */
export function ratioSince(history: PriceHistory, seen: Mark, to: IsoDate): number {
  const listed = listedRatio(history, seen.date, to);
  const day = sessionAt(history, history.dates.lastIndexOf(seen.date));
  if (!day || history.adjustment === "none" || tradedAt(day, seen.price / listed)) return listed;
  return ratioBetween(seen.price, day) ?? listed;
}

/** Whether a share has lately jumped by a split's ratio on ordinary trading, and no split is listed to explain it. */
export function mayHideSplit(history: PriceHistory, quote: Quote): boolean {
  const { instrument, date, price, dayLow, dayHigh, volume = 0 } = quote;
  if (instrument.type !== "equity" && instrument.type !== "fund") return false;
  const end = indexOnOrAfter(history.dates, date);
  const sessions: Session[] = [];
  for (let row = end - USUAL_TRADING_DAYS - DAYS_TO_LIST; row < end; row++) {
    const session = sessionAt(history, row);
    if (session) sessions.push(session);
  }
  sessions.push({ date, close: price, low: dayLow || price, high: dayHigh || price, volume });

  return sessions.some((day, i) => {
    const before = sessions[i - 1];
    if (!before || day.date <= addDays(date, -DAYS_TO_LIST) || tradedAt(day, before.close)) return false;
    const ratio = ratioBetween(before.close, day);
    return ratio !== undefined && !isHeavy(day, sessions.slice(0, i).slice(-USUAL_TRADING_DAYS));
  });
}

function sessionAt({ dates, close, low, high, volume }: PriceHistory, row: number): Session | undefined {
  const [date, price] = [dates[row], close[row]];
  if (date === undefined || price === undefined) return undefined;
  return { date, close: price, low: low[row] ?? price, high: high[row] ?? price, volume: volume?.[row] ?? 0 };
}

function tradedAt({ low, high }: Session, price: number): boolean {
  return price >= low / RANGE_TOLERANCE && price <= high * RANGE_TOLERANCE;
}

/** The ratio that brings a price into a day's range, if it is three for two, a whole number, or the reverse of one. */
function ratioBetween(price: number, day: Session): number | undefined {
  const fold = Math.max(price / day.close, day.close / price);
  const size = fold < 2 ? Math.round(2 * fold) / 2 : Math.round(fold);
  const ratio = price > day.close ? size : 1 / size;
  return tradedAt(day, price / ratio) ? ratio : undefined;
}

function isHeavy(day: Session, earlier: Session[]): boolean {
  const sums = earlier.map(({ close, volume }) => close * volume).sort((a, b) => a - b);
  const usual = sums[Math.floor(sums.length / 2)] ?? 0;
  return usual > 0 && day.close * day.volume > HEAVY_TRADING * usual;
}
