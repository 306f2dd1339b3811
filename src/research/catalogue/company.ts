import { sum } from "simple-statistics";
import { addDays, addMonths } from "../../domain/dates.js";
import type { FactPeriod } from "../../domain/fact-period.js";
import { formatDate } from "../../domain/format.js";
import { type Fact, factsFrom, type Source } from "../../domain/ledger.js";
import type { EarningsEstimate, EarningsResult, InsiderTrade } from "../../domain/market.js";
import { nounOf } from "../../domain/metrics.js";
import { collect, dayOfInquiry } from "../inquiry.js";
import { daysIn, endUpTo, rangeOf } from "./date-range.js";
import { type Measure, type Measures, type MetricQuery, notKnown, type Scope } from "./measure.js";
import { asListItem, fetchPresent, presentFacts, presentFigure } from "./present.js";

const INSIDER_MONTHS = 6;

/** The last four quarters, oldest first, or those of them that the period asks for. */
function pastResults(read: (result: EarningsResult) => number | undefined): Measure {
  return (query) =>
    fetchPresent(query, "earnings", "results against estimates", ({ results }, { source }) => {
      const { symbol } = query.instrument;
      const facts = resultsIn(results, query).flatMap((result) => {
        const { quarterEnd: end, currency } = result;
        return factsFrom(
          { [query.metric]: read(result) },
          { symbol, currency, covers: { kind: "quarter", end }, asOf: end, source },
        );
      });
      if (facts.length > 0) return { facts: facts.toReversed() };
      return notKnown(
        `I have ${symbol}'s results against estimates only for the last four quarters, and none for that period.`,
      );
    });
}

function resultsIn(results: EarningsResult[], query: MetricQuery): EarningsResult[] {
  const { period } = query;
  if (!period) return results;
  if ("unit" in period && period.unit === "quarter") return results.slice(0, period.kind === "last" ? period.count : 1);
  if (period.kind === "trailingYear" || period.kind === "last") return results;
  const { after = "", end } = rangeOf(period, dayOfInquiry(query));
  return results.filter(({ quarterEnd }) => quarterEnd > after && quarterEnd <= end);
}

/** Analysts' means for the periods not yet reported, nearest first. */
function estimates(line: "eps" | "revenue"): Measure {
  return (query) =>
    fetchPresent(query, "earnings", "estimates", (earnings, dated) => {
      const { symbol } = query.instrument;
      const facts = estimatesIn(earnings.estimates, query).flatMap(({ span, end, currency, ...figures }) => {
        const covers: FactPeriod =
          span === "year" ? { kind: "fiscalYear", year: Number(end.slice(0, 4)), end } : { kind: "quarter", end };
        return factsFrom({ [query.metric]: figures[line] }, { symbol, currency, covers, ...dated });
      });
      return facts.length > 0
        ? { facts }
        : notKnown(`I have no ${nounOf(query.metric)} for ${symbol}${query.period ? " in that period" : ""}.`);
    });
}

function estimatesIn(all: EarningsEstimate[], { period, by }: Scope): EarningsEstimate[] {
  const of = (span: string): EarningsEstimate[] => all.filter((each) => each.span === span);
  if (!period) return by ? of(by) : all;
  if (period.kind === "current") return of(period.unit).slice(0, 1);
  if (period.kind !== "years") return [];
  return of(by ?? "year").filter(
    ({ end }) => Number(end.slice(0, 4)) >= period.first && Number(end.slice(0, 4)) <= period.last,
  );
}

interface TradesAbout {
  symbol: string;
  covers: FactPeriod;
  asOf: string;
  source: Source;
}

function insiders(read: (trades: InsiderTrade[], about: TradesAbout, query: MetricQuery) => Fact[]): Measure {
  return async (query) => {
    const { market, instrument, period, by, asOf } = query;
    const { symbol } = instrument;
    const today = dayOfInquiry(query);
    if (by) return notKnown(`I cannot give insiders' trades by ${by}.`);
    const range = period ? daysIn(period, today) : { after: addMonths(today, -INSIDER_MONTHS), end: today };
    return collect(`${symbol} insider trades`, market.get("insiders", { symbol }, asOf), (all, source) => {
      const oldest = all.map(({ date }) => date).toSorted()[0] ?? today;
      const [start, end] = [range.after ? addDays(range.after, 1) : oldest, endUpTo(range, today)];
      // Vendors list only recent trades, so none in an earlier period proves nothing.
      if (start > end || (start < oldest && start < addMonths(today, -12))) {
        return notKnown(`My list of ${symbol}'s insider trades runs only from ${formatDate(oldest)} to today.`);
      }
      const trades = all.filter(({ date }) => date >= start && date <= end);
      return { facts: read(trades, { symbol, covers: { kind: "span", start, end }, asOf: end, source }, query) };
    });
  };
}

