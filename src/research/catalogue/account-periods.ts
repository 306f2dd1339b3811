import { type AccountLine, type Accounts, type AccountsPeriod, sourceOfLine } from "../../domain/accounts.js";
import type { AskedPeriod } from "../../domain/asked-period.js";
import { addDays, daysBetween, type IsoDate } from "../../domain/dates.js";
import type { FactPeriod } from "../../domain/fact-period.js";
import { formatDate, formatList, formatPeriod } from "../../domain/format.js";
import type { AccountFormula } from "./account-formulas.js";
import { rangeOf } from "./date-range.js";
import type { Scope } from "./measure.js";

/** Years of 52 or 53 weeks end a few days either side of the month end that some vendors give. */
const YEAR_END_SLACK_DAYS = 10;
const QUARTER_DAYS = 92;
const USUAL_YEARS = 5;
const USUAL_QUARTERS = 8;

export interface ReportingPeriod extends AccountsPeriod {
  covers: FactPeriod;
}

export interface ReportingPeriods {
  /** Newest first. */
  years: ReportingPeriod[];
  quarters: ReportingPeriod[];
  trailing?: ReportingPeriod;
}

/** Oldest first. `absent` names what was asked for and is not among the accounts. */
interface Selection {
  periods: ReportingPeriod[];
  absent?: string;
}

export function reportingPeriodsOf({ years, quarters, trailing }: Accounts): ReportingPeriods {
  const asYear = (each: AccountsPeriod): ReportingPeriod => ({
    ...each,
    covers: { kind: "fiscalYear", year: each.fiscalYear, end: each.end },
  });
  // Twelve months that end with a fiscal year are that year, and may have lines that its statements lack.
  const isTrailing = (year: AccountsPeriod): boolean => trailing !== undefined && endsNear(year, trailing.end);
  const fullYears = years.map((year) => asYear(trailing && isTrailing(year) ? filledIn(year, trailing) : year));
  return {
    years: fullYears,
    quarters: quarters.map((each) => ({
      ...each,
      covers: { kind: "quarter", year: each.fiscalYear, quarter: each.quarter, end: each.end },
    })),
    trailing:
      fullYears.find(isTrailing) ?? (trailing && { ...trailing, covers: { kind: "trailingYear", end: trailing.end } }),
  };
}

function filledIn(year: AccountsPeriod, other: AccountsPeriod): AccountsPeriod {
  const added = (Object.keys(other.lines) as AccountLine[]).filter((line) => year.lines[line] === undefined);
  const sources = Object.fromEntries(added.map((line) => [line, sourceOfLine(other, line)]));
  return { ...year, lines: { ...other.lines, ...year.lines }, filledFrom: { ...year.filledFrom, ...sources } };
}

export function endsNear({ end }: AccountsPeriod, date: IsoDate): boolean {
  return Math.abs(daysBetween(end, date)) <= YEAR_END_SLACK_DAYS;
}

/** With no period asked: the newest balance, or for a flow the trailing twelve months and then the last full year. */
export function newestPeriods(
  { years, quarters, trailing }: ReportingPeriods,
  { over }: AccountFormula,
  hasFigure: (period: ReportingPeriod) => boolean,
): ReportingPeriod[] {
  if (over === "balance")
    return newestFirst([...years, ...quarters])
      .filter(hasFigure)
      .slice(0, 1);
  const twelveMonths = trailing?.covers.kind === "trailingYear" && hasFigure(trailing) ? trailing : undefined;
  const whole = [twelveMonths, years.find(hasFigure)].filter((each) => each !== undefined);
  return whole.length > 0 ? whole : quarters.filter(hasFigure).slice(0, 1);
}

export function selectPeriods(
  all: ReportingPeriods,
  { period, by }: Scope,
  formula: AccountFormula,
  today: IsoDate,
): Selection {
  if (by && by !== "year" && by !== "quarter") return { periods: [], absent: `each ${by}` };
  const byQuarter = by === "quarter";
  const steps = byQuarter ? all.quarters : all.years;
  if (!period) return newest(steps, byQuarter ? USUAL_QUARTERS : USUAL_YEARS, by ?? "year", false);
  switch (period.kind) {
    case "years": {
      const { periods, absent } = inFiscalYears(steps, period.first, period.last);
      return { periods, absent: absent && byQuarter ? `the quarters of ${absent}` : absent };
    }
    case "quarter": {
      const { quarter, year } = period;
      const found = all.quarters.find(
        (each) => each.quarter === quarter && (year ?? each.fiscalYear) === each.fiscalYear,
      );
      return one(found, year ? `Q${quarter} of fiscal ${year}` : `Q${quarter}`);
    }
    case "trailingYear":
      return byQuarter ? newest(all.quarters, 4, "quarter") : one(all.trailing, "the trailing twelve months");
    case "last":
    case "previous":
    case "current":
      return recent(all, period, by, today);
    case "all":
      return { periods: steps.toReversed() };
    default:
      return endingIn(all, period, by, formula, today);
  }
}

