import type { Chart } from "../../domain/chart.js";
import { DAY_MS, dayOf } from "../../domain/dates.js";
import { formatDate, formatMoney, formatNumber } from "../../domain/format.js";

/** More labels than these crowd a phone. */
const MAX_DATE_TICKS = 5;
const MAX_VALUE_TICKS = 6;

/** Past this multiple, a linear scale flattens most of a line into the floor. */
const LOG_FROM_MULTIPLE = 25;

const DAY_STEPS = [1, 2, 3, 7, 14];
const MONTH_STEPS = [1, 2, 3, 6, 12, 24, 36, 60, 120, 240, 600, 1200];
const SUFFIXES = ["", "k", "M", "B", "T"];

export interface Axis {
  min: number;
  max: number;
  ticks: { value: number; label: string }[];
}

/** Values are epoch ms. Ticks fall on whole days, months or years, whichever fit. */
export function dateAxis({ lines, fan }: Chart): Axis {
  const ends = [...lines, ...(fan ? [fan] : [])].flatMap(({ dates }) => [...dates.slice(0, 1), ...dates.slice(-1)]);
  const [first, last] = extent(ends.map(Date.parse));
  const [min, max] = first === last ? [first - DAY_MS, last + DAY_MS] : [first, last];
  const dayStep = DAY_STEPS.find((step) => (max - min) / DAY_MS < step * MAX_DATE_TICKS);
  return { min, max, ticks: dayStep ? dayTicks(min, max, dayStep) : monthTicks(min, max) };
}

function dayTicks(min: number, max: number, step: number): Axis["ticks"] {
  return sequence(min, max, step * DAY_MS).map((value) => ({ value, label: formatDate(dayOf(value)).slice(0, -5) }));
}

function monthTicks(min: number, max: number): Axis["ticks"] {
  const monthOf = (ms: number): number => 12 * new Date(ms).getUTCFullYear() + new Date(ms).getUTCMonth();
  const [first, last] = [monthOf(min - DAY_MS) + 1, monthOf(max)];
  const step = MONTH_STEPS.find((months) => multiples(first, last, months).length <= MAX_DATE_TICKS) ?? last;
  return multiples(first, last, step).map((month) => {
    const value = Date.UTC(Math.floor(month / 12), month % 12);
    const [, name, year] = formatDate(dayOf(value)).split(" ");
    return { value, label: step >= 12 ? `${year}` : `${name} ’${year?.slice(2)}` };
  });
}

export function valueAxis({ lines, fan, currency }: Chart): Axis & { isLog: boolean } {
  const edges = fan?.bands.flatMap(({ low, high }) => [...low, ...high]) ?? [];
  const [low, high] = extent([...lines.flatMap(({ values }) => values), ...edges]);
  // Regular saving starts small whatever the market does, so its growth is measured from all that was paid in.
  const base = lines.find(({ role }) => role === "paid-in")?.values.at(-1) ?? low;
  const isLog = low > 0 && high / base > LOG_FROM_MULTIPLE;
  const { min, max, values } = isLog ? logScale(low, high) : linearScale(low, high);
  return { min, max, isLog, ticks: labelTicks(values, isLog, currency) };
}

interface Scale {
  min: number;
  max: number;
  values: number[];
}

function linearScale(low: number, high: number): Scale {
  // The floor keeps a flat line, and rounding noise, from filling the plot.
  const margin = Math.max(0.06 * (high - low), 0.002 * Math.abs(high)) || 1;
  const [min, max] = [low >= 0 ? Math.max(0, low - margin) : low - margin, high + margin];
  const unit = 10 ** Math.floor(Math.log10((max - min) / MAX_VALUE_TICKS));
  const choices = [1, 2, 2.5, 5].map((step) => multiples(min, max, step * unit));
  return { min, max, values: choices.find(isFewEnough) ?? multiples(min, max, 10 * unit) };
}

function logScale(low: number, high: number): Scale {
  const margin = (high / low) ** 0.04;
  const [min, max] = [low / margin, high * margin];
  const powers = sequence(Math.floor(Math.log10(min)), Math.log10(max), 1);
  const within = (leads: number[]): number[] =>
    powers.flatMap((power) => leads.map((lead) => lead * 10 ** power)).filter((value) => value >= min && value <= max);
  const decades = within([1]);
  const stride = Math.ceil(decades.length / MAX_VALUE_TICKS);
  const values = [within([1, 2, 5]), within([1, 3])].find(isFewEnough) ?? decades.filter((_, i) => i % stride === 0);
  return { min, max, values };
}

function isFewEnough(ticks: readonly number[]): boolean {
  return ticks.length <= MAX_VALUE_TICKS;
}

/** Evenly spaced ticks share their decimals, so that `$1.50` sits above `$1.00`. */
function labelTicks(values: readonly number[], isLog: boolean, currency?: string): Axis["ticks"] {
  const decimals = isLog ? 0 : Math.max(...values.map(decimalsOf));
  return values.map((value) => ({ value, label: compactValue(value, currency, decimals) }));
}

/** `$12.5k`, with every significant digit that the value has. */
export function compactValue(value: number, currency?: string, minDecimals = 0): string {
  const size = Math.abs(value);
  const thousands = size < 1000 ? 0 : Math.min(SUFFIXES.length - 1, Math.floor(Math.log10(size) / 3));
  const scaled = size / 1000 ** thousands;
  const needed = Math.max(decimalsOf(scaled), thousands === 0 ? minDecimals : 0);
  // Money is never written to one decimal: $1.5 reads as a slip.
  const decimals = currency && thousands === 0 && needed === 1 ? 2 : needed;
  const sign = currency ? formatMoney(0, currency).slice(0, -1) : "";
  return `${value < 0 ? "−" : ""}${sign}${formatNumber(scaled, decimals)}${SUFFIXES[thousands]}`;
}

function decimalsOf(value: number): number {
  const [digits = "", power] = Number(value.toPrecision(10)).toExponential().split("e");
  return Math.max(0, (digits.split(".")[1]?.length ?? 0) - Number(power));
}

function extent(values: readonly number[]): [number, number] {
  const finite = values.filter(Number.isFinite);
  if (finite.length === 0) throw new RangeError("A chart needs at least one point.");
  return [finite.reduce((a, b) => Math.min(a, b)), finite.reduce((a, b) => Math.max(a, b))];
}

function sequence(first: number, last: number, step: number): number[] {
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, i) => first + i * step);
}

function multiples(min: number, max: number, step: number): number[] {
  return sequence(Math.ceil(min / step), max / step, 1).map((count) => count * step);
}
