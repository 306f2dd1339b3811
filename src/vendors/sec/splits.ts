import type { IsoDate } from "../../domain/dates.js";
import { PER_SHARE_LINES, SHARE_COUNT_LINES } from "../accounts/periods.js";
import { type Figure, groupedBy } from "./figures.js";

/** Below this, rounding to the cent hides a split. */
const LEAST_TELLING_EPS = 0.1;
const FRACTIONAL_SPLITS = [5 / 4, 4 / 3, 3 / 2, 5 / 2];
const SPLIT_TOLERANCE = 0.05;

/**
 * Puts figures per share, and share counts, on the basis of the newest filing. A filing restates only the periods that
 * it shows, so older ones would stay as they were before a split.
 */
export function adjustedForSplits(figures: Figure[]): Figure[] {
  const basisOf = shareBasisByFiling(figures);
  const newestBasis = [...basisOf.values()].at(-1) ?? 1;
  return figures.map((figure) => {
    const ratio = newestBasis / (basisOf.get(figure.filed) ?? newestBasis);
    if (ratio === 1) return figure;
    if (PER_SHARE_LINES.some((line) => line === figure.concept)) return { ...figure, val: figure.val / ratio };
    return SHARE_COUNT_LINES.some((line) => line === figure.concept) ? { ...figure, val: figure.val * ratio } : figure;
  });
}

/**
 * How many shares each share of the first filing had become by each later one, oldest first. A split shows as a change
 * in the number of shares that profit and EPS imply for a period that was reported before.
 */
function shareBasisByFiling(figures: Figure[]): Map<IsoDate, number> {
  const filings = [...groupedBy(figures, ({ filed }) => filed)].sort(([a], [b]) => a.localeCompare(b));
  const originalShares = new Map<string, number>();
  const basisOf = new Map<IsoDate, number>();
  let basis = 1;
  for (const [filed, ofFiling] of filings) {
    const implied = impliedShares(ofFiling);
    const [change = 1] = implied.flatMap(({ period, shares }) => {
      const original = originalShares.get(period);
      return original ? [shares / (original * basis)] : [];
    });
    basis *= nearestSplit(change);
    basisOf.set(filed, basis);
    for (const { period, shares } of implied) originalShares.set(period, shares / basis);
  }
  return basisOf;
}

/** The most precise first. */
function impliedShares(ofFiling: Figure[]): { period: string; shares: number }[] {
  return ofFiling
    .filter(({ concept, val }) => concept === "dilutedEps" && Math.abs(val) >= LEAST_TELLING_EPS)
    .sort((a, b) => Math.abs(b.val) - Math.abs(a.val))
    .flatMap(({ start, end, val: eps }) => {
      const profit = ofFiling.find((each) => each.concept === "netIncome" && each.start === start && each.end === end);
      return profit && profit.val / eps > 0 ? [{ period: `${start} ${end}`, shares: profit.val / eps }] : [];
    });
}

/** The usual split ratio that a change is close to, or 1 if there is none. */
function nearestSplit(change: number): number {
  if (change < 1) return 1 / nearestSplit(1 / change);
  return (
    [Math.round(change), ...FRACTIONAL_SPLITS].find((ratio) => Math.abs(change / ratio - 1) < SPLIT_TOLERANCE) ?? 1
  );
}
