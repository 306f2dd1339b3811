import type { Chart } from "../../domain/chart.js";
import { formatMoney, formatNumber } from "../../domain/format.js";

const SUFFIXES = ["", "k", "M", "B", "T"];

/** A chart whose values stay below this writes them in full: ¥3,400 reads better than ¥3.4k. */
const COMPACT_FROM = 10_000;

export type Units = Pick<Chart, "currency" | "unit">;

/** Evenly spaced ticks share their decimals, so that `$1.50` sits above `$1.00`. */
export function tickLabels(
  values: number[],
  isLog: boolean,
  { currency, unit }: Units,
): { value: number; label: string }[] {
  if (unit === "percent") return values.map((value) => ({ value, label: percent(value, decimalsOf(100 * value)) }));
  const isCompact = values.some((value) => Math.abs(value) >= COMPACT_FROM);
  const shared = isLog ? 0 : Math.max(...values.map(decimalsOf));
  return values.map((value) => ({
    value,
    label: isCompact ? compact(value, currency) : inFull(value, Math.max(shared, decimalsOf(value)), currency),
  }));
}

/** One value, to three or four digits. `largest` is the greatest of those written beside it. */
export function valueLabel(value: number, largest: number, { currency, unit }: Units): string {
  if (unit === "percent") return percent(value, largest >= 1 ? 0 : largest >= 0.1 ? 1 : 2);
  const rounded = Number(value.toPrecision(3));
  if (largest >= COMPACT_FROM) return compact(rounded, currency);
  if (Math.abs(value) >= 100) return inFull(value, 0, currency);
  return inFull(value, decimalsOf(rounded), currency);
}

function percent(fraction: number, decimals: number): string {
  return `${formatNumber(100 * fraction, decimals)}%`;
}

function compact(value: number, currency?: string): string {
  const thousands = Math.min(SUFFIXES.length - 1, Math.floor(Math.log10(Math.abs(value)) / 3));
  if (thousands < 1) return inFull(value, decimalsOf(value), currency);
  const scaled = value / 1000 ** thousands;
  return withSign(scaled, decimalsOf(scaled), currency) + SUFFIXES[thousands];
}

/** Money is never written to one decimal: $1.5 reads as a slip. */
function inFull(value: number, decimals: number, currency?: string): string {
  return withSign(value, currency && decimals === 1 ? 2 : decimals, currency);
}

function withSign(value: number, decimals: number, currency?: string): string {
  const sign = currency ? formatMoney(0, currency).slice(0, -1) : "";
  return formatNumber(value, decimals).replace(/\d/, (digit) => sign + digit);
}

/** How many decimals it takes to write the value, floating-point noise aside. */
function decimalsOf(value: number): number {
  const [digits = "", power] = Number(value.toPrecision(10)).toExponential().split("e");
  return Math.max(0, (digits.split(".")[1]?.length ?? 0) - Number(power));
}
