import { daysBetween } from "../../../domain/dates.js";
import { capitalised, formatMoney, formatMonth, formatPercent } from "../../../domain/format.js";
import { gainOf, type Study, type SubjectRun } from "../study/study.js";
import { benchmarkName, formatSpan, holdingName, ranked } from "./phrases.js";
import { ruleSummaryOf } from "./rule.js";

/** A start that beat, or lost to, this share of the others is called lucky or unlucky. */
const NOTABLE_SHARE = 0.75;

/** Two or three sentences on what the figures mean: the reward, what it took to sit through, and the part of luck. */
export function summaryOf(study: Study): string {
  if (study.plan.rule) return ruleSummaryOf(study).filter(Boolean).join(" ");
  const [run] = study.runs;
  const sentences =
    study.runs.length > 1 ? comparisonOf(study) : [rewardOf(run, study), fallOf(run, study), timingOf(run)];
  return sentences.filter(Boolean).join(" ");
}

function rewardOf(run: SubjectRun, { currency, benchmark }: Study): string {
  const { outcome, vsBenchmark } = run;
  const money = (value: number): string => formatMoney(Math.abs(value), currency);
  if (outcome.buyDate === outcome.endDate) return "It was bought and valued at the same close, so nothing has changed.";
  const gain = gainOf(outcome);
  const result = `It ${gain < 0 ? "lost" : "gained"} ${money(gain)} in ${formatSpan(outcome.buyDate, outcome.ranOutOn ?? outcome.endDate)}${outcome.withdrawn ? ", withdrawals included" : ""}`;
  if (!benchmark || vsBenchmark === undefined) return `${result}.`;
  return `${result}, ending ${money(vsBenchmark)} ${vsBenchmark < 0 ? "behind" : "ahead of"} ${benchmarkName(benchmark)}.`;
}

function fallOf({ worstFall, outcome }: SubjectRun, { plan }: Study): string | undefined {
  if (outcome.ranOutOn) return `The money lasted ${formatSpan(outcome.buyDate, outcome.ranOutOn)}.`;
  if (!worstFall) return undefined;
  const { depth, to, recovered } = worstFall;
  const fall = `Holding on meant sitting through a fall of ${formatPercent(-depth)}${plan.withdrawal ? ", withdrawals included," : ""} to a low in ${formatMonth(to.date)}`;
  if (!recovered) return `${fall}, which it had not made up by the end.`;
  const help = plan.every ? ", helped by new payments" : "";
  return `${fall}; the climb back took ${formatSpan(to.date, recovered)}${help}.`;
}

function timingOf({ luck, outcome }: SubjectRun): string | undefined {
  const { buyDate, endDate } = outcome;
  // Until one of the other periods is clear of this one, they are all much the same stretch of history.
  if (!luck || daysBetween(luck.since, buyDate) < daysBetween(buyDate, endDate)) return undefined;
  const share = luck.beaten / luck.starts;
  const verdict = share >= NOTABLE_SHARE ? "lucky" : share <= 1 - NOTABLE_SHARE ? "unlucky" : "ordinary";
  const count = luck.beaten === luck.starts ? "all" : luck.beaten || "none";
  return `The timing was ${verdict}: it beat ${count} of the ${luck.starts} earlier start months, each held for as long.`;
}

function comparisonOf(study: Study): (string | undefined)[] {
  const { runs, benchmark } = study;
  const [best, ...rest] = ranked(study);
  const worst = rest.at(-1) ?? best;
  const byFall = runs.toSorted((a, b) => a.outcome.maxDrawdown - b.outcome.maxDrawdown);
  const [roughest = best, calmest = best] = [byFall[0], byFall.at(-1)];
  const fall = ({ outcome }: SubjectRun): string => formatPercent(-outcome.maxDrawdown);
  const total = ({ outcome }: SubjectRun): string => formatPercent(outcome.totalReturn);
  const isSamePeriod = runs.every(({ window }) => window.start === best.window.start && window.end === best.window.end);
  const ahead = runs.filter(({ vsBenchmark = 0 }) => vsBenchmark > 0).length;
  const share =
    ahead === runs.length ? (ahead === 2 ? "Both" : "All") : ahead ? `${ahead} of the ${runs.length}` : "None";
  const isMirrored = runs.every(({ vsBenchmark }) => vsBenchmark !== undefined);
  const remarks = [
    isSamePeriod ? undefined : "They were not held for the same time, so the totals are not like for like.",
    benchmark && isMirrored ? `${share} beat ${benchmarkName(benchmark)}.` : undefined,
    roughest.worstFall &&
      `${capitalised(holdingName(roughest))} was the hardest to hold, falling ${fall(roughest)} at worst, against ${fall(calmest)} for ${holdingName(calmest)}.`,
  ];
  // The ranking above already has the returns.
  if (remarks.some(Boolean)) return remarks;
  return [
    `${capitalised(holdingName(best))} returned ${total(best)}, against ${total(worst)} for ${holdingName(worst)}.`,
  ];
}
