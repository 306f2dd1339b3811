import { type IsoDate, indexOnOrBefore } from "../../domain/dates.js";
import type { PriceHistory } from "../../domain/market.js";

/** A 5-for-4 split, the smallest in common use, takes a fifth off the price; a 2-for-3 reverse split adds a half. */
const SPLIT_LIKE = { fall: 0.83, rise: 1.45 };
const NEVER_SPLIT = new Set(["index", "crypto", "currency", "future"]);

/** A day that no sum may be carried across. */
export interface Break {
  cause: "split" | "no-price";
  date: IsoDate;
}

/** The close that a buyer saw on the day, before it was adjusted for later splits. */
export function tradedPrice({ adjustment, dates, close, splits }: PriceHistory, bar: number): number {
  let price = close[bar] ?? Number.NaN;
  if (adjustment === "none") return price;
  for (const split of splits) if (split.date > (dates[bar] ?? "")) price *= split.ratio;
  return price;
}

/** The splits that a holder from the close of `from` to the close of `to` went through. */
export function splitsBetween({ splits }: PriceHistory, from: IsoDate, to: IsoDate): PriceHistory["splits"] {
  return splits.filter(({ date }) => date > from && date <= to);
}

export function mayHideSplits({ adjustment, instrument }: PriceHistory): boolean {
  return adjustment === "none" && !NEVER_SPLIT.has(instrument.type);
}

/** The latest break up to `end`: a price of zero or less, or what may be a split in prices that ignore splits. */
export function lastBreak(history: PriceHistory, end: IsoDate): Break | undefined {
  const { dates, close, adjClose, splits } = history;
  const isUnadjusted = mayHideSplits(history);
  for (let bar = indexOnOrBefore(dates, end); bar >= 0; bar--) {
    const price = close[bar] ?? 0;
    if (!(price > 0 && (adjClose[bar] ?? 0) > 0)) return { cause: "no-price", date: dates[bar] ?? end };
    if (!isUnadjusted) continue;
    const step = price / (close[bar - 1] ?? price);
    const date = dates[bar] ?? end;
    if (step < SPLIT_LIKE.fall || step > SPLIT_LIKE.rise || splits.some((split) => split.date === date)) {
      return { cause: "split", date };
    }
  }
  return undefined;
}