const tradeCount = (side: InsiderTrade["side"]): Measure =>
  insiders((trades, about, { metric }) =>
    factsFrom({ [metric]: trades.filter((each) => each.side === side).length }, about),
  );

const tradedValue = (side: InsiderTrade["side"]): Measure =>
  insiders((trades, about, { metric }) => {
    const ofSide = trades.filter((each) => each.side === side);
    const [currency, ...others] = new Set(ofSide.map((each) => each.currency));
    if (!currency || others.length > 0) return [];
    return factsFrom({ [metric]: sum(ofSide.map(({ value = Number.NaN }) => value)) }, { ...about, currency });
  });

const eachTrade: Measure = insiders((trades, about) =>
  trades
    .toSorted((a, b) => b.date.localeCompare(a.date))
    .flatMap(({ date, side, name = "an insider", role, value, currency }, index) =>
      factsFrom(
        { insiderTradeValue: value },
        { ...about, currency, covers: { kind: "day", end: date }, asOf: date },
      ).map((fact) =>
        asListItem(fact, `${side === "buy" ? "Purchase" : "Sale"} by ${name}${role ? ` (${role})` : ""}`, index),
      ),
    ),
);

function weights(list: "holdings" | "sectors"): Measure {
  return presentFacts("fund", (fund, { metric, instrument: { symbol } }, dated) =>
    fund[list].flatMap(({ name, weight }, index) =>
      factsFrom({ [metric]: weight }, { symbol, ...dated }).map((fact) => asListItem(fact, name, index)),
    ),
  );
}

const RATIOS = [
  "marketCap",
  "enterpriseValue",
  "pe",
  "forwardPe",
  "ps",
  "pb",
  "evToEbitda",
  "peg",
  "dividendYield",
  "dividendRate",
  "shortInterest",
  "sharesOutstanding",
  "payoutRatio",
] as const;

export const COMPANY_MEASURES: Measures = {
  ...Object.fromEntries(RATIOS.map((name) => [name, presentFigure("ratios", (ratios) => ratios[name])])),
  employees: presentFigure("profile", ({ employees }) => employees),
  impliedVolatility: presentFacts("options", ({ impliedVolatility, expiry }, { instrument: { symbol } }, dated) =>
    factsFrom({ impliedVolatility }, { symbol, period: `to ${expiry}`, ...dated }),
  ),

  reportedEps: pastResults(({ eps }) => eps),
  estimatedEps: pastResults(({ estimate }) => estimate),
  epsSurprise: pastResults(({ surprise }) => surprise),
  expectedEps: estimates("eps"),
  expectedRevenue: estimates("revenue"),
  priceTarget: presentFigure("targets", ({ mean }) => mean),
  priceTargetLow: presentFigure("targets", ({ low }) => low),
  priceTargetHigh: presentFigure("targets", ({ high }) => high),
  analystCount: presentFigure("ratings", ({ buy, hold, sell }) => buy + hold + sell),
  analystBuys: presentFigure("ratings", ({ buy }) => buy),
  analystHolds: presentFigure("ratings", ({ hold }) => hold),
  analystSells: presentFigure("ratings", ({ sell }) => sell),
  analystBuyShare: presentFigure("ratings", ({ buy, hold, sell }) => buy / (buy + hold + sell)),

  insiderBuys: tradeCount("buy"),
  insiderSells: tradeCount("sell"),
  insiderBought: tradedValue("buy"),
  insiderSold: tradedValue("sell"),
  insiderTradeValue: eachTrade,

  expenseRatio: presentFigure("fund", ({ fee }) => fee),
  fundSize: presentFigure("fund", ({ size }) => size),
  holdingWeight: weights("holdings"),
  sectorWeight: weights("sectors"),
};
