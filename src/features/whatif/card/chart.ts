import { type Chart, type ChartLine, thinLine } from "../../../domain/chart.js";
import { capitalised, formatDate } from "../../../domain/format.js";
import { purchasesOf } from "../../../finance/what-if/backtest.js";
import type { Run, Study } from "../study/study.js";
import { holdingName, MAX_NAMED, stakeIn, stakeOf, symbolOf } from "./phrases.js";

export function chartOf(study: Study): Chart {
  const { runs, benchmark, currency } = study;
  const labelOf = (run: Run): string =>
    runs.length > MAX_NAMED ? symbolOf(run) : capitalised(holdingName(run).replace(/^the /, ""));
  const lines = runs.map((run): ChartLine => ({ label: labelOf(run), role: "subject", ...run.daily }));
  if (benchmark) lines.push({ label: labelOf(benchmark), role: "benchmark", ...benchmark.daily });
  const [first] = runs;
  // Where the holdings cost different sums, no one line is true of them all.
  if (runs.every(({ outcome }) => Math.abs(outcome.invested / first.outcome.invested - 1) < 0.01)) {
    lines.push(paidIn(runs.reduce((a, b) => (b.daily.dates.length > a.daily.dates.length ? b : a))));
  }
  const dates = runs.flatMap(({ outcome }) => [outcome.buyDate, outcome.endDate]).sort();
  return {
    title: runs.length === 1 ? stakeIn(first, study) : `${stakeOf(study)} in each`,
    subtitle: [dates[0], dates.at(-1)].map((date = study.today) => formatDate(date)).join(" to "),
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
