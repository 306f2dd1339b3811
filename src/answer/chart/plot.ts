import type { SKRSContext2D } from "@napi-rs/canvas";
import {
  Filler,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  Chart as Plot,
  type Plugin,
  PointElement,
  type Scale,
  type ScaleOptions,
} from "chart.js";
import type { Chart } from "../../domain/chart.js";
import { type Axis, dateAxis, valueAxis } from "./axes.js";
import { datasetsOf } from "./datasets.js";
import { drawEndLabels, endLabelsOf, widthOfEndLabels } from "./end-labels.js";
import { drawHeader } from "./header.js";
import { BACKGROUND, GRID, HEIGHT, MARGIN, MUTED_INK, TEXT_FONT, WIDTH } from "./theme.js";

Plot.register(LineController, LineElement, PointElement, LinearScale, LogarithmicScale, Filler);

/** Paints the whole canvas. Destroying the plot clears it again. */
export function paint(context: SKRSContext2D, chart: Chart): Plot {
  const [x, y] = [dateAxis(chart), valueAxis(chart)];
  const datasets = datasetsOf(chart);
  const endLabels = endLabelsOf(datasets, x, chart.currency);
  // First, so that cutting a long subtitle never loses it.
  const subtitle = [y.isLog && "Log scale", chart.subtitle].filter(Boolean).join(" · ");

  // Chart.js clears the canvas before it draws, so this first header only finds its height.
  const top = drawHeader(context, chart.title, subtitle, datasets) + MARGIN;
  const right = MARGIN + widthOfEndLabels(context, endLabels);
  const surroundings: Plugin = {
    id: "surroundings",
    beforeDraw: () => {
      context.fillStyle = BACKGROUND;
      context.fillRect(0, 0, WIDTH, HEIGHT);
      drawHeader(context, chart.title, subtitle, datasets);
    },
    afterDraw: (plot) => drawEndLabels(context, plot, endLabels),
  };

  return new Plot(context, {
    type: "line",
    data: { datasets },
    plugins: [surroundings],
    options: {
      responsive: false,
      animation: false,
      devicePixelRatio: 1,
      events: [],
      parsing: false,
      normalized: true,
      layout: { autoPadding: false, padding: { top, right, bottom: MARGIN / 4, left: MARGIN / 2 } },
      elements: { line: { borderJoinStyle: "round" } },
      scales: {
        x: { ...scaleOf(x), type: "linear", grid: { drawOnChartArea: false, tickColor: MUTED_INK, tickWidth: 2 } },
        y: {
          ...scaleOf(y),
          type: y.isLog ? "logarithmic" : "linear",
          grid: { color: GRID, lineWidth: 2, drawTicks: false },
        },
      },
    },
  });
}

function scaleOf({ min, max, ticks }: Axis): ScaleOptions<"linear" | "logarithmic"> {
  return {
    min,
    max,
    border: { display: false },
    afterBuildTicks: (scale: Scale) => {
      scale.ticks = ticks.map(({ value }) => ({ value }));
    },
    ticks: {
      callback: (_, i) => ticks[i]?.label,
      font: TEXT_FONT,
      color: MUTED_INK,
      padding: 14,
      autoSkip: false,
      maxRotation: 0,
    },
  };
}
