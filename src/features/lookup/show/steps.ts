import type { TimeUnit } from "../../../domain/asked-period.js";
import { addDays, daysBetween, type IsoDate } from "../../../domain/dates.js";
import { formatDate, formatMonth } from "../../../domain/format.js";
import type { Fact } from "../../../domain/ledger.js";
import { METRICS } from "../../../domain/metrics.js";
import { unitAround } from "../../../research/catalogue/date-range.js";
import { whenOf } from "./wording.js";

/** A step that ends no earlier than this before the calendar does is whole: the rest is a weekend or a holiday. */
const WHOLE_STEP_DAYS = 3;
/** A quarter of 13 weeks may run this far into the next month. */
const QUARTER_OVERRUN_DAYS = 7;

/** One metric of one instrument over time, oldest first. */
export type Series = [Fact, ...Fact[]];

export const endOf = ({ covers, asOf }: Fact): IsoDate => covers?.end ?? asOf;
export const byEnd = (a: Fact, b: Fact): number => endOf(a).localeCompare(endOf(b));

const endsEarly = (end: IsoDate, by: TimeUnit): boolean => daysBetween(end, unitAround(end, by).end) > WHOLE_STEP_DAYS;

/** A figure over a month or a year that has not ended, which cannot be set against whole ones. */
export function isPartStep({ covers, metric }: Fact, by: TimeUnit | undefined): boolean {
  return (
    by !== undefined && covers?.kind === "span" && METRICS[metric].source !== "economy" && endsEarly(covers.end, by)
  );
}

/** Short enough to head a column. Several companies' quarters are told by their months, since their fiscal years differ. */
export function stepLabel(fact: Fact, by: TimeUnit | undefined, isOneOwner: boolean): string {
  const { covers, metric } = fact;
  const end = endOf(fact);
  if (covers?.kind === "fiscalYear") return `FY${covers.year}`;
  if (covers?.kind === "trailingYear") return `Year to ${formatMonth(end)}`;
  if (covers?.kind === "quarter") {
    const fiscalName = covers.quarter && `Q${covers.quarter} FY${String(covers.year).slice(2)}`;
    return (isOneOwner && fiscalName) || formatMonth(addDays(end, -QUARTER_OVERRUN_DAYS));
  }
  if (METRICS[metric].source === "economy") return formatMonth(end);
  if (covers?.kind !== "span" && (isOneOwner || !by)) return formatDate(end);
  return by ? calendarLabel(end, by) : whenOf(fact).replace(/^(?:in|from) /, "");
}

function calendarLabel(end: IsoDate, by: TimeUnit): string {
  if (by === "day" || by === "week") return formatDate(end);
  const year = end.slice(0, 4);
  const names = { month: formatMonth(end), quarter: `Q${Math.ceil(Number(end.slice(5, 7)) / 3)} ${year}`, year };
  return endsEarly(end, by) ? `${names[by]} so far` : names[by];
}
