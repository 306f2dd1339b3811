import type { SKRSContext2D } from "@napi-rs/canvas";
import { BarController, BarElement, CategoryScale, LinearScale, Chart as Plot } from "chart.js";
import type { Chart, ChartBars } from "../../domain/chart.js";
import { clip } from "../../domain/format.js";
import { barAxis } from "./axes.js";
import { frameOf, scaleOf, TICK_STYLE, valueGridOf } from "./frame.js";
import { cssFont, INK, LABEL_FONT, LEAST_LABEL_SIZE, SUBJECT_COLOURS } from "./theme.js";
import { type Units, valueLabel } from "./value-labels.js";

Plot.register(BarController, BarElement, CategoryScale, LinearScale);

const MAX_CATEGORY_LENGTH = 14;
const MAX_BAR_WIDTH = 150;
const LABEL_GAP = 6;

/** Paints the whole canvas. Destroying the plot clears it again. */
export function paintBars(context: SKRSContext2D, chart: Chart, bars: ChartBars): Plot {
  const y = barAxis(valuesOf(bars), chart);
  const colourOf = (nth: number): string => SUBJECT_COLOURS[nth % SUBJECT_COLOURS.length] ?? INK;
  const legend = bars.series.map(({ label }, nth) => ({ label, colour: colourOf(nth), key: "area" as const }));
  const { options, plugins } = frameOf(
    context,
    { ...chart, legend },
    { annotate: (plot) => drawValues(context, plot, bars, chart) },
  );
  const datasets = bars.series.map(({ values }, nth) => ({
    data: values,
    backgroundColor: colourOf(nth),
    maxBarThickness: MAX_BAR_WIDTH,
    borderRadius: 4,
  }));
  return new Plot(context, {
    type: "bar",
    data: { labels: bars.categories.map((category) => clip(category, MAX_CATEGORY_LENGTH)), datasets },
    plugins,
    options: {
      ...options,
      scales: {
        x: {
          border: { display: false },
          grid: { display: false },
          ticks: { ...TICK_STYLE, padding: 0, maxRotation: 90, autoSkipPadding: 0 },
        },
        y: { ...scaleOf(y), type: "linear", grid: valueGridOf(y) },
      },
    },
  });
}

function valuesOf({ series }: ChartBars): number[] {
  return series.flatMap(({ values }) => values.filter((value) => value !== null));
}

/** All of them or none: a few would read as the ones that matter. */
function drawValues(context: SKRSContext2D, plot: Plot, bars: ChartBars, units: Units): void {
  const largest = Math.max(...valuesOf(bars).filter(Number.isFinite).map(Math.abs));
  const labels = bars.series
    .flatMap(({ values }, nth) =>
      plot.getDatasetMeta(nth).data.flatMap(({ x, y }, category) => {
        const value = values[category] ?? Number.NaN;
        return Number.isFinite(value) ? { x, y, value, text: valueLabel(value, largest, units) } : [];
      }),
    )
    .sort((a, b) => a.x - b.x);
  const fitsAt = (size: number): boolean => {
    context.font = cssFont({ ...LABEL_FONT, size });
    return labels.every(({ x, text }, nth) => {
      const next = labels[nth + 1];
      return (
        !next || (context.measureText(text).width + context.measureText(next.text).width) / 2 + LABEL_GAP <= next.x - x
      );
    });
  };
  let { size } = LABEL_FONT;
  while (!fitsAt(size)) if (--size < LEAST_LABEL_SIZE) return;

  context.fillStyle = INK;
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const { x, y, value, text } of labels)
    context.fillText(text, x, y + (value < 0 ? 1 : -1) * (size / 2 + LABEL_GAP));
}
