import * as z from "zod";
import type { AccountLine, AccountLines, Accounts } from "../../domain/accounts.js";
import { addDays, addMonths, type IsoDate } from "../../domain/dates.js";
import type { Source } from "../../domain/ledger.js";
import { accountsOf, linesFrom, type ReportedPeriod, withUsualSign } from "../accounts/periods.js";
import { trailingYearOf } from "../accounts/trailing.js";
import { newestFirst } from "../replies.js";
import { optionalCurrency, optionalDay, optionalNumber, pageOf } from "./fields.js";
import type { Session } from "./session.js";

/** Yahoo keeps about four years and five quarters. */
const MONTHS_ASKED = 72;
/** A company that has reported nothing for this long has a newer period than the statements show. */
const OVERDUE_DAYS = 150;

/** Yahoo's series for each line, best first. */
const SERIES: Record<AccountLine, string[]> = {
  revenue: ["TotalRevenue"],
  costOfRevenue: ["CostOfRevenue"],
  grossProfit: ["GrossProfit"],
  researchAndDevelopment: ["ResearchAndDevelopment"],
  sellingAndAdministrative: ["SellingGeneralAndAdministration"],
  operatingIncome: ["TotalOperatingIncomeAsReported", "OperatingIncome"],
  interestExpense: ["InterestExpense"],
  pretaxIncome: ["PretaxIncome"],
  incomeTax: ["TaxProvision"],
  netIncome: ["NetIncome"],
  basicEps: ["BasicEPS"],
  dilutedEps: ["DilutedEPS"],
  dilutedShares: ["DilutedAverageShares"],
  cash: ["CashAndCashEquivalents"],
  shortTermInvestments: ["OtherShortTermInvestments"],
  receivables: ["AccountsReceivable", "Receivables"],
  inventory: ["Inventory"],
  currentAssets: ["CurrentAssets"],
  fixedAssets: ["NetPPE"],
  goodwill: ["Goodwill"],
  totalAssets: ["TotalAssets"],
  payables: ["AccountsPayable"],
  currentLiabilities: ["CurrentLiabilities"],
  longTermDebt: ["LongTermDebt"],
  debt: ["TotalDebt"],
  totalLiabilities: ["TotalLiabilitiesNetMinorityInterest"],
  retainedEarnings: ["RetainedEarnings"],
  equity: ["StockholdersEquity"],
  sharesOutstanding: ["OrdinarySharesNumber"],
  depreciation: ["DepreciationAmortizationDepletion", "DepreciationAndAmortization"],
  stockCompensation: ["StockBasedCompensation"],
  operatingCashFlow: ["OperatingCashFlow"],
  capitalSpending: ["CapitalExpenditure"],
  investingCashFlow: ["InvestingCashFlow"],
  dividendsPaid: ["CashDividendsPaid"],
  buybacks: ["RepurchaseOfCapitalStock"],
  financingCashFlow: ["FinancingCashFlow"],
};

type Frequency = "annual" | "quarterly";
const PERIOD_TYPES: Record<Frequency, string> = { annual: "12M", quarterly: "3M" };

interface Figure {
  series: string;
  end: IsoDate;
  currency?: string;
  value: number;
}

const replySchema = z.object({ timeseries: z.object({ result: z.array(z.record(z.string(), z.unknown())) }) });
const rowSchema = z.object({
  asOfDate: z.iso.date(),
  periodType: z.string().optional(),
  currencyCode: optionalCurrency,
  reportedValue: optionalNumber,
});
const seriesSchema = z.array(rowSchema.nullable()).default([]);

