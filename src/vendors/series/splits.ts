import { indexOnOrAfter } from "../../domain/dates.js";
import { formatDate, formatNumber } from "../../domain/format.js";
import { type Bar, fold, isShare, rowsOfSteps, type Series, scalePrices, stepInto } from "./series.js";
import { isHundredfold } from "./units.js";

/** A smaller split cannot be told from an ordinary day's move. */
const VISIBLE_SPLIT = 1.2;
/** From this size a split is also known when it is applied twice, or a few rows from its listed day. */
const LARGE_SPLIT = 1.9;
const NEARBY_ROWS = [0, -1, 1, -2, 2, -3, 3];
/** Few shares really move this many times over in a day. */
const SUSPECT_STEP = 3.8;
const SPLIT_TOLERANCE = 1.015;

/** Applies each listed split that the prices still show, and undoes one that was applied twice. */
export function repairSplits(series: Series): void {
  const { bars, splits, adjustment, instrument } = series;
  if (adjustment === "none") return;
  const dates = bars.map(({ date }) => date);
  for (const { date, ratio } of splits) {
    if (fold(ratio) < VISIBLE_SPLIT) continue;
    const listedRow = indexOnOrAfter(dates, date);
    const [inClose, inAdjusted] = [stepOf(bars, listedRow, ratio, "close"), stepOf(bars, listedRow, ratio, "adjClose")];
    if (inAdjusted) for (const bar of bars.slice(0, inAdjusted.row)) bar.adjClose *= inAdjusted.factor;
    if (inClose) rescaleBefore(series, inClose.row, inClose.factor);
    if (!inClose && !inAdjusted) continue;
    const text = `${instrument.symbol} prices were not properly adjusted for the split of ${formatDate(date)}, and were corrected.`;
    series.flaws.push({ from: dates[0] ?? date, to: date, text });
  }
}

/** Where a split still shows in a column, and what to multiply the earlier prices by. */
function stepOf(
  bars: Bar[],
  listedRow: number,
  ratio: number,
  column: "close" | "adjClose",
): { row: number; factor: number } | undefined {
  const isLarge = fold(ratio) >= LARGE_SPLIT;
  for (const offset of isLarge ? NEARBY_ROWS : [0]) {
    const row = listedRow + offset;
    const step = stepInto(bars, row, column);
    // On the listed day the step need only be much nearer to the split than to no move at all.
    const tolerance = offset === 0 ? Math.cbrt(fold(ratio)) : 1.1;
    const factor = (isLarge ? [1 / ratio, ratio] : [1 / ratio]).find(
      (size) => step > 0 && fold(step / size) < tolerance,
    );
    if (factor) return { row, factor };
  }
  return undefined;
}

function rescaleBefore(series: Series, row: number, factor: number): void {
  for (const bar of series.bars.slice(0, row)) {
    scalePrices(bar, factor);
    bar.volume /= factor;
  }
}

/**
 * A step that is left after the repairs may be real, so its prices stay and the reader is told. The exception is a
 * lasting 100-fold step in a share, which is a change of unit: what lies before it is left out.
 */
export function reportSteps(series: Series): void {
  const { bars, instrument, adjustment } = series;
  const { symbol, type } = instrument;
  if (type === "index") return;
  const unitStep = isShare(series)
    ? rowsOfSteps(bars, 2).findLast((row) => isHundredfold(stepInto(bars, row)))
    : undefined;
  if (unitStep !== undefined) {
    const [from = "", to = ""] = [bars[0]?.date, bars[unitStep]?.date];
    bars.splice(0, unitStep);
    series.flaws.push({
      from,
      to,
      text: `${symbol} prices before ${formatDate(to)} are left out: they jump 100-fold there.`,
    });
  }
  // Whoever sums prices that ignore splits looks for them, more strictly than this.
  if (adjustment === "none") return;
  for (const row of rowsOfSteps(bars, LARGE_SPLIT)) {
    const step = stepInto(bars, row, "adjClose");
    const isSplitSized = isShare(series) && [2, 3].some((ratio) => fold(fold(step) / ratio) < SPLIT_TOLERANCE);
    if (fold(step) < SUSPECT_STEP && !isSplitSized) continue;
    const date = bars[row]?.date ?? "";
    const move = `${step > 1 ? "rise" : "fall"} ${formatNumber(fold(step), 1)}-fold on ${formatDate(date)}`;
    const doubt = isShare(series) ? "an unlisted split or a slip" : "a slip";
    const text = `${symbol} prices ${move}. If that is ${doubt} in the data, figures across that day are wrong.`;
    series.flaws.push({ from: date, to: date, text });
  }
}
