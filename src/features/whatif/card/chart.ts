import { type Chart, type ChartLine, thinLine } from "../../../domain/chart.js";
import { capitalised, formatDate } from "../../../domain/format.js";
import { purchasesOf, sidesOf } from "../../../finance/what-if/backtest.js";
import type { Run, Study } from "../study/study.js";
import { holdingName, MAX_NAMED, stakeIn, stakeOf, symbolOf } from "./phrases.js";
import { describeMoves, moneyIn } from "./rule-phrases.js";

/** Absent when nothing was ever paid in. */
export function chartOf(study: Study): Chart | undefined {
  const { plan, runs, held, benchmark, currency } = study;
  const [first] = runs;
  if (first.outcome.invested === 0) return undefined;
  const labelOf = (run: Run): string =>
    runs.length > MAX_NAMED ? symbolOf(run) : capitalised(holdingName(run).replace(/^the /, ""));
  const lines = runs.map(
    (run): ChartLine => ({ label: held ? "The rule" : labelOf(run), role: "subject", ...run.daily }),
  );
  if (held) lines.push({ label: "Held", role: benchmark ? "subject" : "benchmark", ...held.daily });
  if (benchmark) lines.push({ label: labelOf(benchmark), role: "benchmark", ...benchmark.daily });
  // Where the holdings cost different sums, no one line is true of them all.
  if (runs.every(({ outcome }) => Math.abs(outcome.invested / first.outcome.invested - 1) < 0.01)) {
    lines.push(paidIn(runs.reduce((a, b) => (b.daily.dates.length > a.daily.dates.length ? b : a))));
  }
  const dates = (held ? [held] : runs).flatMap(({ outcome }) => [outcome.buyDate, outcome.endDate]).sort();
  const period = [dates[0], dates.at(-1)].map((date = study.today) => formatDate(date)).join(" to ");
  const stake = plan.goal ? `${moneyIn(currency)(plan.goal)} from each` : `${stakeOf(study)} in each`;
  const marks = first.positions
    .slice(0, 1)
    .flatMap(sidesOf)
    .filter(({ side }) => plan.rule || side === "sell");
  return {
    title: runs.length === 1 ? stakeIn(first, study) : stake,
    subtitle: capitalised(
      `${describeMoves(plan, moneyIn(currency)).join(", ") || period}${plan.taxRate ? ", before tax" : ""}`,
    ),
    ...(runs.length === 1 && marks.length > 0 && { marks }),
    currency,
    lines: lines.map(thinLine),
  };
}

/** A staircase: level up to the close before each payment, then up by its amount. */
function paidIn({ positions, outcome }: Run): ChartLine {
  const payments = positions
    .flatMap((position) => purchasesOf(position).map(({ day, amount }) => ({ day, amount, track: position.track })))
    .sort((a, b) => a.day - b.day);
  const totals = new Map<string, number>();
  let [total, latest] = [0, outcome.buyDate];
  for (const { day, amount, track } of payments) {
    const eve = track.dateOn(day - 1);
    if (total > 0 && eve > latest) totals.set(eve, total);
    total += amount;
    latest = track.dateOn(day);
    totals.set(latest, total);
  }
  totals.set(outcome.endDate, total);
  return { label: "Paid in", role: "paid-in", dates: [...totals.keys()], values: [...totals.values()] };
}
