import { daysBetween } from "../../domain/dates.js";
import { formatDate, formatNumber } from "../../domain/format.js";
import { TableError } from "../../tables/table.js";
import type { Bar } from "./bars.js";

const CLOSES = ["close", "adjClose"] as const;
type Close = (typeof CLOSES)[number];

/** A smaller split cannot be told from an ordinary day's move. */
const VISIBLE_SPLIT = 1.2;
/** Across a longer gap, a price may really have doubled. */
const NEIGHBOURING_DAYS = 7;
const LONGEST_SPIKE_ROWS = 5;

/** Divides earlier prices by each listed split, in each column that still shows it. Returns notes for the reader. */
export function adjustForSplits(bars: Bar[]): string[] {
  const splits = pairsOf(bars).filter(([, bar]) => bar.split !== 1);
  const visible = splits.filter(([, bar]) => fold(bar.split) >= VISIBLE_SPLIT);
  const dates = new Set<string>();
  for (const column of CLOSES) {
    const showing = visible.filter(([before, bar]) => {
      const fall = before[column] / bar[column];
      return fold(fall / bar.split) < fold(fall);
    });
    const isAsTraded = showing.length > 0 && showing.length === visible.length;
    const pending = new Set((isAsTraded ? splits : showing).map(([, bar]) => bar));
    let factor = 1;
    for (const bar of bars.toReversed()) {
      scale(bar, column, factor);
      if (column === "close") {
        bar.dividend *= factor;
        bar.volume /= factor;
      }
      if (!pending.has(bar)) continue;
      factor /= bar.split;
      dates.add(bar.date);
    }
  }
  return [...dates].sort().map((date) => `Prices before ${formatDate(date)} were adjusted for that day's split.`);
}

/** A close that steps by a split's ratio while the adjusted close does not is a split that the file did not list. */
export function inferSplits(bars: Bar[]): void {
  for (const [before, bar] of pairsOf(bars)) {
    const step = before.close / before.adjClose / (bar.close / bar.adjClose);
    const ratio = splitNear(step, 0.01);
    if (ratio && fold(step) < 60 && fold(before.adjClose / bar.adjClose) < VISIBLE_SPLIT) bar.split = ratio;
  }
}

/**
 * Refuses a lasting step that would make every sum across it wrong. Spikes, and pounds among pence, are left to the check
 * that every vendor's prices go through.
 */
export function refuseSteps(
  bars: Bar[],
  { mayHideSplits, isInHundredths }: Record<"mayHideSplits" | "isInHundredths", boolean>,
): void {
  for (const [before, bar] of pairsOf(withoutSpikes(bars))) {
    const step = before.adjClose / bar.adjClose;
    if (fold(step) < VISIBLE_SPLIT || (isInHundredths && isHundredfold(step))) continue;
    const move = `the price ${step > 1 ? "falls" : "rises"} ${formatNumber(fold(step), 1)}-fold in one row`;
    const isNextDay = daysBetween(before.date, bar.date) <= NEIGHBOURING_DAYS;
    if (isHundredfold(step) || (isNextDay && fold(step) > 100)) {
      throw new TableError(`${move}, as if its unit had changed. Use one unit throughout.`, bar.line);
    }
    const overnight = (step * bar.close) / bar.open;
    const isSplitLike = fold(step) > 2.7 || splitNear(step, 0.03) || splitNear(overnight, 0.02);
    if (mayHideSplits && isNextDay && isSplitLike) {
      const fix = "Add a Splits column with the ratio on this line, or with nothing in it if the move was real.";
      throw new TableError(`${move}, which looks like a split. ${fix}`, bar.line);
    }
  }
}

function withoutSpikes(bars: Bar[]): Bar[] {
  const kept: Bar[] = [];
  let resumesAt = 0;
  for (const [index, bar] of bars.entries()) {
    if (index < resumesAt) continue;
    const level = kept.at(-1)?.adjClose ?? bar.adjClose;
    const isNearLevel = ({ adjClose }: Bar): boolean => fold(adjClose / level) < VISIBLE_SPLIT;
    const rowsAway = isNearLevel(bar) ? 0 : bars.slice(index, index + LONGEST_SPIKE_ROWS + 1).findIndex(isNearLevel);
    if (rowsAway > 0) resumesAt = index + rowsAway;
    else kept.push(bar);
  }
  return kept;
}

/** The 3-for-2 or whole-number split, or reverse split, that is within `tolerance` of `ratio`. */
function splitNear(ratio: number, tolerance: number): number | undefined {
  const size = ratio > 1 && ratio < 1.75 ? 1.5 : Math.max(2, Math.round(fold(ratio)));
  if (fold(fold(ratio) / size) > 1 + tolerance) return undefined;
  return ratio > 1 ? size : 1 / size;
}

function isHundredfold(step: number): boolean {
  return fold(fold(step) / 100) < 1.5;
}

/** The size of a ratio, whichever way it points: 2 for both a doubling and a halving. */
function fold(ratio: number): number {
  return Math.max(ratio, 1 / ratio);
}

function scale(bar: Bar, column: Close, factor: number): void {
  const columns = column === "close" ? (["open", "high", "low", "close"] as const) : [column];
  for (const each of columns) bar[each] *= factor;
}

function pairsOf(bars: Bar[]): [before: Bar, bar: Bar][] {
  return bars.slice(1).map((bar, index) => [bars[index] ?? bar, bar]);
}
