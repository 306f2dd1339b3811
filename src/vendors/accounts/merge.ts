import {
  type AccountLine,
  type AccountLines,
  type Accounts,
  type AccountsPeriod,
  STATEMENT_LINES,
} from "../../domain/accounts.js";
import type { IsoDate } from "../../domain/dates.js";
import { newestFirst } from "../replies.js";
import {
  accountsOf,
  isSameEnd,
  linesFrom,
  PER_SHARE_LINES,
  type ReportedPeriod,
  SHARE_COUNT_LINES,
} from "./periods.js";

/** The smallest common split is five for four. */
const SAME_SHARE_BASIS = 0.15;
/** Below this, rounding to the cent hides a split. */
const LEAST_TELLING_EPS = 0.1;

const SAME_TOTAL = 0.1;

/** Groups of lines, and the totals that they are compared by, best first. */
const TOTALS: [lines: readonly AccountLine[], totals: AccountLine[]][] = [
  [[...PER_SHARE_LINES, "dilutedShares"], ["netIncome"]],
  [STATEMENT_LINES.income, ["revenue", "netIncome"]],
  [STATEMENT_LINES.balanceSheet, ["totalAssets", "equity"]],
  [STATEMENT_LINES.cashFlow, ["operatingCashFlow"]],
];

/** One vendor's accounts, and the lines that may be taken from them. */
export interface Contribution {
  accounts: Accounts;
  lines: readonly AccountLine[];
}

/** Takes each line of each period from the first vendor that has it. Only the newest accounts' currency is used. */
export function mergeAccounts(contributions: Contribution[]): Accounts | undefined {
  const currency = newestAccounts(contributions.map(({ accounts }) => accounts))?.currency;
  const usable = contributions.filter(({ accounts }) => accounts.currency === currency);
  const [years, quarters, trailing]: [ReportedPeriod[], ReportedPeriod[], ReportedPeriod[]] = [[], [], []];
  for (const { accounts, lines } of usable) {
    const wanted = countsSharesAlike(usable[0]?.accounts, accounts) ? lines : lines.filter(isUnaffectedBySplits);
    fill(years, accounts.years, wanted);
    fill(quarters, accounts.quarters, wanted);
    fill(trailing, accounts.trailing ? [accounts.trailing] : [], wanted);
  }
  return accountsOf({ currency, years, quarters, trailing: trailing.sort((a, b) => newestFirst(a.end, b.end))[0] });
}

function fill(merged: ReportedPeriod[], periods: AccountsPeriod[], wanted: readonly AccountLine[]): void {
  for (const { end, filed, form, source, lines } of periods) {
    const known = merged.find((period) => isSameEnd(period.end, end));
    if (!known) {
      const taken = linesFrom((line) => lines[line], wanted);
      if (Object.keys(taken).length > 0) merged.push({ end, filed, form, source, lines: taken });
      continue;
    }
    if (filed && !known.filed) Object.assign(known, { filed, form });
    for (const line of wanted) {
      if (known.lines[line] !== undefined || lines[line] === undefined || !agreeAround(line, known.lines, lines))
        continue;
      known.lines[line] = lines[line];
      if (source.name !== known.source.name) known.filledFrom = { ...known.filledFrom, [line]: source };
    }
  }
}

/**
 * Whether two vendors' versions of a period agree on the total that a line belongs with. After a restatement they may
 * not, and one's gross profit over the other's revenue would be no margin at all.
 */
function agreeAround(line: AccountLine, ours: AccountLines, theirs: AccountLines): boolean {
  const [, totals = []] = TOTALS.find(([lines]) => lines.includes(line)) ?? [];
  const total = totals.find((each) => ours[each] && theirs[each]);
  return !total || Math.abs((theirs[total] ?? 0) / (ours[total] ?? 1) - 1) <= SAME_TOTAL;
}

/** The first, unless another goes on to a later period. */
function newestAccounts(all: Accounts[]): Accounts | undefined {
  const [latest = ""] = all.map(lastEnd).sort(newestFirst);
  return all.find((accounts) => isSameEnd(lastEnd(accounts), latest));
}

function lastEnd({ years: [year], quarters: [quarter], trailing }: Accounts): IsoDate {
  return [year, quarter, trailing].map((period) => period?.end ?? "").sort(newestFirst)[0] ?? "";
}

/** Vendors disagree after a split that only one has applied, and where one counts depositary receipts. */
function countsSharesAlike(first: Accounts | undefined, other: Accounts): boolean {
  const ratios = (["quarters", "years"] as const).flatMap((kind) =>
    (first?.[kind] ?? []).flatMap(({ end, lines: { dilutedEps = 0 } }) => {
      const theirs = other[kind].find((period) => isSameEnd(period.end, end))?.lines.dilutedEps;
      return theirs && Math.abs(dilutedEps) >= LEAST_TELLING_EPS ? [theirs / dilutedEps] : [];
    }),
  );
  return ratios.length === 0 || ratios.some((ratio) => Math.abs(ratio - 1) < SAME_SHARE_BASIS);
}

function isUnaffectedBySplits(line: AccountLine): boolean {
  return !PER_SHARE_LINES.includes(line) && !SHARE_COUNT_LINES.includes(line);
}
