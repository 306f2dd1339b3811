import { type AccountLine, type Accounts, STATEMENT_LINES, sourceOfLine } from "../../domain/accounts.js";
import { addMonths } from "../../domain/dates.js";
import { formatList, formatPeriod } from "../../domain/format.js";
import { type Fact, factsFrom, ledgerOf, type Source } from "../../domain/ledger.js";
import { nounOf } from "../../domain/metrics.js";
import { collect, dayOfInquiry, type Findings } from "../inquiry.js";
import { computedFrom } from "../price-facts.js";
import { ACCOUNT_FORMULAS, type AccountFormula } from "./account-formulas.js";
import {
  describeCoverage,
  endsNear,
  newestPeriods,
  type ReportingPeriod,
  type ReportingPeriods,
  reportingPeriodsOf,
  selectPeriods,
} from "./account-periods.js";
import { type Measures, type MetricQuery, measuresOf, notKnown } from "./measure.js";

const BALANCES: readonly AccountLine[] = STATEMENT_LINES.balanceSheet;

/** By then a later period has surely been reported. */
const OLD_AFTER_MONTHS = { year: 18, other: 12 };

async function measureAccounts(formula: AccountFormula, query: MetricQuery): Promise<Findings> {
  const { market, instrument, asOf } = query;
  const { symbol, type } = instrument;
  if (type !== "equity") return notKnown(`${symbol} is not a company, so it has no accounts.`);
  return collect(`${symbol} accounts`, market.get("accounts", { symbol }, asOf), (accounts) =>
    applyFormula(formula, query, accounts),
  );
}

function applyFormula(formula: AccountFormula, query: MetricQuery, accounts: Accounts): Findings {
  const { metric, instrument, period, by } = query;
  const { symbol } = instrument;
  const all = reportingPeriodsOf(accounts);
  const factsOf = (each: ReportingPeriod): Fact[] => {
    if (formula.over === "yearly" && each.covers.kind === "quarter") return [];
    const { value, source } = evaluate(formula, each, all);
    const about = { symbol, currency: accounts.currency, covers: each.covers, asOf: each.filed ?? each.end, source };
    return factsFrom({ [metric]: value }, about);
  };
  const noFigure = `I have no ${nounOf(metric)} for ${symbol}`;

  if (!period && !by) {
    const facts = newestPeriods(all, formula, (each) => factsOf(each).length > 0).flatMap(factsOf);
    const newest = all.years[0] ?? all.quarters[0];
    const covers = facts[0]?.covers;
    if (!covers) return notKnown(`${noFigure}: ${causeOfGap(formula, newest, all)}.`);
    const isOld =
      addMonths(covers.end, OLD_AFTER_MONTHS[covers.kind === "fiscalYear" ? "year" : "other"]) < dayOfInquiry(query);
    return { facts, ...(isOld && notKnown(`${noFigure} after ${formatPeriod(covers)}.`)) };
  }

  const { periods, absent } = selectPeriods(all, query, formula, dayOfInquiry(query));
  const empty = periods.filter((each) => factsOf(each).length === 0);
  const emptyNames = formatList(
    empty.map(({ covers }) => formatPeriod(covers)),
    "or",
  );
  const coverage = describeCoverage(all);
  return ledgerOf(
    { facts: periods.flatMap(factsOf) },
    absent ? notKnown(`I do not have ${symbol}'s accounts for ${absent}${coverage && `, only for ${coverage}`}.`) : {},
    empty.length > 0 ? notKnown(`${noFigure} in ${emptyNames}: ${causeOfGap(formula, empty.at(-1), all)}.`) : {},
  );
}

interface Evaluation {
  value: number;
  source: Source;
  /** The lines that the formula asked for in vain, of this period and of earlier ones. */
  lacks: { own: boolean; earlier: boolean };
}

function evaluate(formula: AccountFormula, period: ReportingPeriod, all: ReportingPeriods): Evaluation {
  const sources: Source[] = [];
  const lacks = { own: false, earlier: false };
  const value = formula.compute((line, yearsBefore = 0) => {
    const amount = yearsBefore === 0 ? period.lines[line] : earlierLine(line, period, yearsBefore, all);
    if (amount === undefined) lacks[yearsBefore === 0 ? "own" : "earlier"] = true;
    else if (yearsBefore === 0) sources.push(sourceOfLine(period, line));
    return amount ?? Number.NaN;
  });
  const [first = period.source] = sources;
  const source = { ...first, name: formatList([...new Set(sources.map(({ name }) => name))]) };
  return { value, source: formula.isReported && sources.length === 1 ? source : computedFrom(source), lacks };
}

function earlierLine(
  line: AccountLine,
  { covers }: ReportingPeriod,
  yearsBefore: number,
  all: ReportingPeriods,
): number | undefined {
  const end = addMonths(covers.end, -12 * yearsBefore);
  const lineOf = (periods: ReportingPeriod[], date: string): number | undefined =>
    periods.find((each) => endsNear(each, date))?.lines[line];
  if (BALANCES.includes(line)) return lineOf(all.years, end) ?? lineOf(all.quarters, end);
  if (covers.kind !== "trailingYear") return lineOf(covers.kind === "quarter" ? all.quarters : all.years, end);
  const total = [0, 3, 6, 9].reduce(
    (sum, months) => sum + (lineOf(all.quarters, addMonths(end, -months)) ?? Number.NaN),
    0,
  );
  return Number.isNaN(total) ? undefined : total;
}

function causeOfGap(formula: AccountFormula, period: ReportingPeriod | undefined, all: ReportingPeriods): string {
  if (formula.over === "yearly" && period?.covers.kind === "quarter") return "it is measured over a year";
  const lacks = period && evaluate(formula, period, all).lacks;
  if (!lacks || lacks.own)
    return `the accounts that I have lack ${formula.isReported ? "that line" : "a line that it needs"}`;
  return lacks.earlier
    ? "I lack the earlier period to compare it with"
    : "it would be measured against a loss or a negative figure";
}

export const ACCOUNT_MEASURES: Measures = measuresOf(ACCOUNT_FORMULAS, measureAccounts);
