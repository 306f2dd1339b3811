import type { AccountLines, Accounts } from "../../domain/accounts.js";
import { daysBetween, type IsoDate } from "../../domain/dates.js";
import { accountsOf, linesFrom, type ReportedPeriod } from "../accounts/periods.js";
import { newestFirst } from "../replies.js";
import { type Figure, groupedBy, isFiscalYear, isQuarterLong, readFigures } from "./figures.js";
import { companyPage, filingFolder } from "./pages.js";
import { adjustedForSplits } from "./splits.js";
import type { Concept } from "./tags.js";

type Values = Partial<Record<Concept, number>>;

/** These change with the number of shares, so a quarter's is not the difference of two longer periods'. */
const NOT_ADDITIVE: Concept[] = ["basicEps", "dilutedEps", "dilutedShares"];

/** The accounts as they stood on `day`, restatements up to then included. */
export function readAccounts(reply: unknown, cik: number, day: IsoDate): Accounts | undefined {
  const { currency, figures: asFiled } = readFigures(reply, day);
  const figures = adjustedForSplits(asFiled);
  const flows = figures.filter(({ days }) => days > 0);
  const balances = groupedBy(
    figures.filter(({ days }) => days === 0),
    ({ end }) => end,
  );
  const statedQuarters = flows.filter(({ days }) => isQuarterLong(days));

  const periodsOf = (ofSpan: Figure[]): ReportedPeriod[] =>
    [...groupedBy(ofSpan, ({ end }) => end)]
      .filter(([, ofPeriod]) => ofPeriod.some(({ concept }) => concept === "revenue" || concept === "netIncome"))
      .map(([end, ofPeriod]) => periodOf(end, ofPeriod, balances.get(end) ?? [], cik));

  return accountsOf({
    currency,
    years: periodsOf(flows.filter(isFiscalYear)),
    quarters: periodsOf([...statedQuarters, ...quartersByDifference(flows)]),
  });
}

function periodOf(end: IsoDate, flows: Figure[], balances: Figure[], cik: number): ReportedPeriod {
  const values: Values = {};
  for (const { concept, val } of [...flows, ...balances].sort(bestFirst)) values[concept] ??= val;
  const [first] = flows.toSorted((a, b) => newestFirst(b.filed, a.filed));
  const url = first?.accn ? `${filingFolder(cik, first.accn)}/${first.accn}-index.html` : companyPage(cik);
  return { end, filed: first?.filed, form: first?.form, lines: linesOf(values), source: { name: "SEC EDGAR", url } };
}

function bestFirst(a: Figure, b: Figure): number {
  return a.rank - b.rank || newestFirst(a.filed, b.filed);
}

/**
 * Fourth quarters are seldom reported, and cash flows only for the year to date. Each is worked out from the two periods
 * as first filed, because only one of them may have been restated. It ranks below a quarter that is stated.
 */
function quartersByDifference(flows: Figure[]): Figure[] {
  const additive = flows.filter(({ concept }) => !NOT_ADDITIVE.includes(concept));
  const firstFiled = additive.sort((a, b) => newestFirst(b.filed, a.filed) || a.rank - b.rank);
  return [...groupedBy(firstFiled, ({ concept, start }) => `${concept} ${start}`).values()].flatMap((sameStart) => {
    const spans = [...groupedBy(sameStart, ({ end }) => end).values()].flatMap(([first]) => first ?? []);
    return spans.flatMap((longer) => {
      const shorter = spans.find(({ end }) => isQuarterLong(daysBetween(end, longer.end)));
      return shorter ? [{ ...longer, val: longer.val - shorter.val, rank: Number.MAX_SAFE_INTEGER }] : [];
    });
  });
}

function linesOf(values: Values): AccountLines {
  const { revenue, costOfRevenue, selling, administrative, cash, cashAndInvestments } = values;
  const worked: Values = {
    ...values,
    grossProfit: values.grossProfit ?? difference(revenue, costOfRevenue),
    sellingAndAdministrative:
      values.sellingAndAdministrative ?? (selling && administrative && selling + administrative),
    shortTermInvestments: difference(cashAndInvestments, cash) ?? values.shortTermInvestments,
    debt: values.debt ?? totalDebt(values),
  };
  return linesFrom((line) => worked[line]);
}

function difference(from?: number, taken?: number): number | undefined {
  return from === undefined || taken === undefined ? undefined : from - taken;
}

/** Tags overlap, so each part is counted once. With no long-term figure the debt is unknown, not nil. */
function totalDebt({
  longTermDebt,
  allLongTermDebt,
  debtDueSoon,
  maturingDebt = 0,
  shortTermDebt = 0,
}: Values): number | undefined {
  const dueLater = longTermDebt ?? difference(allLongTermDebt, maturingDebt);
  return dueLater === undefined ? undefined : dueLater + (debtDueSoon ?? maturingDebt + shortTermDebt);
}
