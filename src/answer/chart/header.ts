import type { SKRSContext2D } from "@napi-rs/canvas";
import { clip } from "../../domain/format.js";
import { drawMark } from "./marks.js";
import { cssFont, INK, MARGIN, MUTED_INK, TEXT_FONT, TITLE_FONT, WIDTH } from "./theme.js";

const LINE_HEIGHT = 1.4;
const KEY_WIDTH = 30;
const KEY_GAP = 10;
const ENTRY_GAP = 30;
const MAX_LABEL_LENGTH = 26;

/** Long text shrinks to this share of its size before it is cut. */
const MIN_SHRINK = 0.8;

export interface LegendEntry {
  label: string;
  colour: string;
  key: "line" | "dashes" | "area" | "buy" | "sell";
}

export interface Header {
  title: string;
  subtitle: string;
  legend: LegendEntry[];
}

/**
 * Draws the title, subtitle and legend, and returns where they end. Chart.js's own neither fit long text to the width
 * nor tell a line from a band.
 */
export function drawHeader(context: SKRSContext2D, { title, subtitle, legend }: Header): number {
  context.textAlign = "left";
  context.textBaseline = "middle";
  context.fillStyle = INK;
  let y = drawFitted(context, title, TITLE_FONT, MARGIN / 2);
  context.fillStyle = MUTED_INK;
  if (subtitle) y = drawFitted(context, subtitle, TEXT_FONT, y);
  return legend.length > 1 ? drawLegend(context, legend, y + KEY_GAP) : y;
}

function drawFitted(context: SKRSContext2D, text: string, font: typeof TEXT_FONT, top: number): number {
  const room = WIDTH - 2 * MARGIN;
  context.font = cssFont(font);
  const shrink = Math.max(MIN_SHRINK, Math.min(1, room / context.measureText(text).width));
  context.font = cssFont({ ...font, size: Math.floor(font.size * shrink) });
  let fitted = text;
  for (let { width } = context.measureText(fitted); width > room; { width } = context.measureText(fitted)) {
    fitted = `${fitted.slice(0, Math.floor((fitted.length * room) / width) - 1).trimEnd()}…`;
  }
  const height = font.size * LINE_HEIGHT;
  context.fillText(fitted, MARGIN, top + height / 2);
  return top + height;
}

function drawLegend(context: SKRSContext2D, legend: LegendEntry[], top: number): number {
  const height = TEXT_FONT.size * LINE_HEIGHT;
  let [x, y] = [MARGIN, top + height / 2];
  context.font = cssFont(TEXT_FONT);
  // Bands stay together: on the first row beside one line, and below several.
  const firstBand = legend.findIndex(({ key }) => key === "area");
  for (const [i, entry] of legend.entries()) {
    const label = clip(entry.label, MAX_LABEL_LENGTH);
    const width = KEY_WIDTH + KEY_GAP + context.measureText(label).width;
    if (x + width > WIDTH - MARGIN || (i === firstBand && i > 1)) [x, y] = [MARGIN, y + height];
    drawKey(context, entry, x, y);
    context.fillStyle = INK;
    context.fillText(label, x + KEY_WIDTH + KEY_GAP, y);
    x += width + ENTRY_GAP;
  }
  return y + height / 2;
}

function drawKey(context: SKRSContext2D, { key, colour }: LegendEntry, x: number, y: number): void {
  if (key === "buy" || key === "sell") {
    drawMark(context, key, { x: x + KEY_WIDTH / 2, y }, KEY_WIDTH / 2);
    return;
  }
  context.strokeStyle = colour;
  context.lineWidth = { area: 26, dashes: 4, line: 8 }[key];
  context.setLineDash(key === "dashes" ? [12, 6] : []);
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(x + KEY_WIDTH, y);
  context.stroke();
  context.setLineDash([]);
}
