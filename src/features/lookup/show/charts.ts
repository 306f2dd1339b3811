import { periodChart } from "../../../answer/price-chart.js";
import { type Chart, thinLine } from "../../../domain/chart.js";
import { capitalised, formatDate, formatList, NO_CURRENCY } from "../../../domain/format.js";
import type { Fact } from "../../../domain/ledger.js";
import { type Instrument, isCurrencyPair } from "../../../domain/market.js";
import { metricInfo } from "../../../domain/metrics.js";
import { rangeOf } from "../../../research/catalogue/date-range.js";
import type { ResearchContext } from "../../../research/inquiry.js";
import type { ShowPlan } from "../plan.js";
import { endOf, type Series } from "./steps.js";
import { nameOf, nounOfFact, whenOf } from "./wording.js";

const MOST_BARS = 20;
const MOST_BAR_SERIES = 5;

/** One axis cannot show two units or two currencies. */
function axisOf(facts: readonly Fact[]): Pick<Chart, "currency" | "unit"> | undefined {
  const [first] = facts;
  if (!first || facts.some(({ unit, currency }) => unit !== first.unit || currency !== first.currency))
    return undefined;
  if (first.unit === "fraction") return { unit: "percent" };
  const isMoney = first.currency && first.currency !== NO_CURRENCY && !isCurrencyPair(first.symbol);
  return isMoney ? { currency: first.currency } : {};
}

/** One bar for each instrument's figure. Two figures need no chart. */
export function comparisonChart(facts: readonly Fact[]): Chart | undefined {
  const [first] = facts;
  const axis = axisOf(facts);
  if (!first || !axis || facts.length < 3) return undefined;
  const [when = "", ...otherWhens] = new Set(facts.map(whenOf));
  return {
    title: first.label,
    subtitle: otherWhens.length === 0 ? capitalised(when) : "Each for its own period",
    ...axis,
    lines: [],
    bars: {
      categories: facts.map(({ symbol = "" }) => symbol),
      series: [{ label: first.label, values: facts.map(({ value }) => value) }],
    },
  };
}

/** Bars for what is counted over each period, and lines for levels and for long series. */
export function seriesChart(
  all: readonly Series[],
  steps: string[],
  stepOf: (fact: Fact) => string,
  instruments: readonly Instrument[],
): Chart | undefined {
  const first = all[0]?.[0];
  if (!first || steps.length < 2 || steps.some((step) => step.includes(" to "))) return undefined;
  // A figure for one share would vanish beside the whole company's.
  const scaleOf = ({ metric, unit }: Fact): string => `${unit} ${metricInfo(metric).shown}`;
  const drawn = all.filter(([fact]) => scaleOf(fact) === scaleOf(first));
  const axis = axisOf(drawn.flat());
  if (!axis) return undefined;
  const symbols = [...new Set(drawn.map(([{ symbol }]) => symbol))];
  const labelOf = ([{ symbol = "", label }]: Series): string => (symbols.length > 1 ? symbol : label);
  const owner = symbols.length > 1 ? symbols.join(" vs ") : capitalised(nameOf(first.symbol, instruments));
  const figures = capitalised(formatList([...new Set(drawn.map(([fact]) => nounOfFact(fact)))]));

  const isLevel = first.covers?.kind === "day" || metricInfo(first.metric).source === "economy";
  if (isLevel || steps.length > MOST_BARS || drawn.length > MOST_BAR_SERIES) {
    const lines = drawn.map((series) =>
      thinLine({
        label: labelOf(series),
        role: "subject",
        dates: series.map(endOf),
        values: series.map(({ value }) => value),
      }),
    );
    return {
      title: owner,
      subtitle: `${figures}, to ${formatDate(lines[0]?.dates.at(-1) ?? first.asOf)}`,
      ...axis,
      lines,
    };
  }
  const series = drawn.map((each) => ({
    label: labelOf(each),
    values: steps.map((step) => each.find((fact) => stepOf(fact) === step)?.value ?? null),
  }));
  return {
    title: owner,
    subtitle: `${figures}, ${steps[0]} to ${steps.at(-1)}`,
    ...axis,
    lines: [],
    bars: { categories: steps.map((step) => step.replace(" so far", "*")), series },
  };
}

/** A table of a few closes is better charted from every day's. They have been fetched already. */
export async function dailyChart(
  closes: readonly Fact[],
  { periods: [period] }: ShowPlan,
  { market, today }: ResearchContext,
): Promise<Chart | undefined> {
  const symbols = [...new Set(closes.flatMap(({ symbol }) => symbol ?? []))];
  const fetched = await Promise.all(symbols.map((symbol) => market.get("prices", { symbol })));
  const [first, ...others] = fetched.flatMap((each) => (each.ok ? each.data : []));
  const dates = closes.map(endOf).sort();
  const [start, end] = [(period && rangeOf(period, today).after) ?? dates[0], dates.at(-1)];
  return first && start && end ? periodChart([first, ...others], { start, end }) : undefined;
}
