import type { IsoDate } from "../../domain/dates.js";
import { formatDate } from "../../domain/format.js";
import type { PriceFlaw, PriceHistory } from "../../domain/market.js";

export interface Bar {
  date: IsoDate;
  open: number;
  high: number;
  low: number;
  close: number;
  adjClose: number;
  volume: number;
}

/** A history while it is checked. Each repair changes `bars` in place and adds to `flaws`. */
export interface Series extends Omit<PriceHistory, keyof Bar | "dates"> {
  bars: Bar[];
  flaws: PriceFlaw[];
}

export function isPrice(value: number): boolean {
  return value > 0 && Number.isFinite(value);
}

/** The size of a ratio, whichever way it points: 2 for both a doubling and a halving. */
export function fold(ratio: number): number {
  return Math.max(ratio, 1 / ratio);
}

/** A bar's price over the one before it; 1 for the first bar and past the last. */
export function stepInto(bars: readonly Bar[], row: number, column: "close" | "adjClose" = "close"): number {
  const [before, bar] = [bars[row - 1], bars[row]];
  return before && bar ? bar[column] / before[column] : 1;
}

/** The rows whose close is at least `size` times the one before, or that many times smaller. */
export function rowsOfSteps(bars: readonly Bar[], size: number): number[] {
  const rows: number[] = [];
  for (let row = 1; row < bars.length; row++) if (fold(stepInto(bars, row)) >= size) rows.push(row);
  return rows;
}

/** Leaves the adjusted close alone: a vendor often has that right when the rest is wrong. */
export function scalePrices(bar: Bar, factor: number): void {
  bar.open *= factor;
  bar.high *= factor;
  bar.low *= factor;
  bar.close *= factor;
}

/** `describe` is given "on 5 Mar 2024", or "from 5 Mar 2024 to 7 Mar 2024". */
export function addFlaw(series: Series, bars: readonly { date: IsoDate }[], describe: (when: string) => string): void {
  const [from, to] = [bars[0]?.date, bars.at(-1)?.date];
  if (!from || !to) return;
  const when = from === to ? `on ${formatDate(from)}` : `from ${formatDate(from)} to ${formatDate(to)}`;
  series.flaws.push({ from, to, text: describe(when) });
}

export function isShare({ instrument }: Series): boolean {
  return instrument.type === "equity" || instrument.type === "fund";
}
