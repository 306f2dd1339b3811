import { type Chart, type ChartLine, thinLine } from "../../domain/chart.js";
import { capitalised, formatDate } from "../../domain/format.js";
import { BENCHMARK_SYMBOL } from "../../domain/market.js";
import type { Performance } from "../../finance/portfolio/performance.js";
import type { Appraisal } from "../../holdings/appraisal.js";
import { shortSymbol } from "./wording.js";

/** Fewer days make no line worth drawing. */
const FEWEST_DAYS = 5;
const MOST_BARS = 12;

/** The time-weighted return beside the benchmark's, or for a portfolio with no past, its weights. */
export function chartOf(
  name: string,
  { held, asOf }: Appraisal,
  performance: Performance | undefined,
): Chart | undefined {
  const title = capitalised(name);
  if (performance && performance.dates.length >= FEWEST_DAYS) {
    const { dates, growth, benchmark } = performance;
    const line = (label: string, role: ChartLine["role"], grown: number[]): ChartLine =>
      thinLine({ label, role, dates, values: grown.map((each) => each - 1) });
    return {
      title,
      subtitle: `Time-weighted return with dividends, ${formatDate(dates[0] ?? "")} to ${formatDate(dates.at(-1) ?? "")}`,
      unit: "percent",
      lines: [
        line("Portfolio", "subject", growth),
        ...(benchmark ? [line(BENCHMARK_SYMBOL, "benchmark", benchmark.growth)] : []),
      ],
    };
  }
  const weighted = held.filter(({ weight }) => weight !== undefined).slice(0, MOST_BARS);
  if (weighted.length < 2 || !asOf) return undefined;
  const bars = {
    categories: weighted.map(({ symbol }) => shortSymbol(symbol)),
    series: [{ label: "Weight", values: weighted.map(({ weight }) => weight ?? null) }],
  };
  return { title, subtitle: `Share of its value on ${formatDate(asOf)}`, unit: "percent", lines: [], bars };
}
