import type { Accent, Block, Text } from "../../../domain/blocks.js";
import { capitalised, formatChange, formatDate, formatMoney, formatPercent } from "../../../domain/format.js";
import { totalOf } from "../../../finance/what-if/position.js";
import { gainOf, type Run, type Study, type SubjectRun } from "../study/study.js";
import { headlineOf } from "./headline.js";
import { luckTestOf } from "./luck.js";
import { paceComparisonOf } from "./pace.js";
import { benchmarkName, holdingName, MAX_NAMED, ranked, stakeOf } from "./phrases.js";
import { comparisonOf } from "./rule.js";
import { moneyIn } from "./rule-phrases.js";
import { warningsOf } from "./warnings.js";

export function leadOf(study: Study): Block[] {
  const { plan, runs, held, otherPace } = study;
  const [best] = ranked(study);
  const own = [...(plan.rule || otherPace ? [] : mainFiguresOf(best, study)), ...furtherFiguresOf(best, study)];
  const lines = runs.length === 1 && best.outcome.invested > 0 ? [own, benchmarkFigureOf(study)] : [];
  return [
    { type: "headline", text: headlineOf(best, study) },
    ...(plan.asksLuck ? [luckTestOf(study)] : []),
    ...(runs.length > 1 ? [rankingOf(study)] : []),
    ...(held ? [comparisonOf(best, held)] : []),
    ...(otherPace ? paceComparisonOf([best, otherPace]) : []),
    ...lines.filter(({ length }) => length > 0).map((figures): Block => ({ type: "figures", figures })),
    ...warningsOf(study).map((text): Block => ({ type: "warning", text })),
  ];
}

/**
 * Green for a gain, yellow for a gain that trails the benchmark or buying and holding, and red for a loss or for money
 * that ran out. A comparison has no one colour.
 */
export function accentOf({ runs, held }: Study): Accent {
  const [{ outcome, vsBenchmark = 0 }] = runs;
  if (runs.length > 1 || outcome.totalReturn === 0) return "plain";
  if (outcome.totalReturn < 0 || outcome.ranOutOn) return "bad";
  const lead = held ? gainOf(outcome) - gainOf(held.outcome) : vsBenchmark;
  return lead < -0.005 ? "caution" : "good";
}

interface Figure {
  label: string;
  value: string;
}

function mainFiguresOf({ outcome }: Run, { plan, currency }: Study): Figure[] {
  const { invested, annualReturn, maxDrawdown, peakValue } = outcome;
  const money = moneyIn(currency);
  return [
    (plan.every || plan.shares !== undefined) && { label: "Paid in", value: money(invested) },
    annualReturn !== undefined && { label: "Yearly return", value: formatChange(annualReturn) },
    !outcome.ranOutOn && { label: "Worst fall", value: maxDrawdown < 0 ? formatPercent(maxDrawdown) : "none" },
    { label: "Peak", value: money(peakValue) },
  ].filter((figure) => typeof figure === "object");
}

function furtherFiguresOf({ outcome, positions, realValue, costOfFee, tax }: SubjectRun, study: Study): Figure[] {
  const { plan, currency } = study;
  const money = moneyIn(currency);
  const year = outcome.buyDate.slice(0, 4);
  return [
    plan.sales && { label: "Cash from selling", value: money(totalOf(positions, "cash")) },
    plan.sales && { label: "Still invested", value: money(totalOf(positions, "value")) },
    costOfFee !== undefined && { label: "Cost of the fee", value: money(costOfFee) },
    plan.tradeCost && { label: "Trading costs", value: money(totalOf(positions, "costs")) },
    plan.taxRate && { label: "Tax", value: tax > 0 ? money(tax) : "none, with no gain" },
    realValue && { label: `After inflation (${year} dollars)`, value: money(realValue) },
  ].filter((figure) => typeof figure === "object");
}

/** On a line of its own, or a phone breaks it between the name and the sum. */
function benchmarkFigureOf({ plan, benchmark }: Study): Figure[] {
  if (!benchmark) return [];
  return [{ label: `${plan.rule ? "Held" : "The same"} in ${benchmarkName(benchmark)}`, value: worthOf(benchmark) }];
}

function worthOf({ outcome }: Run): string {
  const { finalValue, currency, totalReturn, withdrawn, ranOutOn } = outcome;
  if (ranOutOn) return `ran out on ${formatDate(ranOutOn)}`;
  return `${formatMoney(finalValue, currency)} ${withdrawn === undefined ? `(${formatChange(totalReturn)})` : "left"}`;
}

function rankingOf(study: Study): Block {
  const { runs, benchmark, currency } = study;
  const paid = (run: Run): string => formatMoney(run.outcome.invested, currency);
  const isSameMoney = runs.every((run) => paid(run) === paid(runs[0]));
  const lineOf = (name: string, run: Run): Text => {
    const { annualReturn, maxDrawdown } = run.outcome;
    const more = [
      study.plan.goal && study.plan.every && stakeOf(study, run),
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
