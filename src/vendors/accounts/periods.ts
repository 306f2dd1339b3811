import {
  type AccountLine,
  type AccountLines,
  type Accounts,
  type AccountsPeriod,
  STATEMENT_LINES,
} from "../../domain/accounts.js";
import { addDays, addMonths, daysBetween, type IsoDate } from "../../domain/dates.js";
import { newestFirst } from "../replies.js";

const MAX_YEARS = 20;
const MAX_QUARTERS = 48;
const QUARTER_DAYS = 365.25 / 4;
/** Yahoo moves a period's end to the end of the month, and some companies' quarters are 12 or 16 weeks long. */
const SAME_END_DAYS = 31;
/** When a period whose filing date is unknown is taken to have been published. */
const PUBLICATION_LAG_DAYS = 90;

/** A period as a vendor gives it, before it is placed in the fiscal calendar. */
export type ReportedPeriod = Omit<AccountsPeriod, "fiscalYear" | "quarter">;

export interface ReportedAccounts {
  currency: string | undefined;
  years: ReportedPeriod[];
  quarters: ReportedPeriod[];
  trailing?: ReportedPeriod;
}

export const ALL_LINES: AccountLine[] = Object.values(STATEMENT_LINES).flat();
export const PER_SHARE_LINES: AccountLine[] = ["basicEps", "dilutedEps"];
export const SHARE_COUNT_LINES: AccountLine[] = ["dilutedShares", "sharesOutstanding"];

const PAYMENTS: AccountLine[] = ["capitalSpending", "dividendsPaid", "buybacks"];

/** Some vendors give payments as negative. */
export function withUsualSign(line: AccountLine, value: number | undefined): number | undefined {
  return value !== undefined && PAYMENTS.includes(line) ? Math.abs(value) : value;
}

export function isSameEnd(a: IsoDate, b: IsoDate): boolean {
  return Math.abs(daysBetween(a, b)) <= SAME_END_DAYS;
}

/** Orders and labels the periods that have any figure. `undefined` if none has. */
export function accountsOf({ currency, years, quarters, trailing }: ReportedAccounts): Accounts | undefined {
  const fullYears = tidied(years).slice(0, MAX_YEARS);
  const yearEnds = fullYears.map(({ end }) => end);
  const accounts = {
    years: fullYears.map((year) => ({ ...year, fiscalYear: fiscalYearOf(year.end) })),
    quarters: tidied(quarters)
      .slice(0, MAX_QUARTERS)
      .map((quarter) => ({ ...quarter, ...placeInFiscalYear(quarter.end, yearEnds) })),
    trailing: trailing && { ...trailing, fiscalYear: placeInFiscalYear(trailing.end, yearEnds).fiscalYear },
  };
  const isEmpty = accounts.years.length + accounts.quarters.length === 0 && !trailing;
  return currency && !isEmpty ? { currency, ...accounts } : undefined;
}

/** The periods that had been published by `day`. */
export function publishedBy(accounts: Accounts, day: IsoDate): Accounts | undefined {
  const isOut = ({ filed, end }: AccountsPeriod): boolean => (filed ?? addDays(end, PUBLICATION_LAG_DAYS)) <= day;
  const [years, quarters] = [accounts.years.filter(isOut), accounts.quarters.filter(isOut)];
  const trailing = accounts.trailing && isOut(accounts.trailing) ? accounts.trailing : undefined;
  return years.length + quarters.length > 0 || trailing ? { ...accounts, years, quarters, trailing } : undefined;
}

/** The lines that `read` gives a figure for. */
export function linesFrom(
  read: (line: AccountLine) => number | undefined,
  lines: readonly AccountLine[] = ALL_LINES,
): AccountLines {
  const known: AccountLines = {};
  for (const line of lines) {
    const value = read(line);
    if (value !== undefined) known[line] = value;
  }
  return known;
}

function tidied(periods: ReportedPeriod[]): ReportedPeriod[] {
  return periods.filter(({ lines }) => Object.keys(lines).length > 0).sort((a, b) => newestFirst(a.end, b.end));
}

/** A year of 52 or 53 weeks can end in the first days of January. */
function fiscalYearOf(yearEnd: IsoDate): number {
  return Number(addDays(yearEnd, -7).slice(0, 4));
}

/** Counts quarters from the nearest year end, or from December if no year is known. */
function placeInFiscalYear(
  end: IsoDate,
  yearEnds: IsoDate[],
): Required<Pick<AccountsPeriod, "fiscalYear" | "quarter">> {
  const distance = (yearEnd: IsoDate): number => Math.abs(daysBetween(yearEnd, end));
  const [yearEnd = `${end.slice(0, 4)}-12-31`] = yearEnds.toSorted((a, b) => distance(a) - distance(b));
  const quartersLater = Math.round(daysBetween(yearEnd, end) / QUARTER_DAYS);
  const yearsLater = Math.ceil(quartersLater / 4);
  return {
    fiscalYear: fiscalYearOf(addMonths(yearEnd, 12 * yearsLater)),
    quarter: (4 + quartersLater - 4 * yearsLater) as 1 | 2 | 3 | 4,
  };
}
