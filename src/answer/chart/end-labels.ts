import type { SKRSContext2D } from "@napi-rs/canvas";
import type { Chart as Plot } from "chart.js";
import type { Dataset, Point } from "./datasets.js";
import { cssFont, TEXT_FONT } from "./theme.js";
import { endLabel } from "./value-labels.js";

const GAP = 16;
const DOT_RADIUS = 7;
const ROW_HEIGHT = TEXT_FONT.size + 3;

/** A line's last value, written in its colour to the right of the plot. */
export interface EndLabel extends Point {
  text: string;
  colour: string;
}

/** Only lines that reach the right edge get one, which rules out those that a fan continues. */
export function endLabelsOf(datasets: Dataset[], dates: { min: number; max: number }, currency?: string): EndLabel[] {
  if (datasets.some(({ fill }) => fill)) return [];
  const nearEdge = dates.max - 0.03 * (dates.max - dates.min);
  const ends = datasets
    .flatMap(({ data, borderColor }) => data.slice(-1).map((point) => ({ ...point, colour: borderColor })))
    .filter(({ x }) => x >= nearEdge);
  const largest = Math.max(...ends.map(({ y }) => y));
  return ends.map((end) => ({ ...end, text: endLabel(end.y, largest, currency) }));
}

export function widthOfEndLabels(context: SKRSContext2D, labels: EndLabel[]): number {
  context.font = cssFont(TEXT_FONT);
  return Math.max(0, ...labels.map(({ text }) => GAP + context.measureText(text).width));
}

export function drawEndLabels(context: SKRSContext2D, plot: Plot, labels: EndLabel[]): void {
  const { scales, chartArea } = plot;
  const placed = labels
    .map((label) => ({
      ...label,
      x: scales.x?.getPixelForValue(label.x) ?? 0,
      y: scales.y?.getPixelForValue(label.y) ?? 0,
    }))
    .sort((a, b) => a.y - b.y);
  const rows = spreadApart(
    placed.map(({ y }) => y),
    chartArea.bottom - ROW_HEIGHT / 4,
  );
  context.font = cssFont(TEXT_FONT);
  context.textAlign = "left";
  context.textBaseline = "middle";
  placed.forEach(({ x, y, text, colour }, i) => {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(x, y, DOT_RADIUS, 0, 2 * Math.PI);
    context.fill();
    context.fillText(text, chartArea.right + GAP, rows[i] ?? y);
  });
}

/** Moves sorted rows down until none overlaps, then back up from the floor. */
function spreadApart(wanted: readonly number[], floor: number): number[] {
  let previous = Number.NEGATIVE_INFINITY;
  return wanted.map((y, i) => {
    previous = Math.max(y, previous + ROW_HEIGHT);
    return Math.min(previous, floor - (wanted.length - 1 - i) * ROW_HEIGHT);
  });
}
