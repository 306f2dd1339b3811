import { addFlaw, type Bar, fold, type Series } from "./series.js";

/** Nearer to parity than this, a rate upside down cannot be told from a day's move. */
const VISIBLE_STEP = 1.05;
/** A last stretch of more rows than this sets which way up the pair is, unless the quote says otherwise. */
const SETTLED_ROWS = 20;

/** Turns back the exchange rates that came upside down: 0.88 among rates of 1.14. */
export function repairInversions(series: Series): void {
  const { bars, latest, instrument } = series;
  if (instrument.type !== "currency" && !instrument.symbol.endsWith("=X")) return;
  const stretches: Bar[][] = [];
  for (const [row, bar] of bars.entries()) {
    if (row === 0 || isInverse(bar.close, bars[row - 1]?.close ?? 0)) stretches.push([]);
    stretches.at(-1)?.push(bar);
  }
  const [before = [], last = []] = [stretches.at(-2), stretches.at(-1)];
  if (before.length === 0) return;
  const contradictsQuote = latest !== undefined && isInverse(latest.price, bars.at(-1)?.close ?? 0);
  const isLastInverted =
    last.length > SETTLED_ROWS ? contradictsQuote : contradictsQuote || before.length > last.length;
  for (const [nthFromLast, stretch] of stretches.toReversed().entries()) {
    if ((nthFromLast % 2 === 0) !== isLastInverted) continue;
    stretch.forEach(invert);
    addFlaw(series, stretch, (when) => `${instrument.symbol} rates ${when} were upside down, and were corrected.`);
  }
  // A quote that came upside down with the last rates is no check on them.
  if (isLastInverted && !contradictsQuote) series.latest = undefined;
}

function isInverse(rate: number, other: number): boolean {
  const step = fold(rate / other);
  return step >= VISIBLE_STEP && fold(rate * other) < Math.min(1.04, step ** 0.25);
}

function invert(bar: Bar): void {
  const { open, high, low, close } = bar;
  Object.assign(bar, { open: 1 / open, high: 1 / low, low: 1 / high, close: 1 / close, adjClose: 1 / close });
}
