import { formatDate } from "../../domain/format.js";
import { type Bar, fold, isPrice, type Series, stepInto } from "./series.js";

/** How far the adjusted close may slip behind the close in a day: a share of it, and rounding to a cent. */
const SLIP = { share: 0.004, rounding: 0.011 };
/** A dividend removes a jump from the adjusted close, and never adds one of this size. */
const ADDED_JUMP = 1.1;
/** A close that jumps this much more than its adjusted close has an unlisted split, which the adjustment allows for. */
const SPLIT_IN_CLOSE = 1.4;

/**
 * Holds the adjusted close to the close. Their ratio may only rise, at each dividend. Where it does anything else it is
 * rebuilt from the dividends or, if those are not known, the earlier prices are left without any.
 */
export function repairAdjustment(series: Series): void {
  const { bars, instrument } = series;
  if (series.adjustment !== "total" || !bars.some(({ adjClose }) => isPrice(adjClose))) {
    for (const bar of bars) bar.adjClose = bar.close;
    if (series.adjustment === "total") series.adjustment = "splits";
    return;
  }
  forgetLoneSlips(bars);
  const known = bars.filter(({ adjClose }) => Number.isFinite(adjClose) && adjClose !== 0);
  const lastBroken = known.findLast((_, row) => isBroken(known, row));
  if (!lastBroken) {
    fillMissing(series);
    return;
  }
  const broken = series.dividends ? bars : bars.filter(({ date }) => date <= lastBroken.date);
  for (const bar of broken) bar.adjClose = Number.NaN;
  fillMissing(series);
  const remedy = series.dividends ? "they were rebuilt from its dividends" : "its dividends until then are left out";
  const text = `${instrument.symbol} adjusted prices made no sense up to ${formatDate(lastBroken.date)}, so ${remedy}.`;
  series.flaws.push({ from: bars[0]?.date ?? lastBroken.date, to: lastBroken.date, text });
}

function factorOf({ adjClose, close }: Bar): number {
  return adjClose / close;
}

/** One adjusted close that is out of line with both of its neighbours says nothing against the rest. */
function forgetLoneSlips(bars: Bar[]): void {
  for (let row = 1; row < bars.length - 1; row++) {
    const [before, bar, after] = [bars[row - 1], bars[row], bars[row + 1]];
    if (!before || !bar || !after || fold(factorOf(after) / factorOf(before)) > 1.02) continue;
    if (bar.adjClose < 0 || fold(factorOf(bar) / factorOf(before)) > ADDED_JUMP) bar.adjClose = Number.NaN;
  }
}

function isBroken(bars: Bar[], row: number): boolean {
  const adjClose = bars[row]?.adjClose ?? 0;
  if (adjClose < 0) return true;
  const [step, adjustedStep] = [stepInto(bars, row), stepInto(bars, row, "adjClose")];
  if (fold(adjustedStep) > ADDED_JUMP * fold(step)) return true;
  const hasSlipped = adjustedStep / step < 1 - SLIP.share - SLIP.rounding / adjClose;
  return hasSlipped && fold(step) < SPLIT_IN_CLOSE * fold(adjustedStep);
}

/** Works back from the next known adjusted close, through any dividends. The last bars take the latest known ratio. */
function fillMissing({ bars, dividends = [] }: Series): void {
  const lastKnown = bars.findLast(({ adjClose }) => isPrice(adjClose));
  let factor = lastKnown ? factorOf(lastKnown) : 1;
  let unpaid = dividends.findLastIndex(({ date }) => date <= (lastKnown ?? bars.at(-1) ?? { date: "" }).date);
  for (const bar of bars.toReversed()) {
    for (; (dividends[unpaid]?.date ?? "") > bar.date; unpaid--) {
      const paid = (dividends[unpaid]?.amount ?? 0) / bar.close;
      if (paid < 1) factor *= 1 - paid;
    }
    if (isPrice(bar.adjClose)) factor = factorOf(bar);
    else bar.adjClose = bar.close * factor;
  }
}
