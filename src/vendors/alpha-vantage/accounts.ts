import * as z from "zod";
import { type AccountLine, type Accounts, STATEMENT_LINES, type StatementName } from "../../domain/accounts.js";
import type { IsoDate } from "../../domain/dates.js";
import type { Source } from "../../domain/ledger.js";
import { accountsOf, linesFrom, type ReportedPeriod, withUsualSign } from "../accounts/periods.js";
import { newestFirst, rowsOf } from "../replies.js";
import { optionalNumeric } from "./replies.js";

export const STATEMENT_FUNCTIONS: Record<StatementName, string> = {
  income: "INCOME_STATEMENT",
  balanceSheet: "BALANCE_SHEET",
  cashFlow: "CASH_FLOW",
};

const FIELDS: Partial<Record<AccountLine, string>> = {
  revenue: "totalRevenue",
  costOfRevenue: "costOfRevenue",
  grossProfit: "grossProfit",
  researchAndDevelopment: "researchAndDevelopment",
  sellingAndAdministrative: "sellingGeneralAndAdministrative",
  operatingIncome: "operatingIncome",
  interestExpense: "interestExpense",
  pretaxIncome: "incomeBeforeTax",
  incomeTax: "incomeTaxExpense",
  netIncome: "netIncome",
  cash: "cashAndCashEquivalentsAtCarryingValue",
  shortTermInvestments: "shortTermInvestments",
  receivables: "currentNetReceivables",
  inventory: "inventory",
  currentAssets: "totalCurrentAssets",
  fixedAssets: "propertyPlantEquipment",
  goodwill: "goodwill",
  totalAssets: "totalAssets",
  payables: "currentAccountsPayable",
  currentLiabilities: "totalCurrentLiabilities",
  longTermDebt: "longTermDebtNoncurrent",
  debt: "shortLongTermDebtTotal",
  totalLiabilities: "totalLiabilities",
  retainedEarnings: "retainedEarnings",
  equity: "totalShareholderEquity",
  depreciation: "depreciationDepletionAndAmortization",
  operatingCashFlow: "operatingCashflow",
  capitalSpending: "capitalExpenditures",
  investingCashFlow: "cashflowFromInvestment",
  dividendsPaid: "dividendPayout",
  buybacks: "paymentsForRepurchaseOfCommonStock",
  financingCashFlow: "cashflowFromFinancing",
};

const reportsSchema = rowsOf(
  z
    .object({ fiscalDateEnding: z.iso.date(), reportedCurrency: z.string().max(4).optional() })
    .catchall(optionalNumeric),
);
export const statementSchema = z.object({ annualReports: reportsSchema, quarterlyReports: reportsSchema.default([]) });

type Reports = z.infer<typeof reportsSchema>;

/** Periods from before a change of reporting currency are left out. */
export function readStatement(
  statement: StatementName,
  { annualReports, quarterlyReports }: z.infer<typeof statementSchema>,
  day: IsoDate,
  source: Source,
): Accounts | undefined {
  const [newest] = annualReports.toSorted((a, b) => newestFirst(a.fiscalDateEnding, b.fiscalDateEnding));
  const currency = newest?.reportedCurrency === "None" ? undefined : newest?.reportedCurrency;
  const periodsOf = (reports: Reports): ReportedPeriod[] =>
    reports
      .filter(({ reportedCurrency, fiscalDateEnding }) => reportedCurrency === currency && fiscalDateEnding <= day)
      .map((report) => {
        const lines = linesFrom((line) => withUsualSign(line, report[FIELDS[line] ?? ""]), STATEMENT_LINES[statement]);
        return { end: report.fiscalDateEnding, lines, source };
      });
  return accountsOf({ currency, years: periodsOf(annualReports), quarters: periodsOf(quarterlyReports) });
}
