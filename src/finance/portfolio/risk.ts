import { sum } from "simple-statistics";
import { addMonths, type IsoDate } from "../../domain/dates.js";
import type { PriceHistory } from "../../domain/market.js";
import type { Risk } from "../../domain/results.js";
import { measureRisk } from "../risk.js";
import { barIndexOn } from "./as-traded.js";
import type { Market, Valuation } from "./valuation.js";

export interface PortfolioRisk extends Risk {
  /** `own`: the portfolio's daily returns. `holdings`: those that today's holdings would have had. */
  basis: "own" | "holdings";
  start: IsoDate;
  end: IsoDate;
}

/** Over the past year. A portfolio that is too new to measure is judged by the past of what it holds. */
export function portfolioRisk(valuation: Valuation, market: Market): PortfolioRisk | undefined {
  const { performance } = valuation;
  const own = performance && riskOf(performance.dates, performance.growth, market.benchmark);
  if (own) return { ...own, basis: "own" };

  const priced = valuation.held.flatMap(({ history, weight }) => (history && weight ? [{ history, weight }] : []));
  const start =
    [addMonths(market.today, -12), ...priced.map(({ history }) => history.dates[0] ?? "")].sort().at(-1) ?? "";
  const dates = [...new Set(priced.flatMap(({ history }) => history.dates.filter((date) => date >= start)))].sort();
  const priceOn = (history: PriceHistory, date: IsoDate): number =>
    (history.adjClose[barIndexOn(history, date)] ?? 0) * market.rateOn(history.currency, date);
  const values = dates.map((date) =>
    sum(priced.map(({ history, weight }) => (weight * priceOn(history, date)) / priceOn(history, market.today))),
  );
  const ofHoldings = riskOf(dates, values, market.benchmark);
  return ofHoldings && { ...ofHoldings, basis: "holdings" };
}

function riskOf(
  dates: IsoDate[],
  values: number[],
  benchmark?: PriceHistory,
): Omit<PortfolioRisk, "basis"> | undefined {
  const end = dates.at(-1);
  if (!end) return undefined;
  const yearAgo = addMonths(end, -12);
  const recent = dates.filter((date) => date >= yearAgo);
  const sundays = recent.filter((date) => new Date(date).getUTCDay() === 0);
  // A coin gives the portfolio a return on every day of the week, and a year then has more of them.
  const type = sundays.length > recent.length / 10 ? "crypto" : "fund";
  const history: PriceHistory = {
    instrument: { symbol: "", name: "", type },
    currency: "",
    adjustment: "total",
    dates,
    close: values,
    adjClose: values,
    high: values,
    low: values,
    splits: [],
    notes: [],
  };
  const risk = measureRisk(history, benchmark);
  return risk && { ...risk, start: recent[0] ?? end, end };
}
