import type { SKRSContext2D } from "@napi-rs/canvas";
import type { ChartOptions, Chart as Plot, Plugin, Scale, ScaleOptions } from "chart.js";
import type { Axis } from "./axes.js";
import { drawHeader, type Header } from "./header.js";
import { BACKGROUND, GRID, HEIGHT, INK, MARGIN, MUTED_INK, TEXT_FONT, WIDTH } from "./theme.js";

export const TICK_STYLE = { font: TEXT_FONT, color: MUTED_INK, padding: 14 };

interface Frame {
  options: Pick<ChartOptions, "responsive" | "devicePixelRatio" | "events" | "layout"> & { animation: false };
  plugins: Plugin[];
}

/** What line and bar charts share: the background, the header and the margins. `annotate` draws on top of the plot. */
export function frameOf(
  context: SKRSContext2D,
  header: Header,
  { roomOnRight = 0, annotate }: { roomOnRight?: number; annotate(plot: Plot): void },
): Frame {
  // Chart.js clears the canvas before it draws, so this first header only finds its height.
  const top = drawHeader(context, header) + MARGIN;
  const padding = { top, right: MARGIN + roomOnRight, bottom: MARGIN / 4, left: MARGIN / 2 };
  const beforeDraw = (): void => {
    context.fillStyle = BACKGROUND;
    context.fillRect(0, 0, WIDTH, HEIGHT);
    drawHeader(context, header);
  };
  return {
    options: {
      responsive: false,
      animation: false,
      devicePixelRatio: 1,
      events: [],
      layout: { autoPadding: false, padding },
    },
    plugins: [{ id: "frame", beforeDraw, afterDraw: annotate }],
  };
}

export function scaleOf({ min, max, ticks }: Axis): ScaleOptions<"linear" | "logarithmic"> {
  return {
    min,
    max,
    border: { display: false },
    afterBuildTicks: (scale: Scale) => {
      scale.ticks = ticks.map(({ value }) => ({ value }));
    },
    ticks: { ...TICK_STYLE, callback: (_, i) => ticks[i]?.label, autoSkip: false, maxRotation: 0 },
  };
}

/** Where values go below zero, its line is dark. */
export function valueGridOf({ min, ticks }: Axis): { color: string[]; lineWidth: number; drawTicks: boolean } {
  return { color: ticks.map(({ value }) => (value === 0 && min < 0 ? INK : GRID)), lineWidth: 2, drawTicks: false };
}
