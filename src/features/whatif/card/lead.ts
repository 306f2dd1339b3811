import type { Accent, Block, Text } from "../../../domain/blocks.js";
import { daysBetween } from "../../../domain/dates.js";
import { capitalised, formatChange, formatDate, formatMoney, formatPercent } from "../../../domain/format.js";
import { MAX_CLOSURE_DAYS } from "../../../finance/what-if/window.js";
import type { Run, Study, SubjectRun } from "../study/study.js";
import { benchmarkName, holdingName, MAX_NAMED, ranked, stakeIn } from "./phrases.js";
import { warningsOf } from "./warnings.js";

export function leadOf(study: Study): Block[] {
  const [best] = ranked(study);
  const warnings = warningsOf(study).map((text): Block => ({ type: "warning", text }));
  return [
    { type: "headline", text: headlineOf(best, study) },
    study.runs.length > 1 ? rankingOf(study) : figuresOf(best, study),
    ...warnings,
  ];
}

/** Green for a gain, yellow for a gain that trails the benchmark, red for a loss. A comparison has no one colour. */
export function accentOf({ runs }: Study): Accent {
  const [{ outcome, vsBenchmark = 0 }] = runs;
  if (runs.length > 1 || outcome.totalReturn === 0) return "plain";
  if (outcome.totalReturn < 0) return "bad";
  return vsBenchmark < 0 ? "caution" : "good";
}

function headlineOf(run: Run, study: Study): string {
  const { plan, today, runs } = study;
  const { endDate } = run.outcome;
  const isCurrent = (plan.end ?? today) >= today && daysBetween(endDate, today) <= MAX_CLOSURE_DAYS;
  const value = formatMoney(run.outcome.finalValue, study.currency);
  const worth = isCurrent ? `would be ${value} today` : `would have been ${value} on ${formatDate(endDate)}`;
  const place =
    runs.length === 1 ? "" : runs.length === 2 ? ", the better of the two" : `, the best of the ${runs.length}`;
  return `${stakeIn(run, study)} ${worth} (${formatChange(run.outcome.totalReturn)})${place}`;
}

function figuresOf({ outcome, realValue }: SubjectRun, { plan, currency, benchmark }: Study): Block {
  const { invested, annualReturn, maxDrawdown, peakValue, buyDate } = outcome;
  const money = (value: number): string => formatMoney(value, currency);
  const figures = [
    (plan.every || plan.shares !== undefined) && { label: "Paid in", value: money(invested) },
    annualReturn !== undefined && { label: "Yearly return", value: formatChange(annualReturn) },
    { label: "Worst fall", value: maxDrawdown < 0 ? formatPercent(maxDrawdown) : "none" },
    { label: "Peak", value: money(peakValue) },
    realValue !== undefined && { label: `After inflation (${buyDate.slice(0, 4)} dollars)`, value: money(realValue) },
    benchmark && { label: `The same in ${benchmarkName(benchmark)}`, value: worthOf(benchmark) },
  ];
  return { type: "figures", figures: figures.filter((figure) => typeof figure === "object") };
}

function worthOf({ outcome }: Run): string {
  return `${formatMoney(outcome.finalValue, outcome.currency)} (${formatChange(outcome.totalReturn)})`;
}

function rankingOf(study: Study): Block {
  const { runs, benchmark, currency } = study;
  const paid = (run: Run): string => formatMoney(run.outcome.invested, currency);
  const isSameMoney = runs.every((run) => paid(run) === paid(runs[0]));
  const lineOf = (name: string, run: Run): Text => {
    const { annualReturn, maxDrawdown } = run.outcome;
    const more = [
      !isSameMoney && `paid in ${paid(run)}`,
      annualReturn !== undefined && `${formatPercent(annualReturn)} a year`,
      runs.length <= MAX_NAMED && `worst fall ${formatPercent(maxDrawdown)}`,
    ];
    return [{ bold: capitalised(name) }, ` ${[worthOf(run), ...more].filter(Boolean).join(" · ")}`];
  };
  const items = ranked(study).map((run) => lineOf(holdingName(run), run));
  if (benchmark) items.push(lineOf(benchmarkName(benchmark), benchmark));
  const showsTotal = isSameMoney && study.plan.every;
  return { type: "list", title: showsTotal ? `${paid(runs[0])} paid into each` : undefined, items };
}
