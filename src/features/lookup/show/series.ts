import type { TimeUnit } from "../../../domain/asked-period.js";
import type { Block } from "../../../domain/blocks.js";
import { addDays, daysBetween } from "../../../domain/dates.js";
import { capitalised, formatChange, formatDate, formatFact, formatList, formatMonth } from "../../../domain/format.js";
import type { Fact } from "../../../domain/ledger.js";
import { METRICS, metricInfo, nounOf } from "../../../domain/metrics.js";
import { unitAround } from "../../../research/catalogue/date-range.js";
import { cellOf } from "../cells.js";
import { GROWTH_OF, isTopic, labelOf } from "../items.js";
import type { ShowPlan } from "../plan.js";
import { seriesChart } from "./charts.js";
import { changeFacts, type Gathered } from "./gather.js";
import { groupBy, ranked, rankWord, type Section } from "./section.js";
import { nameOf, nounOfFact, possessive, whenOf } from "./wording.js";

/** What fits a phone. The CSV has every figure. */
const MOST_ROWS = 24;
const MOST_PERIOD_COLUMNS = 4;
const MOST_LINE_COLUMNS = 3;
/** A step that ends no earlier than this before the calendar does is whole: the rest is a weekend or a holiday. */
const WHOLE_STEP_DAYS = 3;

/** One metric of one instrument over time, oldest first. */
export type Series = [Fact, ...Fact[]];

/** A table of figures over time, with a chart. Several instruments with several metrics make a table for each metric. */
export function seriesSections(facts: Fact[], plan: ShowPlan, found: Gathered): Section[] {
  const hasSeveralOwners = new Set(facts.map(({ symbol }) => symbol)).size > 1;
  return groupBy(facts, ({ metric }) => (hasSeveralOwners ? metric : METRICS[metric].source)).map((table) => {
    const all = groupBy(
      table,
      ({ symbol, label }) => `${symbol} ${label.replace(/^Change since.*/, METRICS.dayChange.label)}`,
    );
    return seriesSection(
      all.map(([first, ...rest]) => inOrder([first, ...rest])),
      plan,
      found,
    );
  });
}

const endOf = ({ covers, asOf }: Fact): string => covers?.end ?? asOf;

function inOrder(series: Series): Series {
  return series.sort((a, b) => endOf(a).localeCompare(endOf(b)));
}

function seriesSection(all: Series[], plan: ShowPlan, found: Gathered): Section {
  const isOneOwner = new Set(all.map(([{ symbol }]) => symbol)).size === 1;
  const stepOf = (fact: Fact): string => stepLabel(fact, plan.by, isOneOwner);
  const steps = [
    ...new Set(
      all
        .flat()
        .toSorted((a, b) => endOf(a).localeCompare(endOf(b)))
        .map(stepOf),
    ),
  ];
  const [only] = all.length === 1 ? all : [];
  const growth = only ? found.beside.filter(({ metric }) => metric === GROWTH_OF[only[0].metric]) : [];
  const lines = [
    ...all.map((series) => ({ label: isOneOwner ? series[0].label : (series[0].symbol ?? ""), series })),
    ...(growth.length > 0 ? [{ label: "On a year", series: growth }] : []),
  ].map(({ label, series }) => ({ label, byStep: new Map(series.map((fact) => [stepOf(fact), fact])) }));

  const isSideways = isOneOwner && lines.length > MOST_LINE_COLUMNS && steps.length <= 2 * MOST_PERIOD_COLUMNS;
  const shown = steps.slice(isSideways && plan.periods.length === 0 ? -MOST_PERIOD_COLUMNS : -MOST_ROWS);
  const table: Block = isSideways
    ? {
        type: "table",
        columns: ["", ...shown.toReversed()],
        rows: lines.map(({ label, byStep }) => [label, ...shown.toReversed().map((step) => cellOf(byStep.get(step)))]),
      }
    : {
        type: "table",
        columns: ["", ...lines.map(({ label }) => label)],
        rows: shown.map((step) => [step, ...lines.map(({ byStep }) => cellOf(byStep.get(step)))]),
      };
  const cut: Block[] =
    shown.length < steps.length
      ? [{ type: "note", text: `These are the last ${shown.length} of ${steps.length}. The CSV has them all.` }]
      : [];
  const { heading, changes = [] } = headingOf(all, plan, found, stepOf);
  return {
    heading,
    blocks: [table, ...cut],
    chart: seriesChart(isSideways ? all.slice(0, 1) : all, steps, stepOf, found.instruments),
    alsoShown: [...growth, ...changes],
  };
}

