// Walks `forecastRange` forward over real prices: npx tsx scripts/measure-ranges.ts FILE...
// Each FILE is a CSV of one instrument's daily prices, with the columns `date` and `adj_close`, oldest first.
import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { mean, sampleStandardDeviation } from "simple-statistics";
import * as z from "zod";
import { forecastRange } from "../src/finance/ranges.js";

const HORIZONS = [1, 5, 21, 63, 252];
const WARM_UP_BARS = 756;
const STRIDE_BARS = 5;
const BANDS = [
  { coverage: 0.5, normalQuantile: 0.67449 },
  { coverage: 0.8, normalQuantile: 1.281552 },
  { coverage: 0.95, normalQuantile: 1.959964 },
];

const priceRows = z.array(z.object({ adj_close: z.coerce.number().positive() }));

/** Bounds on the log return. */
interface Band {
  coverage: number;
  low: number;
  high: number;
}

interface Trial {
  hits: boolean[];
  loss: number;
  baselineLoss: number;
}

/** Mean pinball loss over each band's two ends and the median. */
function pinball(bands: Band[], actual: number): number {
  const loss = (level: number, value: number): number => (actual - value) * (level - Number(actual < value));
  const ends = bands.flatMap(({ coverage, low, high }) => [
    loss(0.5 - coverage / 2, low),
    loss(0.5 + coverage / 2, high),
  ]);
  const medians = bands.slice(0, 1).map(({ low, high }) => loss(0.5, (low + high) / 2));
  return mean([...ends, ...medians]);
}

/** The baseline is a normal distribution with no drift and the past year's volatility. */
function trial(past: number[], days: number, outcome: number): Trial {
  const price = past.at(-1) ?? Number.NaN;
  const actual = Math.log(outcome / price);
  const bands = BANDS.map(({ coverage }) => {
    const { low, high } = forecastRange(past, days, coverage);
    return { coverage, low: Math.log(low / price), high: Math.log(high / price) };
  });
  const year = past.slice(-253);
  const deviation = sampleStandardDeviation(year.slice(1).map((close, i) => Math.log(close / (year[i] ?? close))));
  const baseline = BANDS.map(({ coverage, normalQuantile }) => {
    const reach = normalQuantile * deviation * Math.sqrt(days);
    return { coverage, low: -reach, high: reach };
  });
  return {
    hits: bands.map(({ low, high }) => low <= actual && actual <= high),
    loss: pinball(bands, actual),
    baselineLoss: pinball(baseline, actual),
  };
}

function walk(closes: number[], days: number): Trial[] {
  const trials: Trial[] = [];
  for (let now = WARM_UP_BARS; now + days < closes.length; now += STRIDE_BARS) {
    trials.push(trial(closes.slice(0, now + 1), days, closes[now + days] ?? Number.NaN));
  }
  return trials;
}

/** Each instrument counts equally, however long its history. */
function summarise(walks: Trial[][]): Record<string, number> {
  const covered = BANDS.map(({ coverage }, band) => {
    const share = mean(walks.map((trials) => mean(trials.map(({ hits }) => Number(hits[band])))));
    return [`${100 * coverage}% range`, Number((100 * share).toFixed(1))];
  });
  const ratios = walks.map((trials) => mean(trials.map((t) => t.loss)) / mean(trials.map((t) => t.baselineLoss)));
  return {
    forecasts: walks.flat().length,
    ...Object.fromEntries(covered),
    "loss / baseline": Number(mean(ratios).toFixed(3)),
  };
}

const histories = process.argv
  .slice(2)
  .map((path) => priceRows.parse(parse(readFileSync(path), { columns: true, bom: true })).map((row) => row.adj_close))
  .filter((closes) => closes.length > WARM_UP_BARS + Math.max(...HORIZONS) + STRIDE_BARS);
if (histories.length < 2) {
  console.error(
    "Usage: npx tsx scripts/measure-ranges.ts FILE... (two or more files, each with over four years of prices)",
  );
  process.exit(2);
}

for (const days of HORIZONS) {
  const walks = histories.map((closes) => walk(closes, days));
  console.log(`${days} trading days ahead, ${walks.length} instruments`);
  console.table({
    all: summarise(walks),
    "odd files": summarise(walks.filter((_, i) => i % 2 === 0)),
    "even files": summarise(walks.filter((_, i) => i % 2 === 1)),
    "earlier half": summarise(walks.map((trials) => trials.slice(0, trials.length / 2))),
    "later half": summarise(walks.map((trials) => trials.slice(trials.length / 2))),
  });
}
