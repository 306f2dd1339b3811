import type { SKRSContext2D } from "@napi-rs/canvas";
import type { Chart as Plot } from "chart.js";
import type { Dataset, Point } from "./datasets.js";
import { pixelOf } from "./marks.js";
import { drawDot } from "./points.js";
import { BAND_INK, cssFont, TEXT_FONT } from "./theme.js";
import { type Units, valueLabel } from "./value-labels.js";

const GAP = 30;
const ROW_HEIGHT = TEXT_FONT.size + 1;

/** The last value of a line or of a band's edge, written to the right of the plot. */
export interface EndLabel extends Point {
  text: string;
  colour: string;
  hasDot: boolean;
}

/** Only lines that reach the right edge get one, which rules out those that a fan continues. */
export function endLabelsOf(datasets: Dataset[], dates: { min: number; max: number }, units: Units): EndLabel[] {
  const hasFan = datasets.some(({ fill }) => fill);
  const nearEdge = dates.max - (hasFan ? 0 : 0.03 * (dates.max - dates.min));
  const ends = datasets
    .flatMap(({ data, borderColor, borderWidth }) => {
      const isLine = borderWidth !== 0;
      return data.slice(-1).map((point) => ({ ...point, colour: isLine ? borderColor : BAND_INK, hasDot: isLine }));
    })
    .filter(({ x }) => x >= nearEdge);
  const largest = Math.max(...ends.map(({ y }) => Math.abs(y)));
  return ends.map((end) => ({ ...end, text: valueLabel(end.y, largest, units) }));
}

export function widthOfEndLabels(context: SKRSContext2D, labels: EndLabel[]): number {
  context.font = cssFont(TEXT_FONT);
  return Math.max(0, ...labels.map(({ text }) => GAP / 2 + context.measureText(text).width));
}

/** Each stands level with its line's end. One that had to give way is joined to it by a short stroke. */
export function drawEndLabels(context: SKRSContext2D, plot: Plot, labels: EndLabel[]): void {
  const { top, bottom, right } = plot.chartArea;
  const placed = labels.map((label) => ({ ...label, ...pixelOf(plot, label) })).sort((a, b) => a.y - b.y);
  const rows = spreadApart(
    placed.map(({ y }) => y),
    { top, bottom: bottom - ROW_HEIGHT / 4, rowHeight: ROW_HEIGHT },
  );
  context.font = cssFont(TEXT_FONT);
  context.textAlign = "left";
  context.textBaseline = "middle";
  context.lineWidth = 2;
  for (const [nth, { x, y, text, colour, hasDot }] of placed.entries()) {
    const row = rows[nth] ?? y;
    if (!hasDot || Math.abs(row - y) > 2) {
      context.strokeStyle = colour;
      context.beginPath();
      context.moveTo(x, y);
      context.lineTo(right + GAP - 5, row);
      context.stroke();
    }
    if (hasDot) drawDot(context, { x, y }, colour);
    context.fillStyle = colour;
    context.fillText(text, right + GAP, row);
  }
}

/** Moves sorted rows as little as will keep them apart: those that would overlap are stacked around their mean. */
export function spreadApart(
  wanted: readonly number[],
  { top, bottom, rowHeight }: { top: number; bottom: number; rowHeight: number },
): number[] {
  const stacks: { count: number; sum: number }[] = [];
  const firstRowOf = ({ count, sum }: (typeof stacks)[number]): number => {
    const height = (count - 1) * rowHeight;
    return Math.min(bottom - height, Math.max(top, sum / count - height / 2));
  };
  for (const row of wanted) {
    let stack = { count: 1, sum: row };
    for (let above = stacks.at(-1); above; above = stacks.at(-1)) {
      if (firstRowOf(above) + above.count * rowHeight <= firstRowOf(stack)) break;
      stack = { count: above.count + stack.count, sum: above.sum + stack.sum };
      stacks.pop();
    }
    stacks.push(stack);
  }
  return stacks.flatMap((stack) =>
    Array.from({ length: stack.count }, (_, nth) => firstRowOf(stack) + nth * rowHeight),
  );
}
