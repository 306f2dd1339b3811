import type { SKRSContext2D } from "@napi-rs/canvas";
import {
  Filler,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  Chart as Plot,
  PointElement,
} from "chart.js";
import type { Chart } from "../../domain/chart.js";
import { dateAxis, valueAxis } from "./axes.js";
import { type Dataset, datasetsOf } from "./datasets.js";
import { drawEndLabels, endLabelsOf, widthOfEndLabels } from "./end-labels.js";
import { frameOf, scaleOf, valueGridOf } from "./frame.js";
import type { LegendEntry } from "./header.js";
import { drawMarks } from "./marks.js";
import { drawPoints } from "./points.js";
import { MARK_COLOURS, MUTED_INK } from "./theme.js";

Plot.register(LineController, LineElement, PointElement, LinearScale, LogarithmicScale, Filler);

/** Paints the whole canvas. Destroying the plot clears it again. */
export function paintLines(context: SKRSContext2D, chart: Chart): Plot {
  const [x, y] = [dateAxis(chart), valueAxis(chart)];
  const datasets = datasetsOf(chart);
  const endLabels = endLabelsOf(datasets, x, chart);
  // First, so that cutting a long subtitle never loses it.
  const subtitle = [y.isLog && "Log scale", chart.subtitle].filter(Boolean).join(" · ");
  const header = { title: chart.title, subtitle, legend: legendOf(datasets, chart) };
  const { options, plugins } = frameOf(context, header, {
    roomOnRight: widthOfEndLabels(context, endLabels),
    annotate: (plot) => {
      drawMarks(context, plot, chart.marks ?? [], datasets[0]?.data ?? []);
      drawEndLabels(context, plot, endLabels);
      drawPoints(context, plot, chart, datasets);
    },
  });
  return new Plot(context, {
    type: "line",
    data: { datasets },
    plugins,
    options: {
      ...options,
      parsing: false,
      normalized: true,
      elements: { line: { borderJoinStyle: "round" } },
      scales: {
        x: { ...scaleOf(x), type: "linear", grid: { drawOnChartArea: false, tickColor: MUTED_INK, tickWidth: 2 } },
        y: { ...scaleOf(y), type: y.isLog ? "logarithmic" : "linear", grid: valueGridOf(y) },
      },
    },
  });
}

function legendOf(datasets: Dataset[], { marks = [] }: Chart): LegendEntry[] {
  const lines = datasets.flatMap(({ label, borderColor: colour, borderDash, fill }): LegendEntry[] =>
    label ? [{ label, colour, key: fill ? "area" : borderDash ? "dashes" : "line" }] : [],
  );
  const sides = (["buy", "sell"] as const).filter((side) => marks.some((mark) => mark.side === side));
  return [
    ...lines,
    ...sides.map((key) => ({ label: key === "buy" ? "Bought" : "Sold", colour: MARK_COLOURS[key], key })),
  ];
}
