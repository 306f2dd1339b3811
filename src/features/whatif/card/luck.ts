import type { Block } from "../../../domain/blocks.js";
import { formatChange, formatMonth } from "../../../domain/format.js";
import type { Study, SubjectRun } from "../study/study.js";
import { formatSpan, symbolOf } from "./phrases.js";
import { ruleLuckOf } from "./rule.js";
import { moneyIn } from "./rule-phrases.js";

const LUCK = "Was it luck?";
const PACING = "Lump sum or monthly?";

/** The same plan from other start months, and the same money at another pace. */
export function alternativesOf(study: Study): Block[] {
  return [...(study.plan.asksLuck ? [] : [luckTestOf(study)]), ...(study.otherPace ? [] : pacingOf(study))];
}

export function luckTestOf(study: Study): Block {
  const { plan, runs } = study;
  if (runs.length === 1)
    return { type: "text", title: LUCK, text: plan.rule ? ruleLuckOf(study) : luckInFull(runs[0]) };
  return { type: "list", title: `${LUCK} Earlier start months: worst, median, best`, items: runs.map(luckInBrief) };
}

function pacingOf({ runs, currency }: Study): Block[] {
  const money = moneyIn(currency);
  if (runs.length === 1) return pacingInFull(runs[0], money);
  const paces = runs.flatMap((run) =>
    run.pacing ? `${symbolOf(run)} ${money(run.pacing.lumpSum)} or ${money(run.pacing.monthly)}` : [],
  );
  const text = `The same money all at the start, or spread over every month: ${paces.join("; ")}.`;
  return paces.length > 0 ? [{ type: "text", title: PACING, text }] : [];
}

function luckInFull({ luck, outcome }: SubjectRun): string {
  if (!luck) return "There are too few earlier prices to try a plan this long from other start months.";
  const { starts, since, worst, median, best, beaten, losses, ranOut } = luck;
  const span = formatSpan(outcome.buyDate, outcome.endDate);
  return [
    `The same plan, held for ${span}, from each of ${starts} earlier months since ${formatMonth(since)}:`,
    `worst ${formatChange(worst.totalReturn)} (from ${formatMonth(worst.date)}), median ${formatChange(median)},`,
    `best ${formatChange(best.totalReturn)} (from ${formatMonth(best.date)}).`,
    `This start, at ${formatChange(outcome.totalReturn)}, ranks ${starts + 1 - beaten} of ${starts + 1}.`,
    outcome.withdrawn === undefined
      ? `${losses || "None"} of the others lost money.`
      : `${ranOut || "None"} of the others ran out.`,
    "The periods overlap, so this is history, not odds.",
  ].join(" ");
}

function luckInBrief(run: SubjectRun): string {
  if (!run.luck) return `${symbolOf(run)}: too few earlier prices`;
  const { starts, worst, median, best, beaten } = run.luck;
  const returns = [worst.totalReturn, median, best.totalReturn].map(formatChange).join(", ");
  return `${symbolOf(run)} ${returns}; ranks ${starts + 1 - beaten} of ${starts + 1}`;
}

function pacingInFull({ pacing, outcome }: SubjectRun, money: (value: number) => string): Block[] {
  if (!pacing) return [];
  const { lumpSum, monthly, months } = pacing;
  const text = `${money(outcome.invested)} all at the start ends at ${money(lumpSum)}. Paid in as ${months} monthly parts of ${money(outcome.invested / months)}, it ends at ${money(monthly)}.`;
  return [{ type: "text", title: PACING, text }];
}
