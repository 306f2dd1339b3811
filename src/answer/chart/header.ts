import type { SKRSContext2D } from "@napi-rs/canvas";
import type { Dataset } from "./datasets.js";
import { cssFont, INK, MARGIN, MUTED_INK, TEXT_FONT, TITLE_FONT, WIDTH } from "./theme.js";

const LINE_HEIGHT = 1.4;
const KEY_WIDTH = 30;
const KEY_GAP = 10;
const ENTRY_GAP = 30;

/** Long text shrinks to this share of its size before it is cut. */
const MIN_SHRINK = 0.8;

/**
 * Draws the title, subtitle and legend, and returns where they end. Chart.js's own neither fit long text to the width
 * nor tell a line from a band.
 */
export function drawHeader(context: SKRSContext2D, title: string, subtitle: string, datasets: Dataset[]): number {
  context.textAlign = "left";
  context.textBaseline = "middle";
  context.fillStyle = INK;
  let y = drawFitted(context, title, TITLE_FONT, MARGIN / 2);
  context.fillStyle = MUTED_INK;
  if (subtitle) y = drawFitted(context, subtitle, TEXT_FONT, y);
  return datasets.length > 1 ? drawLegend(context, datasets, y + KEY_GAP) : y;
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

function drawLegend(context: SKRSContext2D, datasets: Dataset[], top: number): number {
  const height = TEXT_FONT.size * LINE_HEIGHT;
  let [x, y] = [MARGIN, top + height / 2];
  context.font = cssFont(TEXT_FONT);
  context.fillStyle = INK;
  // Bands stay together: on the first row beside one line, and below several.
  const firstBand = datasets.findIndex(({ fill }) => fill);
  for (const [i, { label, borderColor, borderDash, fill }] of datasets.entries()) {
    if (!label) continue;
    const width = KEY_WIDTH + KEY_GAP + context.measureText(label).width;
    if (x + width > WIDTH - MARGIN || (i === firstBand && i > 1)) [x, y] = [MARGIN, y + height];
    context.strokeStyle = borderColor;
    context.lineWidth = fill ? 26 : borderDash ? 4 : 8;
    context.setLineDash(borderDash ? [12, 6] : []);
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(x + KEY_WIDTH, y);
    context.stroke();
    context.fillText(label, x + KEY_WIDTH + KEY_GAP, y);
    x += width + ENTRY_GAP;
  }
  context.setLineDash([]);
  return y + height / 2;
}
