import type { Chart, ChartLine } from "../../domain/chart.js";
import { DAY_MS, dayOf } from "../../domain/dates.js";
import { formatDate } from "../../domain/format.js";
import { tickLabels, type Units } from "./value-labels.js";

/** More labels than these crowd a phone. */
const MAX_DATE_TICKS = 5;
const MAX_VALUE_TICKS = 7;

/** Past this multiple, a linear scale flattens most of a line into the floor. */
const LOG_FROM_MULTIPLE = 25;
/** And past this one between two lines, it flattens the lower. */
const DWARFING_MULTIPLE = 6;
/** The room above and below the values, as a share of their range. */
const MARGIN_SHARE = 0.06;

const DAY_STEPS = [1, 2, 3, 7, 14];
const MONTH_STEPS = [1, 2, 3, 6, 12, 24, 36, 60, 120, 240, 600, 1200];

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

export function valueAxis(chart: Chart): Axis & { isLog: boolean } {
  const { lines, fan, points = [] } = chart;
  const edges = fan?.bands.flatMap(({ low, high }) => [...low, ...high]) ?? [];
  const [low, high] = extent([...lines.flatMap(({ values }) => values), ...edges, ...points.map(({ value }) => value)]);
  const isLog = low > 0 && chart.unit !== "percent" && wouldFlatten(lines, low, high);
  // A labelled point needs room for its label.
  const margin = points.length > 0 ? 2.5 * MARGIN_SHARE : MARGIN_SHARE;
  const { min, max, values } = isLog ? logScale(low, high, margin) : linearScale(low, high, margin);
  return { min, max, isLog, ticks: tickLabels(values, isLog, chart) };
}

/** Bars stand on zero, with room beyond the longest for its label. */
export function barAxis(values: readonly number[], units: Units): Axis {
  const [low, high] = extent(values);
  const scale = linearScale(Math.min(0, low), Math.max(0, high), 2 * MARGIN_SHARE);
  return { min: scale.min, max: scale.max, ticks: tickLabels(scale.values, false, units) };
}

function wouldFlatten(lines: ChartLine[], low: number, high: number): boolean {
  // Regular saving starts small whatever the market does, so its growth is measured from all that was paid in.
  const base = lines.find(({ role }) => role === "paid-in")?.values.at(-1) ?? low;
  const tops = lines
    .filter(({ role }) => role !== "paid-in")
    .map(({ values }) => Math.max(...values.filter(Number.isFinite)));
  return (
    high / base > LOG_FROM_MULTIPLE || Math.max(...tops) > DWARFING_MULTIPLE * Math.min(...tops.filter(Number.isFinite))
  );
}

interface Scale {
  min: number;
  max: number;
  values: number[];
}

function linearScale(low: number, high: number, marginShare: number): Scale {
  const isFlat = high - low <= 1e-6 * Math.abs(high);
  const margin = marginShare * (isFlat ? Math.abs(high) || 1 : high - low);
  const [min, max] = [low >= 0 ? Math.max(0, low - margin) : low - margin, high + margin];
  const unit = 10 ** Math.floor(Math.log10((max - min) / MAX_VALUE_TICKS));
  const choices = [1, 2, 2.5, 5].map((step) => multiples(min, max, step * unit));
  return { min, max, values: choices.find(isFewEnough) ?? multiples(min, max, 10 * unit) };
}

function logScale(low: number, high: number, marginShare: number): Scale {
  const margin = (high / low) ** (0.7 * marginShare);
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
