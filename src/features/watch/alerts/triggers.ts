import { addDays, type IsoDate } from "../../../domain/dates.js";
import type { Quote } from "../../../domain/market.js";
import { type Alert, isReached, type Level } from "./alert.js";

/** What set an alert off. */
export type Trigger =
  | { type: "level"; level: Level }
  | { type: "move"; change: number }
  | { type: "extreme"; end: "high" | "low"; price: number }
  | { type: "earnings"; date: IsoDate; isConfirmed: boolean }
  | { type: "stop" | "target"; level: Level };

/** So that a move of exactly the size asked for is not lost to rounding. */
const ROUNDING = 1e-9;

/** What the price sets off, if it can be trusted. A move or an extreme fires once for each trading day. */
export function priceTrigger(
  { condition, firedFor = "" }: Pick<Alert, "condition" | "firedFor">,
  quote: Quote,
): Trigger | undefined {
  const { price, dayChange: change } = quote;
  switch (condition.type) {
    case "level":
      return isReached(condition, price) ? { type: "level", level: condition } : undefined;
    case "verdict": {
      const type = (["stop", "target"] as const).find((each) => condition[each] && isReached(condition[each], price));
      const level = type && condition[type];
      return level && { type, level };
    }
    case "move": {
      if (change === undefined || quote.date <= firedFor) return undefined;
      const size = { up: change, down: -change, either: Math.abs(change) }[condition.direction ?? "either"];
      return size + ROUNDING >= condition.size ? { type: "move", change } : undefined;
    }
    case "extreme":
      return quote.date > firedFor ? newExtreme(condition.end, quote) : undefined;
    case "earnings":
      return undefined;
  }
}

/** A vendor's 52-week range may or may not include today, so reaching its end counts. */
function newExtreme(end: "high" | "low", quote: Quote): Trigger | undefined {
  const { price, dayHigh = price, dayLow = price, high52w, low52w } = quote;
  if (end === "high") {
    const high = Math.max(price, dayHigh);
    return high52w !== undefined && high >= high52w ? { type: "extreme", end, price: high } : undefined;
  }
  const low = Math.min(price, dayLow || price);
  return low52w !== undefined && low <= low52w ? { type: "extreme", end, price: low } : undefined;
}

/** Fires once for each date, in the last session before it: on Friday, for a Monday. After a holiday, on the day itself. */
export function earningsTrigger(
  { condition, firedFor = "" }: Alert,
  quote: Quote,
  today: IsoDate,
): Trigger | undefined {
  const { nextEarnings: date, nextEarningsConfirmed: isConfirmed = false } = quote;
  if (condition.type !== "earnings" || !date || date <= firedFor || date < today) return undefined;
  return quote.date >= weekdayBefore(date) || date === today ? { type: "earnings", date, isConfirmed } : undefined;
}

export function weekdayBefore(date: IsoDate): IsoDate {
  const daysBack = [2, 3][new Date(date).getUTCDay()] ?? 1;
  return addDays(date, -daysBack);
}
