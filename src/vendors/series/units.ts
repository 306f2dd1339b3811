import { addFlaw, type Bar, fold, isPrice, isShare, type Series, scalePrices } from "./series.js";

/** London, Johannesburg and Tel Aviv quote most listings in hundredths. */
const QUOTED_IN_HUNDREDTHS = new Set(["GBP", "ZAR", "ILS"]);

/** 100, give or take a very large move on the same day. */
export function isHundredfold(step: number): boolean {
  return fold(fold(step) / 100) < 1.42;
}

/** Puts right a history that mixes pence and pounds. */
export function repairUnits(series: Series): void {
  if (!isShare(series) || !QUOTED_IN_HUNDREDTHS.has(series.currency)) return;
  const repaired: Bar[] = [];
  let next = lastPriceOf(series);
  let nextAdjusted = next;
  for (const bar of series.bars.toReversed()) {
    const [scale, adjustedScale] = [scaleTo(next, bar.close), scaleTo(nextAdjusted, bar.adjClose)];
    scalePrices(bar, scale);
    bar.adjClose *= adjustedScale;
    if (scale !== 1 || adjustedScale !== 1) repaired.push(bar);
    next = bar.close;
    if (isPrice(bar.adjClose)) nextAdjusted = bar.adjClose;
  }
  const { symbol } = series.instrument;
  addFlaw(
    series,
    repaired.reverse(),
    (when) => `Some ${symbol} prices ${when} were 100 times too high or too low, and were corrected.`,
  );
}

/** A quote declares its unit. With none, the prices were taken to be pence, so any in pounds are now too small. */
function lastPriceOf({ latest, bars }: Series): number {
  if (latest) return latest.price;
  let [level, highestLevel] = [1, 1];
  for (const [row, { close }] of bars.entries()) {
    level /= scaleTo(bars[row - 1]?.close ?? close, close);
    highestLevel = Math.max(highestLevel, level);
  }
  return (bars.at(-1)?.close ?? 0) * (highestLevel > 10 * level ? 100 : 1);
}

/** What brings `price` into the unit of `other`: 100, 0.01 or 1. */
function scaleTo(other: number, price: number): number {
  if (!isPrice(price) || !isHundredfold(other / price)) return 1;
  return other > price ? 100 : 0.01;
}