/** What the accounts do cover, for a gap's text. */
export function describeCoverage({ years, quarters }: ReportingPeriods): string {
  const span = (periods: ReportingPeriod[]): string[] => {
    const ends = [periods.at(-1), periods[0]].flatMap((each) => (each ? formatPeriod(each.covers) : []));
    return ends.length > 0 ? [[...new Set(ends)].join(" to ")] : [];
  };
  return [...span(years), ...span(quarters)].join(", and ");
}

const newestFirst = (periods: ReportingPeriod[]): ReportingPeriod[] =>
  periods.toSorted((a, b) => b.end.localeCompare(a.end));

function one(period: ReportingPeriod | undefined, name: string): Selection {
  return period ? { periods: [period] } : { periods: [], absent: name };
}

function newest(periods: ReportingPeriod[], count: number, unit: string, isCountAsked = true): Selection {
  const isShort = periods.length < (isCountAsked ? count : 1);
  return {
    periods: periods.slice(0, count).toReversed(),
    absent: isShort ? (periods.length > 0 ? `${count} ${unit}s` : `any ${unit}`) : undefined,
  };
}

function inFiscalYears(steps: ReportingPeriod[], first: number, last: number): Selection {
  const periods = steps.filter(({ fiscalYear }) => fiscalYear >= first && fiscalYear <= last).toReversed();
  const asked = Array.from({ length: last - first + 1 }, (_, i) => first + i);
  const absent = asked.filter((year) => !periods.some(({ fiscalYear }) => fiscalYear === year)).map(String);
  const names = absent.length > 3 && periods.length === 0 ? `${first} to ${last}` : formatList(absent, "or");
  return { periods, absent: absent.length > 0 ? `fiscal ${names}` : undefined };
}

function recent(
  all: ReportingPeriods,
  period: Extract<AskedPeriod, { kind: "last" | "previous" | "current" }>,
  by: Scope["by"],
  today: IsoDate,
): Selection {
  const { kind, unit } = period;
  const count = kind === "last" ? period.count : 1;
  const quarters = count * { day: Number.NaN, week: Number.NaN, month: 1 / 3, quarter: 1, year: 4 }[unit];
  if (!Number.isInteger(quarters)) return { periods: [], absent: `a ${unit}` };
  if (unit === "year" && kind === "current") {
    const year = Number(today.slice(0, 4));
    const whole = inFiscalYears(all.years, year, year);
    return whole.absent || by === "quarter"
      ? { ...inFiscalYears(all.quarters, year, year), absent: whole.absent }
      : whole;
  }
  if (unit === "year" && kind === "previous" && by === "quarter") {
    const year = all.years[0]?.fiscalYear ?? Number(today.slice(0, 4)) - 1;
    return inFiscalYears(all.quarters, year, year);
  }
  if (by === "quarter" || unit === "quarter" || quarters % 4 !== 0) return newest(all.quarters, quarters, "quarter");
  if (kind === "last" && quarters === 4 && all.trailing && !by) return { periods: [all.trailing] };
  return newest(all.years, quarters / 4, "year");
}

/** A day or a month means the period that ends then. A longer span means those that end in it. */
function endingIn(
  all: ReportingPeriods,
  period: AskedPeriod,
  by: Scope["by"],
  { over }: AccountFormula,
  today: IsoDate,
): Selection {
  const { after = "", end } = rangeOf(period, today);
  const days = daysBetween(after, end);
  const isMoment = days < QUARTER_DAYS / 2;
  const kinds = { year: all.years, quarter: all.quarters, either: [...all.years, ...all.quarters] };
  const name = days === 1 ? `a period to ${formatDate(end)}` : `${formatDate(addDays(after, 1))} to ${formatDate(end)}`;
  const slackEnd = addDays(end, YEAR_END_SLACK_DAYS);
  if (!isMoment) {
    const steps = by === "quarter" || (!by && days < 4 * QUARTER_DAYS - YEAR_END_SLACK_DAYS) ? all.quarters : all.years;
    const periods = steps.filter((each) => each.end > addDays(after, YEAR_END_SLACK_DAYS) && each.end <= slackEnd);
    const stepDays = steps === all.years ? 4 * QUARTER_DAYS : QUARTER_DAYS;
    const startsLate = daysBetween(after, periods.at(-1)?.end ?? end) > stepDays + YEAR_END_SLACK_DAYS;
    return {
      periods: periods.toReversed(),
      absent: periods.length === 0 ? name : startsLate ? `all of ${name}` : undefined,
    };
  }
  // Nobody reports a month's flows, so "in March" finds a period only if the question names its length.
  if (over !== "balance" && days > 1 && !by) return { periods: [], absent: "a month" };
  const earliest = addDays(after, over === "balance" ? -QUARTER_DAYS : -YEAR_END_SLACK_DAYS);
  const candidates = newestFirst(kinds[by === "year" || by === "quarter" ? by : "either"]);
  return one(
    candidates.find((each) => each.end > earliest && each.end <= slackEnd),
    name,
  );
}
