import { daysBetween } from "../../domain/dates.js";
import { type Fact, factsFrom, ledgerOf, type Source } from "../../domain/ledger.js";
import type { BalanceSheet, CashFlowStatement, IncomeStatement, Statement } from "../../domain/market.js";
import type { Metric } from "../../domain/metrics.js";
import { collect, type Findings, type Inquiry } from "../inquiry.js";

/** Years of 52 or 53 weeks end a few days either side of the anniversary. */
const YEAR_END_SLACK_DAYS = 20;

export async function financials({ market, instrument, asOf }: Inquiry): Promise<Findings> {
  const { symbol, type } = instrument;
  if (type !== "equity") return { gaps: [{ text: `Financials: ${symbol} is not a company.`, failed: false }] };
  const latest =
    <S extends Statement<never>>(measure: (statement: S) => Partial<Record<Metric, number>>) =>
    (statement: S, source: Source): { facts: Fact[] } => {
      const [year] = statement.years;
      if (!year) return { facts: [] };
      const period = `year to ${year.end}`;
      const about = { symbol, currency: statement.currency, period, asOf: year.filed ?? year.end, source };
      return { facts: factsFrom(measure(statement), about) };
    };
  const parts = await Promise.all([
    collect(`${symbol} income statement`, market.get("income", { symbol }, asOf), latest(growthAndMargins)),
    collect(`${symbol} balance sheet`, market.get("balanceSheet", { symbol }, asOf), latest(leverage)),
    collect(`${symbol} cash flow`, market.get("cashFlow", { symbol }, asOf), latest(cashGeneration)),
  ]);
  return ledgerOf(...parts);
}

function growthAndMargins({ years }: IncomeStatement): Partial<Record<Metric, number>> {
  const [latest] = years;
  if (!latest) return {};
  const { revenue, grossProfit, operatingIncome, netIncome } = latest;
  const growthOver = (count: number): number | undefined => {
    const earlier = years.find(
      ({ end }) => Math.abs(daysBetween(end, latest.end) - 365.25 * count) < YEAR_END_SLACK_DAYS,
    );
    const multiple = ratio(revenue, earlier?.revenue);
    return multiple === undefined ? undefined : multiple ** (1 / count) - 1;
  };
  return {
    revenue,
    revenueGrowth: growthOver(1),
    revenueGrowth3y: growthOver(3),
    netIncome,
    grossMargin: ratio(grossProfit, revenue),
    operatingMargin: ratio(operatingIncome, revenue),
    netMargin: ratio(netIncome, revenue),
  };
}

function leverage({ years: [latest] }: BalanceSheet): Partial<Record<Metric, number>> {
  return { debtToEquity: ratio(latest?.debt, latest?.equity), netDebt: difference(latest?.debt, latest?.cash) };
}

function cashGeneration({ years: [latest] }: CashFlowStatement): Partial<Record<Metric, number>> {
  return { freeCashFlow: difference(latest?.operatingCashFlow, latest?.capitalSpending) };
}

/** A ratio to negative equity or to no revenue means nothing. */
function ratio(part?: number, whole?: number): number | undefined {
  return part === undefined || whole === undefined || whole <= 0 ? undefined : part / whole;
}

function difference(from?: number, taken?: number): number | undefined {
  return from === undefined || taken === undefined ? undefined : from - taken;
}
