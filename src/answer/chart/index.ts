import { setImmediate } from "node:timers/promises";
import { type Canvas, createCanvas } from "@napi-rs/canvas";
import type { Chart } from "../../domain/chart.js";
import { loadFont } from "../fonts.js";
import { paintBars } from "./bars.js";
import { paintLines } from "./lines.js";
import { FONT_FAMILY, HEIGHT, WIDTH } from "./theme.js";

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
  const context = canvas.getContext("2d");
  const plot = chart.bars ? paintBars(context, chart, chart.bars) : paintLines(context, chart);
  try {
    return await canvas.encode("png");
  } finally {
    plot.destroy();
  }
}

function openCanvas(): Canvas {
  loadFont(FONT_FAMILY);
  return createCanvas(WIDTH, HEIGHT);
}
