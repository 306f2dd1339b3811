import { formatDate } from "../../domain/format.js";
import type { PriceHistory } from "../../domain/market.js";
import { hasQuotedHundredths } from "./fields.js";

/** 100, give or take a very large move on the same day. */
const [LEAST_STEP, GREATEST_STEP] = [70, 140];

/** What brings `price` into the unit of `next`: 100, 0.01 or 1. */
function scaleTo(next: number, price: number): number {
  const step = next > price ? next / price : price / next;
  if (step < LEAST_STEP || step > GREATEST_STEP) return 1;
  return next > price ? 100 : 0.01;
}

function inUnitOf(latest: number, prices: number[]): number[] {
  const repaired = [...prices];
  let next = latest;
  for (let row = prices.length - 1; row >= 0; row--) {
    const price = prices[row] ?? next;
    next = price * scaleTo(next, price);
    repaired[row] = next;
  }
  return repaired;
}

/**
 * Yahoo sometimes mixes pence and pounds in one history; the latest quote, whose unit it declares, puts that right.
 * In other currencies such a step in a share's price is a missed split or a slip, and what lies before it is left out.
 */
export function withoutUnitSteps(history: PriceHistory, latestQuote?: number): PriceHistory {
  const { instrument, currency, dates, close, adjClose, high, low, notes } = history;
  if (instrument.type !== "equity" && instrument.type !== "fund") return history;
  const canRepair = hasQuotedHundredths(currency);
  const latest = (canRepair && latestQuote) || (close.at(-1) ?? 0);
  const lastStepIn = (prices: number[]): number =>
    prices.findLastIndex((price, row) => scaleTo(prices[row + 1] ?? latest, price) !== 1);
  const step = Math.max(lastStepIn(close), lastStepIn(adjClose));
  if (step < 0) return history;

  if (canRepair) {
    const repaired = inUnitOf(latest, close);
    const besideClose = (price: number, row: number): number => price * scaleTo(repaired[row] ?? price, price);
    return {
      ...history,
      close: repaired,
      adjClose: inUnitOf(latest, adjClose),
      high: high.map(besideClose),
      low: low.map(besideClose),
      notes: [...notes, "Some prices were 100 times too high or too low, and were put right."],
    };
  }
  const from = Math.min(step + 1, dates.length - 1);
  return {
    ...history,
    dates: dates.slice(from),
    close: close.slice(from),
    adjClose: adjClose.slice(from),
    high: high.slice(from),
    low: low.slice(from),
    notes: [...notes, `Prices before ${formatDate(dates[from] ?? "")} are left out: they jump 100-fold there.`],
  };
}
