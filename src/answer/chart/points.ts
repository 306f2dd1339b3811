import type { SKRSContext2D } from "@napi-rs/canvas";
import type { Chart as Plot } from "chart.js";
import type { Chart, ChartPoint } from "../../domain/chart.js";
import type { Dataset, Point } from "./datasets.js";
import { pixelOf } from "./marks.js";
import { BACKGROUND, cssFont, INK, LABEL_FONT } from "./theme.js";
import { valueLabel } from "./value-labels.js";

const DOT_RADIUS = 8;
const GAP = 14;

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function drawDot(context: SKRSContext2D, { x, y }: Point, colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, DOT_RADIUS, 0, 2 * Math.PI);
  context.fill();
}

/** Each label goes on whichever side of its dot covers least of the lines. */
export function drawPoints(context: SKRSContext2D, plot: Plot, chart: Chart, datasets: Dataset[]): void {
  const points = [...(chart.points ?? []), ...fanOrigin(chart)];
  if (points.length === 0) return;
  const largest = Math.max(...points.map(({ value }) => Math.abs(value)));
  const taken = datasets.flatMap(({ data }) => data.map((point) => pixelOf(plot, point)));
  context.font = cssFont(LABEL_FONT);
  context.textAlign = "left";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  for (const { date, value, label } of points) {
    const dot = pixelOf(plot, { x: Date.parse(date), y: value });
    const text = [label, valueLabel(value, largest, chart)].filter(Boolean).join(" ");
    const covered = (box: Box): number => taken.filter((point) => isInside(point, box)).length;
    const box = placesAround(dot, context.measureText(text).width, plot).reduce((a, b) =>
      covered(b) < covered(a) ? b : a,
    );
    const middle = box.top + box.height / 2;
    drawDot(context, dot, INK);
    context.strokeStyle = BACKGROUND;
    context.lineWidth = 8;
    context.strokeText(text, box.left, middle);
    context.fillText(text, box.left, middle);
    for (let x = box.left; x <= box.left + box.width; x += 2) taken.push({ x, y: middle });
  }
}

/** The price from which a fan opens. */
function fanOrigin({ fan, lines: [line] }: Chart): ChartPoint[] {
  const [date, value] = [line?.dates.at(-1), line?.values.at(-1)];
  return date && value !== undefined && date === fan?.dates[0] ? [{ date, value }] : [];
}

/** Above and below, near and further off, centred and to each side, all moved to lie inside the plot. */
function placesAround({ x, y }: Point, width: number, { chartArea }: Plot): Box[] {
  const height = LABEL_FONT.size;
  const tops = [GAP, 3 * GAP].flatMap((gap) => [y - gap - height, y + gap]);
  return tops.flatMap((top) =>
    [x - width / 2, x - width, x].map((left) => ({
      left: Math.max(chartArea.left, Math.min(left, chartArea.right - width)),
      top: Math.max(chartArea.top - GAP, Math.min(top, chartArea.bottom - height)),
      width,
      height,
    })),
  );
}

function isInside({ x, y }: Point, { left, top, width, height }: Box): boolean {
  return x >= left - DOT_RADIUS && x <= left + width + DOT_RADIUS && y >= top && y <= top + height;
}
