import { daysBetween } from "../../../domain/dates.js";
import { formatChange, formatDate, formatList } from "../../../domain/format.js";
import { MAX_CLOSURE_DAYS } from "../../../finance/what-if/window.js";
import type { Run, Study } from "../study/study.js";
import { describePace } from "./pace.js";
import { holdingName, stakeIn } from "./phrases.js";
import { describeCharges, describeMoves, formatRate, moneyIn } from "./rule-phrases.js";

/** Says the whole of what was asked, and the one figure that answers it. */
export function headlineOf(run: Run, study: Study): string {
  const { plan, today, runs, held, otherPace, currency } = study;
  const { endDate, finalValue, totalReturn, withdrawn = 0, ranOutOn, invested } = run.outcome;
  const money = moneyIn(currency);
  if (plan.rule?.kind === "dip" && invested === 0) {
    const since = formatDate(run.terms.start);
    return `Nothing would have been bought: ${holdingName(run)} has had no ${formatRate(plan.rule.fall)} dip from ${since} to ${formatDate(endDate)}`;
  }
  const isCurrent = (plan.end ?? today) >= today && daysBetween(endDate, today) <= MAX_CLOSURE_DAYS;
  const when = isCurrent ? "today" : `on ${formatDate(endDate)}`;
  const subject = subjectOf(run, study);
  const place =
    runs.length === 1 ? "" : runs.length === 2 ? ", the better of the two" : `, the best of the ${runs.length}`;
  if (plan.goal) return `It would have taken ${subject} to have ${money(finalValue)} ${when}${place}`;
  if (ranOutOn)
    return `${subject} would have run out on ${formatDate(ranOutOn)}, after paying out ${money(withdrawn)}${place}`;

  const worth = `${subject} would ${isCurrent ? "be" : "have been"} ${money(finalValue)} ${when}`;
  const result = plan.withdrawal ? `, after paying out ${money(withdrawn)}` : ` (${formatChange(totalReturn)})`;
  if (otherPace) return `${worth}${result}, against ${money(otherPace.outcome.finalValue)} ${describePace(otherPace)}`;
  return `${worth}${result}${held ? `, against ${money(held.outcome.finalValue)} if held` : place}`;
}

/** "$10,000 in Tesla, selling 50% on 5 Nov 2021, with a 1% yearly fee," */
function subjectOf(run: Run, study: Study): string {
  const money = moneyIn(study.currency);
  const charges = describeCharges(study.plan, money);
  const clauses = [...describeMoves(study.plan, money), ...(charges.length > 0 ? [`with ${formatList(charges)}`] : [])];
  const stake = stakeIn(run, study);
  const [only = ""] = clauses;
  if (clauses.length > 1 || /^\w+ing /.test(only)) return `${stake}, ${clauses.join(", ")},`;
  return `${stake} ${only}`.trim();
}
