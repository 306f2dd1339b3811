import type { ChartDataset } from "chart.js";
import { type Chart, type ChartFan, type ChartLine, thinLine } from "../../domain/chart.js";
import type { IsoDate } from "../../domain/dates.js";
import { BAND_COLOURS, BENCHMARK_COLOUR, PAID_IN_COLOUR, SUBJECT_COLOURS } from "./theme.js";

/** With more subjects than this, thick lines hide each other. */
const FEW_SUBJECTS = 3;

export interface Point {
  x: number;
  y: number;
}

export type Dataset = ChartDataset<"line", Point[]> & { borderColor: string };

/** Lines, then bands. Earlier datasets are drawn on top, and those with no label stay out of the legend. */
export function datasetsOf({ lines, fan }: Chart): Dataset[] {
  const drawn = lines.filter(({ values }) => values.length > 0);
  const datasets = drawn.map((line) => {
    const peers = drawn.filter(({ role }) => role === line.role);
    const data = pointsOf(line.role === "paid-in" ? stepsOf(line) : thinLine(line));
    const pointRadius = data.length === 1 ? 9 : 0;
    const stroke = strokeOf(line.role, peers.indexOf(line), peers.length);
    return {
      label: line.label,
      data,
      pointRadius,
      backgroundColor: stroke.borderColor,
      ...stroke,
    };
  });
  return [...datasets, ...(fan ? bandsOf(fan) : [])];
}

function strokeOf(role: ChartLine["role"], position: number, count: number): Omit<Dataset, "data"> {
  switch (role) {
    case "subject":
      return {
        borderColor: SUBJECT_COLOURS[position % SUBJECT_COLOURS.length],
        borderWidth: count > FEW_SUBJECTS ? 3.5 : 5,
      };
    case "benchmark":
      return { borderColor: BENCHMARK_COLOUR, borderWidth: 4 };
    case "paid-in":
      return { borderColor: PAID_IN_COLOUR, borderWidth: 3, borderDash: [10, 8], stepped: "before" };
  }
}

/** Only the days on which the sum changed, and the last. */
function stepsOf({ dates, values }: ChartLine): Pick<ChartLine, "dates" | "values"> {
  const isStep = (_: unknown, i: number): boolean => values[i] !== values[i - 1] || i === values.length - 1;
  return { dates: dates.filter(isStep), values: values.filter(isStep) };
}

function bandsOf({ dates, bands }: ChartFan): Dataset[] {
  const narrowestFirst = bands.toSorted((a, b) => a.coverage - b.coverage);
  return narrowestFirst.flatMap(({ coverage, low, high }, i) => {
    const colour = BAND_COLOURS[Math.min(bands.length - 1 - i, BAND_COLOURS.length - 1)] ?? BENCHMARK_COLOUR;
    const edge = { borderColor: colour, backgroundColor: colour, borderWidth: 0, pointRadius: 0 };
    const label = `${Math.round(100 * coverage)}% range`;
    return [
      { ...edge, label, data: pointsOf({ dates, values: high }), fill: "+1" },
      { ...edge, data: pointsOf({ dates, values: low }) },
    ];
  });
}

function pointsOf({ dates, values }: { dates: IsoDate[]; values: number[] }): Point[] {
  return dates
    .map((date, i) => ({ x: Date.parse(date), y: values[i] ?? Number.NaN }))
    .filter(({ y }) => Number.isFinite(y));
}
