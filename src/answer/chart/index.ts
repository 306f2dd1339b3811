import { createRequire } from "node:module";
import { setImmediate } from "node:timers/promises";
import { type Canvas, createCanvas, GlobalFonts } from "@napi-rs/canvas";
import type { Chart } from "../../domain/chart.js";
import { paint } from "./plot.js";
import { FONT_FAMILY, FONT_FILE, HEIGHT, WIDTH } from "./theme.js";

/** One for all charts: a canvas's native memory is invisible to the collector, so discarded ones pile up. */
let canvas: Canvas | undefined;
let lastInLine: Promise<unknown> = Promise.resolve();

/** A PNG. Charts are drawn one at a time, in the order asked, and other work runs between them. */
export function drawChart(chart: Chart): Promise<Uint8Array> {
  const png = lastInLine.then(() => drawNow(chart));
  lastInLine = Promise.allSettled([png]);
  return png;
}

/** Pays for the font and the first, slow run of the drawing code before anyone is waiting. */
export async function warmChartRenderer(): Promise<void> {
  const dates = ["2020-01-01", "2021-01-01"];
  const lines: Chart["lines"] = [
    { label: "Holding", role: "subject", dates, values: [1, 2] },
    { label: "Paid in", role: "paid-in", dates, values: [1, 1] },
  ];
  await drawChart({ title: "Warm-up", subtitle: "", currency: "USD", lines });
}

async function drawNow(chart: Chart): Promise<Uint8Array> {
  canvas ??= openCanvas();
  await setImmediate();
  const plot = paint(canvas.getContext("2d"), chart);
  try {
    return await canvas.encode("png");
  } finally {
    plot.destroy();
  }
}

function openCanvas(): Canvas {
  const path = createRequire(import.meta.url).resolve(`#assets/fonts/${FONT_FILE}`);
  if (!GlobalFonts.registerFromPath(path, FONT_FAMILY)) throw new Error(`The chart font at ${path} cannot be read.`);
  return createCanvas(WIDTH, HEIGHT);
}
