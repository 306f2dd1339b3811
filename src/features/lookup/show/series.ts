import type { Block } from "../../../domain/blocks.js";
import type { Fact } from "../../../domain/ledger.js";
import { METRICS } from "../../../domain/metrics.js";
import { cellOf, tableOf, turned } from "../cells.js";
import { GROWTH_OF, isStatement } from "../items.js";
import type { ShowPlan } from "../plan.js";
import { seriesChart } from "./charts.js";
import type { Gathered } from "./gather.js";
import { groupBy, lineKey, type Section } from "./section.js";
import { seriesHeading } from "./series-heading.js";
import { byEnd, type Series, stepLabel } from "./steps.js";

/** What fits a phone. The CSV has every figure. */
const MOST_ROWS = 24;
const MOST_LINE_COLUMNS = 3;
const MOST_STEP_COLUMNS = 8;
const USUAL_STEP_COLUMNS = 4;

/** A table of figures over time, with a chart. Several instruments with several metrics make a table for each metric. */
export function seriesSections(facts: Fact[], plan: ShowPlan, found: Gathered): Section[] {
  const isOneOwner = new Set(facts.map(({ symbol }) => symbol)).size === 1;
  // Accounts and prices are cut into different periods, so they share no table.
  const tables = groupBy(facts.map(withUsualLabel), ({ metric }) => (isOneOwner ? METRICS[metric].source : metric));
  return tables.map((table) => seriesSection(table, isOneOwner, plan, found));
}

/** A change across a holiday is labelled with its span, which must not head the whole column. */
function withUsualLabel(fact: Fact): Fact {
  return fact.metric === "dayChange" ? { ...fact, label: METRICS.dayChange.label } : fact;
}

function seriesSection(facts: Series, isOneOwner: boolean, plan: ShowPlan, found: Gathered): Section {
  const all = groupBy(facts, lineKey).map((series) => series.sort(byEnd));
  const stepOf = (fact: Fact): string => stepLabel(fact, plan.by, isOneOwner);
  const steps = [...new Set(facts.toSorted(byEnd).map(stepOf))];
  const growth = all.length === 1 ? found.beside.filter(({ metric }) => metric === GROWTH_OF[facts[0].metric]) : [];
  const lines = [
    ...all.map((series) => ({ label: isOneOwner ? series[0].label : (series[0].symbol ?? "US"), series })),
    ...(growth.length > 0 ? [{ label: "Year on year", series: growth }] : []),
  ];

  // A statement reads down the page, with its newest period first.
  const hasManyLines = lines.length > MOST_LINE_COLUMNS || plan.items.some(isStatement);
  const isTurned = isOneOwner && hasManyLines && steps.length <= MOST_STEP_COLUMNS;
  const shown = steps.slice(isTurned && plan.periods.length === 0 ? -USUAL_STEP_COLUMNS : -MOST_ROWS);
  const columns = lines.map(({ series }) => new Map(series.map((fact) => [stepOf(fact), fact])));
  const rows = shown.map((step) => [step, ...columns.map((column) => cellOf(column.get(step)))]);
  const heads = ["", ...lines.map(({ label }) => label)];
  const table = tableOf(isTurned ? turned([heads, ...rows.toReversed()]) : [heads, ...rows]);
  const cut: Block = {
    type: "note",
    text: `These are the last ${shown.length} of ${steps.length}. The CSV has them all.`,
  };

  const { heading, changes = [] } = seriesHeading(all, plan, found.instruments, stepOf);
  return {
    heading,
    blocks: shown.length < steps.length ? [table, cut] : [table],
    chart: seriesChart(isTurned ? all.slice(0, 1) : all, steps, stepOf, found.instruments),
    alsoShown: [...growth, ...changes],
  };
}