/** `summary` is fetched only if the statements do not give the last twelve months, as for a half-yearly reporter. */
export async function fetchAccounts(
  session: Session,
  symbol: string,
  day: IsoDate,
  summary: () => Promise<unknown>,
): Promise<Accounts | undefined> {
  const [annual, quarterly] = await Promise.all([
    fetchFigures(session, symbol, day, "annual"),
    fetchFigures(session, symbol, day, "quarterly"),
  ]);
  const source = { name: "Yahoo Finance", url: pageOf(symbol, "financials") };
  const newestFigures = [...annual, ...quarterly].sort((a, b) => newestFirst(a.end, b.end));
  const currency = newestFigures.find((figure) => figure.currency)?.currency;
  const reported = {
    currency,
    years: periodsOf(annual, currency, source),
    quarters: periodsOf(quarterly, currency, source),
  };
  const accounts = accountsOf(reported);
  const trailing = accounts && trailingYearOf(accounts);
  if (trailing?.lines.revenue !== undefined && addDays(trailing.end, OVERDUE_DAYS) > day) return accounts;

  // The statements are worth having even if the summary cannot be fetched.
  const stated = readTrailingYear(await summary().catch((error) => (accounts ? {} : Promise.reject(error))), symbol);
  if (!stated || stated.period.end > day || (currency && stated.currency !== currency)) return accounts;
  return accountsOf({ ...reported, currency: stated.currency, trailing: stated.period });
}

async function fetchFigures(session: Session, symbol: string, day: IsoDate, type: Frequency): Promise<Figure[]> {
  const query = { type, module: "all", period1: addMonths(day, -MONTHS_ASKED), period2: day };
  const reply = await session((yahoo, options) =>
    yahoo.fundamentalsTimeSeries(encodeURIComponent(symbol), query, options),
  );
  const { result } = replySchema.parse(reply).timeseries;
  return Object.values(SERIES)
    .flat()
    .flatMap((series) => {
      const name = `${type}${series}`;
      return seriesSchema.parse(result.find((each) => name in each)?.[name]).flatMap((row): Figure[] => {
        if (row?.reportedValue === undefined || row.periodType !== PERIOD_TYPES[type] || row.asOfDate > day) return [];
        return [{ series, end: row.asOfDate, currency: row.currencyCode, value: row.reportedValue }];
      });
    });
}

/** Periods from before a change of reporting currency are left out. */
function periodsOf(figures: Figure[], currency: string | undefined, source: Source): ReportedPeriod[] {
  const usable = figures.filter((figure) => (figure.currency ?? currency) === currency);
  const values = new Map(usable.map(({ series, end, value }) => [`${series} ${end}`, value]));
  return [...new Set(usable.map(({ end }) => end))].map((end) => {
    const lines = linesFrom((line) => {
      const [value] = SERIES[line].flatMap((series) => values.get(`${series} ${end}`) ?? []);
      return withUsualSign(line, value);
    });
    return { end, lines, source };
  });
}

const summarySchema = z.object({
  financialData: z
    .object({
      financialCurrency: optionalCurrency,
      totalRevenue: optionalNumber,
      grossProfits: optionalNumber,
      operatingCashflow: optionalNumber,
    })
    .optional(),
  defaultKeyStatistics: z.object({ mostRecentQuarter: optionalDay, netIncomeToCommon: optionalNumber }).optional(),
});

function readTrailingYear(summary: unknown, symbol: string): { currency: string; period: ReportedPeriod } | undefined {
  const { financialData: data, defaultKeyStatistics: statistics } = summarySchema.parse(summary);
  if (!data?.financialCurrency || !data.totalRevenue || !statistics?.mostRecentQuarter) return undefined;
  const stated: AccountLines = {
    revenue: data.totalRevenue,
    // For a bank it repeats the revenue.
    grossProfit: data.grossProfits === data.totalRevenue ? undefined : data.grossProfits,
    netIncome: statistics.netIncomeToCommon,
    operatingCashFlow: data.operatingCashflow,
  };
  const source = { name: "Yahoo Finance", url: pageOf(symbol, "key-statistics") };
  const period = { end: statistics.mostRecentQuarter, lines: linesFrom((line) => stated[line]), source };
  return { currency: data.financialCurrency, period };
}
