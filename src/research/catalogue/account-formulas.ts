import { type AccountLine, STATEMENT_LINES } from "../../domain/accounts.js";
import type { Metric } from "../../domain/metrics.js";

/** A line of the period in hand, or of the same period some years before. One that is not known is NaN. */
type LineReader = (line: AccountLine, yearsBefore?: number) => number;

export interface AccountFormula {
  /** A `flow` covers a quarter or a year, a `yearly` figure only a year, and a `balance` stands at a period's end. */
  over: "flow" | "yearly" | "balance";
  isReported?: true;
  compute(line: LineReader): number;
}

type Compute = AccountFormula["compute"];

const BALANCES: readonly AccountLine[] = STATEMENT_LINES.balanceSheet;

const reported = (name: AccountLine): AccountFormula => ({
  over: BALANCES.includes(name) ? "balance" : "flow",
  isReported: true,
  compute: (line) => line(name),
});
const flow = (compute: Compute): AccountFormula => ({ over: "flow", compute });
const yearly = (compute: Compute): AccountFormula => ({ over: "yearly", compute });
const balance = (compute: Compute): AccountFormula => ({ over: "balance", compute });

/** A ratio to negative equity, to a loss or to no revenue means nothing. */
const ratio = (part: number, whole: number): number => (whole > 0 ? part / whole : Number.NaN);
const orElse = (value: number, fallback: () => number): number => (Number.isNaN(value) ? fallback() : value);
const shareOfRevenue = (part: Compute): AccountFormula => flow((line) => ratio(part(line), line("revenue")));
const growthOf = (figure: Compute): AccountFormula =>
  flow(
    (line) =>
      ratio(
        figure(line),
        figure((name) => line(name, 1)),
      ) - 1,
  );
/** Where the opening balance is not known, the closing one stands alone. */
const meanBalance = (line: LineReader, name: AccountLine): number =>
  (line(name) + orElse(line(name, 1), () => line(name))) / 2;

const ebitda: Compute = (line) => line("operatingIncome") + line("depreciation");
const freeCashFlow: Compute = (line) => line("operatingCashFlow") - line("capitalSpending");
/** Many companies hold no short-term investments, and so report no such line. */
const cashAndInvestments: Compute = (line) => line("cash") + orElse(line("shortTermInvestments"), () => 0);

export const ACCOUNT_FORMULAS: Partial<Record<Metric, AccountFormula>> = {
  revenue: reported("revenue"),
  costOfRevenue: {
    ...reported("costOfRevenue"),
    compute: (line) => orElse(line("costOfRevenue"), () => line("revenue") - line("grossProfit")),
  },
  grossProfit: reported("grossProfit"),
  researchSpending: reported("researchAndDevelopment"),
  sellingAndAdmin: reported("sellingAndAdministrative"),
  operatingExpenses: flow((line) => line("grossProfit") - line("operatingIncome")),
  operatingIncome: reported("operatingIncome"),
  ebitda: flow(ebitda),
  interestExpense: reported("interestExpense"),
  pretaxIncome: reported("pretaxIncome"),
  incomeTax: reported("incomeTax"),
  netIncome: reported("netIncome"),
  eps: reported("dilutedEps"),
  basicEps: reported("basicEps"),
  dilutedShares: reported("dilutedShares"),

  grossMargin: shareOfRevenue((line) => line("grossProfit")),
  operatingMargin: shareOfRevenue((line) => line("operatingIncome")),
  ebitdaMargin: shareOfRevenue(ebitda),
  netMargin: shareOfRevenue((line) => line("netIncome")),
  researchShare: shareOfRevenue((line) => line("researchAndDevelopment")),
  taxRate: flow((line) => ratio(line("incomeTax"), line("pretaxIncome"))),
  interestCover: flow((line) => ratio(line("operatingIncome"), line("interestExpense"))),

  revenueGrowth: growthOf((line) => line("revenue")),
  revenueGrowth3y: yearly((line) => ratio(line("revenue"), line("revenue", 3)) ** (1 / 3) - 1),
  operatingIncomeGrowth: growthOf((line) => line("operatingIncome")),
  netIncomeGrowth: growthOf((line) => line("netIncome")),
  epsGrowth: growthOf((line) => line("dilutedEps")),
  freeCashFlowGrowth: growthOf(freeCashFlow),

  cash: reported("cash"),
  shortTermInvestments: reported("shortTermInvestments"),
  cashAndInvestments: balance(cashAndInvestments),
  receivables: reported("receivables"),
  inventory: reported("inventory"),
  currentAssets: reported("currentAssets"),
  fixedAssets: reported("fixedAssets"),
  goodwill: reported("goodwill"),
  totalAssets: reported("totalAssets"),
  payables: reported("payables"),
  currentLiabilities: reported("currentLiabilities"),
  totalLiabilities: {
    ...reported("totalLiabilities"),
    compute: (line) => orElse(line("totalLiabilities"), () => line("totalAssets") - line("equity")),
  },
  longTermDebt: reported("longTermDebt"),
  debt: reported("debt"),
  retainedEarnings: reported("retainedEarnings"),
  equity: reported("equity"),
  sharesOutstanding: reported("sharesOutstanding"),
  netDebt: balance((line) => line("debt") - cashAndInvestments(line)),
  netCash: balance((line) => cashAndInvestments(line) - line("debt")),
  workingCapital: balance((line) => line("currentAssets") - line("currentLiabilities")),
  bookValuePerShare: balance((line) => ratio(line("equity"), line("sharesOutstanding"))),
  currentRatio: balance((line) => ratio(line("currentAssets"), line("currentLiabilities"))),
  quickRatio: balance((line) => ratio(cashAndInvestments(line) + line("receivables"), line("currentLiabilities"))),
  debtToEquity: balance((line) => ratio(line("debt"), line("equity"))),
  debtToAssets: balance((line) => ratio(line("debt"), line("totalAssets"))),
  returnOnEquity: yearly((line) => ratio(line("netIncome"), meanBalance(line, "equity"))),
  returnOnAssets: yearly((line) => ratio(line("netIncome"), meanBalance(line, "totalAssets"))),
  assetTurnover: yearly((line) => ratio(line("revenue"), meanBalance(line, "totalAssets"))),
  inventoryTurnover: yearly((line) => ratio(line("costOfRevenue"), meanBalance(line, "inventory"))),

  operatingCashFlow: reported("operatingCashFlow"),
  capitalSpending: reported("capitalSpending"),
  investingCashFlow: reported("investingCashFlow"),
  financingCashFlow: reported("financingCashFlow"),
  freeCashFlow: flow(freeCashFlow),
  freeCashFlowMargin: shareOfRevenue(freeCashFlow),
  depreciation: reported("depreciation"),
  stockCompensation: reported("stockCompensation"),
  buybacks: reported("buybacks"),
  dividendsPaid: reported("dividendsPaid"),
  payoutRatio: flow((line) => ratio(line("dividendsPaid"), line("netIncome"))),
};
