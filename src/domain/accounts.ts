import type { IsoDate } from "./dates.js";
import type { Source } from "./ledger.js";

/** The lines of each statement, in the order in which it is printed. Costs and payments are positive. */
export const STATEMENT_LINES = {
  income: [
    "revenue",
    "costOfRevenue",
    "grossProfit",
    "researchAndDevelopment",
    "sellingAndAdministrative",
    "operatingIncome",
    "interestExpense",
    "pretaxIncome",
    "incomeTax",
    "netIncome",
    "basicEps",
    "dilutedEps",
    "dilutedShares",
  ],
  balanceSheet: [
    "cash",
    "shortTermInvestments",
    "receivables",
    "inventory",
    "currentAssets",
    "fixedAssets",
    "goodwill",
    "totalAssets",
    "payables",
    "currentLiabilities",
    "longTermDebt",
    "debt",
    "totalLiabilities",
    "retainedEarnings",
    "equity",
    "sharesOutstanding",
  ],
  cashFlow: [
    "depreciation",
    "stockCompensation",
    "operatingCashFlow",
    "capitalSpending",
    "investingCashFlow",
    "dividendsPaid",
    "buybacks",
    "financingCashFlow",
  ],
} as const;

export type StatementName = keyof typeof STATEMENT_LINES;
export type AccountLine = (typeof STATEMENT_LINES)[StatementName][number];

/** A line that is absent is not known, which is not the same as nil. */
export type AccountLines = Partial<Record<AccountLine, number>>;

/** Flows over a period, and balances at its end. */
export interface AccountsPeriod {
  end: IsoDate;
  /** The calendar year in which the fiscal year ends. One that ends in the first week of January takes the year before. */
  fiscalYear: number;
  /** Of the fiscal year. Absent for a full year. */
  quarter?: 1 | 2 | 3 | 4;
  /** When the period was first reported, and on which form, such as 10-K. Only the SEC gives these. */
  filed?: IsoDate;
  form?: string;
  lines: AccountLines;
  source: Source;
  /** The source of each line that `source` lacked and another vendor supplied. */
  filledFrom?: Partial<Record<AccountLine, Source>>;
}

/** A company's accounts in one currency. Figures per share and share counts are adjusted for later splits. */
export interface Accounts {
  currency: string;
  /** Newest first. Either list may be empty, or skip a period. */
  years: AccountsPeriod[];
  quarters: AccountsPeriod[];
  /** The twelve months to the newest quarter's end. Absent where they cannot be worked out. */
  trailing?: AccountsPeriod;
}

export function sourceOfLine(period: AccountsPeriod, line: AccountLine): Source {
  return period.filledFrom?.[line] ?? period.source;
}

/** Debt less cash and short-term investments. Negative for a company with net cash. */
export function netDebtOf({ debt, cash, shortTermInvestments = 0 }: AccountLines): number | undefined {
  return debt === undefined || cash === undefined ? undefined : debt - cash - shortTermInvestments;
}