function headingOf(
  all: Series[],
  plan: ShowPlan,
  { instruments }: Gathered,
  stepOf: (fact: Fact) => string,
): { heading: string; changes?: Fact[] } {
  const [series] = all;
  if (!series) return { heading: "" };
  const [first] = series;
  const last = series.findLast((fact) => !isPartStep(fact, plan.by)) ?? first;
  const owner = capitalised(possessive(nameOf(first.symbol, instruments)));
  const subject = first.symbol ? `${owner} ${nounOfFact(first)}` : first.label;
  if (all.some(([{ symbol }]) => symbol !== first.symbol)) return comparedHeading(all, plan, instruments);
  if (first.metric === "reportedEps" && all.length > 1)
    return { heading: resultsHeading(all, nameOf(first.symbol, instruments)) };
  if (all.length > 1) {
    const [item, ...others] = plan.items;
    const what =
      item && others.length === 0 && isTopic(item)
        ? labelOf(item).toLowerCase()
        : formatList(all.map(([{ metric }]) => nounOf(metric)));
    return { heading: first.symbol ? `${owner} ${what}` : capitalised(what) };
  }
  const [leader] = (plan.rank && ranked(series, plan.rank)) || [];
  if (leader)
    return {
      heading: `${subject} was ${plan.rank} ${plan.by === "day" ? "on" : "in"} ${stepOf(leader)}: ${formatFact(leader)}`,
    };
  if (metricInfo(first.metric).signed || METRICS[first.metric].source === "analysts" || first === last) {
    return { heading: `${subject}${plan.by ? ` by ${plan.by}` : ""}` };
  }
  // The first row of a price series is the end of its first step, so the change between its rows is not the period's.
  const isPrice = METRICS[first.metric].source === "prices" && first.covers?.kind === "day";
  const changes = isPrice ? [] : changeFacts([first, last]);
  const change = changes.map(({ metric, value }) => formatChange(value) + (metric === "yearlyChange" ? " a year" : ""));
  const move = `${subject} went from ${formatFact(first)} (${stepOf(first)}) to ${formatFact(last)} (${stepOf(last)})`;
  return { heading: change.length > 0 ? `${move}: ${change.join(", or ")}` : move, changes };
}

function comparedHeading(
  all: Series[],
  { rank, change, by }: ShowPlan,
  instruments: Gathered["instruments"],
): { heading: string; changes?: Fact[] } {
  const lasts = all.map((series) => series.at(-1) ?? series[0]);
  const changes = change ? all.flatMap((series) => changeFacts(series).slice(0, 1)) : [];
  const contenders = change ? changes : lasts;
  const [leader] = (rank && contenders.length === all.length && ranked(contenders, rank)) || [];
  const [{ metric } = { metric: "price" as const }] = lasts;
  if (!rank || !leader) return { heading: `${METRICS[metric].label}${by ? ` by ${by}` : ""}` };
  const what = change ? `growth in ${nounOf(metric)}` : nounOf(metric);
  const name = capitalised(nameOf(leader.symbol, instruments));
  return {
    heading: `${name} had the ${rankWord(metric, rank, all.length)} ${what} ${whenOf(leader)}: ${formatFact(leader)}`,
    changes,
  };
}

function resultsHeading([reported = [], estimated = []]: Fact[][], name: string): string {
  const pairs = reported.flatMap((result) => {
    const estimate = estimated.find(({ period }) => period === result.period);
    return estimate ? [{ result, estimate }] : [];
  });
  const last = pairs.at(-1);
  if (!last) return `${capitalised(possessive(name))} results`;
  const { result, estimate } = last;
  const verb = result.value > estimate.value ? "beat" : result.value < estimate.value ? "missed" : "met";
  const beats = pairs.filter((each) => each.result.value > each.estimate.value).length;
  const record = pairs.length > 1 ? `. It beat in ${beats} of ${pairs.length} quarters` : "";
  return `${capitalised(name)} ${verb} the estimate ${whenOf(result)}, with EPS of ${formatFact(result)} against ${formatFact(estimate)}${record}`;
}

/** A sum over a month or a year that has not ended, which cannot be set against whole ones. */
function isPartStep({ covers, metric }: Fact, by: TimeUnit | undefined): boolean {
  if (!by || covers?.kind !== "span" || METRICS[metric].source === "economy") return false;
  return daysBetween(covers.end, unitAround(covers.end, by).end) > WHOLE_STEP_DAYS;
}

/** Short enough to head a column. Several companies' quarters are told by their months, since their fiscal years differ. */
function stepLabel(fact: Fact, by: TimeUnit | undefined, isOneOwner: boolean): string {
  const { covers, metric } = fact;
  const end = endOf(fact);
  switch (covers?.kind) {
    case "fiscalYear":
      return `FY${covers.year}`;
    case "trailingYear":
      return `Year to ${formatMonth(end)}`;
    case "quarter":
      // A quarter of 13 weeks may run a few days into the next month.
      return isOneOwner && covers.quarter
        ? `Q${covers.quarter} FY${String(covers.year).slice(2)}`
        : formatMonth(addDays(end, -7));
    default: {
      if (METRICS[metric].source === "economy") return formatMonth(end);
      if (!by) return covers?.kind === "span" ? whenOf(fact).replace(/^(?:in|from) /, "") : formatDate(end);
      const names = {
        day: formatDate(end),
        week: formatDate(end),
        month: formatMonth(end),
        quarter: `Q${Math.ceil(Number(end.slice(5, 7)) / 3)} ${end.slice(0, 4)}`,
        year: end.slice(0, 4),
      };
      if (covers?.kind === "day" && (by === "month" || by === "quarter" || by === "year") && isOneOwner)
        return formatDate(end);
      const isUnfinished = by !== "week" && daysBetween(end, unitAround(end, by).end) > WHOLE_STEP_DAYS;
      return isUnfinished ? `${names[by]} so far` : names[by];
    }
  }
}
