import type { SKRSContext2D } from "@napi-rs/canvas";
import type { Chart as Plot } from "chart.js";
import type { ChartMark } from "../../domain/chart.js";
import type { Point } from "./datasets.js";
import { BACKGROUND, MARK_COLOURS } from "./theme.js";

/** With more marks than this, large ones would hide the line. */
const FEW_MARKS = 24;
const RADIUS = { few: 15, many: 9 };

export function pixelOf({ scales }: Plot, { x, y }: Point): Point {
  return { x: scales.x?.getPixelForValue(x) ?? 0, y: scales.y?.getPixelForValue(y) ?? 0 };
}

/** A purchase points up at the line from below, and a sale down at it from above, so neither hides the other. */
export function drawMarks(context: SKRSContext2D, plot: Plot, marks: ChartMark[], line: Point[]): void {
  const radius = marks.length > FEW_MARKS ? RADIUS.many : RADIUS.few;
  for (const { date, side } of marks) {
    const onLine = pointAt(line, Date.parse(date));
    if (!onLine) continue;
    const { x, y } = pixelOf(plot, onLine);
    drawMark(context, side, { x, y: y + (side === "buy" ? 1 : -1) * (radius + 3) }, radius);
  }
}

export function drawMark(context: SKRSContext2D, side: ChartMark["side"], { x, y }: Point, radius: number): void {
  const tip = side === "buy" ? -radius : radius;
  context.beginPath();
  context.moveTo(x, y + tip);
  context.lineTo(x - radius, y - 0.8 * tip);
  context.lineTo(x + radius, y - 0.8 * tip);
  context.closePath();
  context.strokeStyle = BACKGROUND;
  context.lineWidth = 3;
  context.stroke();
  context.fillStyle = MARK_COLOURS[side];
  context.fill();
}

/** A long line is thinned, so a date may fall between its points. */
function pointAt(line: Point[], x: number): Point | undefined {
  const at = line.findIndex((point) => point.x >= x);
  const [before, after] = [line[at - 1], line[at]];
  if (after?.x === x) return after;
  return before && after && { x, y: before.y + ((after.y - before.y) * (x - before.x)) / (after.x - before.x) };
}
