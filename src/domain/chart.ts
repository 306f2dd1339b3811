import type { IsoDate } from "./dates.js";

export interface ChartLine {
  label: string;
  /** Decides the colour and stroke. There may be up to ten subjects. */
  role: "subject" | "benchmark" | "paid-in";
  dates: IsoDate[];
  values: number[];
}

/** Ranges that open from the last price. Each band has one `low` and one `high` for each date. */
export interface ChartFan {
  dates: IsoDate[];
  bands: { coverage: number; low: number[]; high: number[] }[];
}

/** Figures by period or by name. Each series has one value for each category, or `null` where there is none. */
export interface ChartBars {
  /** Left to right, and short: "FY22", "Q3 ’24", "AAPL". */
  categories: string[];
  series: { label: string; values: (number | null)[] }[];
}

/** A trade, marked on the first line at its date. */
export interface ChartMark {
  date: IsoDate;
  side: "buy" | "sell";
}

/** A dot with its value written beside it, after `label` if there is one: "High $199". */
export interface ChartPoint {
  date: IsoDate;
  value: number;
  label?: string;
}

export interface Chart {
  title: string;
  subtitle: string;
  /** Absent when the values are not money. */
  currency?: string;
  /** With `percent` the values are fractions, so 0.25 is written as 25%. */
  unit?: "percent";
  /** Empty in a bar chart. */
  lines: ChartLine[];
  fan?: ChartFan;
  bars?: ChartBars;
  marks?: ChartMark[];
  points?: ChartPoint[];
}

/** More points than this cannot be told apart on a phone, and each costs time to store and draw. */
const MAX_POINTS = 360;

/** Keeps the ends of a long line and the extremes of each stretch, so its peak and its worst fall survive. */
export function thinLine(line: ChartLine): ChartLine {
  const { dates, values } = line;
  if (values.length <= MAX_POINTS) return line;
  const stretch = Math.ceil((2 * values.length) / MAX_POINTS);
  const kept = new Set([0, values.length - 1]);
  for (let from = 0; from < values.length; from += stretch) {
    const part = values.slice(from, from + stretch);
    kept.add(from + part.indexOf(Math.min(...part))).add(from + part.indexOf(Math.max(...part)));
  }
  return { ...line, dates: dates.filter((_, i) => kept.has(i)), values: values.filter((_, i) => kept.has(i)) };
}
