import { daysBetween } from "../../domain/dates.js";
import { addFlaw, type Bar, fold, rowsOfSteps, type Series, scalePrices, stepInto } from "./series.js";

/** A price that is five times off can look like four, after the day's own move. */
const SPIKE = 4;
/** How far the prices on either side of a spike may be from each other. */
const SAME_LEVEL = 1.6;
/** How near to a power of ten a step must be to count as a slipped decimal point. */
const DECIMAL_TOLERANCE = 1.15;
/** A share can really rise fivefold and be back in days, so several bars are left out only if further off than this. */
const IMPOSSIBLE = 20;
const MAX_JUNK_BARS = 10;
/** A close this far from the quote of the same day is wrong, if the day before sides with the quote. */
const QUOTE_TOLERANCE = 1.25;
const MAX_QUOTE_AGE_DAYS = 5;

/** Corrects or leaves out prices that leave their level and come back to it. A real crash or jump does not come back. */
export function repairSpikes(series: Series): void {
  if (isNearZeroYield(series)) return;
  const { bars } = series;
  const junk = new Set<Bar>();
  const steps = rowsOfSteps(bars, SPIKE);
  for (let nth = 0; nth < steps.length; nth++) {
    const [start = 0, end] = [steps[nth], steps[nth + 1]];
    if (end !== undefined && repairStretch(series, start, end, junk)) nth++;
    else if (start === 1 && bars.length > 2) leaveOut(series, bars.slice(0, 1), junk);
  }
  series.bars = bars.filter((bar) => !junk.has(bar));
  repairLastBars(series);
}

/** A yield near zero really does change tenfold from day to day. */
function isNearZeroYield({ instrument, bars }: Series): boolean {
  return instrument.type === "index" && bars.some(({ close }) => close < 0.1);
}

/** Whether the bars from `start` up to `end` were a spike. */
function repairStretch(series: Series, start: number, end: number, junk: Set<Bar>): boolean {
  const { bars, instrument } = series;
  const [away, back] = [stepInto(bars, start), stepInto(bars, end)];
  const stretch = bars.slice(start, end);
  const power = 10 ** Math.round(Math.log10(away));
  if (fold(away / power) < DECIMAL_TOLERANCE && fold(back * power) < DECIMAL_TOLERANCE) {
    const isAdjustedOff = fold(stepInto(bars, start, "adjClose")) >= SPIKE;
    for (const bar of stretch) {
      scalePrices(bar, 1 / power);
      if (isAdjustedOff) bar.adjClose /= power;
    }
    const error = `${Math.round(fold(power))} times too ${power > 1 ? "high" : "low"}`;
    addFlaw(series, stretch, (when) => `${instrument.symbol} prices ${when} were ${error}, and were corrected.`);
    return true;
  }
  const isShort = stretch.length === 1 || (stretch.length <= MAX_JUNK_BARS && fold(away) >= IMPOSSIBLE);
  const comesBack = fold((bars[end]?.close ?? 0) / (bars[start - 1]?.close ?? 0)) < SAME_LEVEL;
  if (isShort && comesBack) leaveOut(series, stretch, junk);
  return isShort && comesBack;
}

function leaveOut(series: Series, stretch: Bar[], junk: Set<Bar>): void {
  for (const bar of stretch) junk.add(bar);
  const { symbol } = series.instrument;
  addFlaw(series, stretch, (when) => `${symbol} prices ${when} were far from those around them, and were left out.`);
}

/** The last bars have no later one to come back to, so the vendor's own quote stands in for it. */
function repairLastBars(series: Series): void {
  const { bars, latest, instrument } = series;
  const last = bars.at(-1);
  if (!latest || !last || last.date > latest.date || daysBetween(last.date, latest.date) > MAX_QUOTE_AGE_DAYS) return;
  const tolerance = last.date === latest.date ? QUOTE_TOLERANCE : SPIKE;
  const start = bars.findLastIndex(({ close }) => fold(close / latest.price) < tolerance) + 1;
  const isAbrupt = fold(stepInto(bars, start)) >= (start === bars.length - 1 ? tolerance : SPIKE);
  if (!isAbrupt || bars.length - start > MAX_JUNK_BARS) return;

  const { date, price } = latest;
  const junk = bars.splice(start);
  bars.push({ date, open: 0, high: price, low: price, close: price, adjClose: Number.NaN, volume: 0 });
  addFlaw(
    series,
    junk,
    (when) => `${instrument.symbol} prices ${when} were far from its quote, which is used instead.`,
  );
}
