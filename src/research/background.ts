import { type Ledger, ledgerOf } from "../domain/ledger.js";
import { BENCHMARK_SYMBOL, type Instrument, isTheMarket } from "../domain/market.js";
import type { Metric } from "../domain/metrics.js";
import { availableFigures } from "./baskets/available.js";
import { worldNews } from "./baskets/news.js";
import { describe } from "./catalogue/attributes.js";
import { type Findings, gapsOf, type Inquiry } from "./inquiry.js";

/** Something for an analyst to read beyond the baskets. Never rejects. */
export type Background = (inquiry: Inquiry) => Promise<Findings>;

const MAX_PEERS = 3;
const MAX_INSIDER_TRADES = 5;
const MAX_WORLD_HEADLINES = 4;
const THE_MARKET: Instrument = { symbol: BENCHMARK_SYMBOL, name: "the S&P 500", type: "fund" };

/** The results whose trend over the years every analyst needs. */
export const YEARLY_RESULTS: Metric[] = [
  "revenue",
  "revenueGrowth",
  "grossMargin",
  "netIncome",
  "netMargin",
  "freeCashFlow",
];

function ofCompanies(background: Background): Background {
  return async (inquiry) => (inquiry.instrument.type === "equity" ? background(inquiry) : {});
}

/** What the firm or fund does, in the vendor's words. Sheets show only its opening, but prose may rest on it all. */
export const business: Background = async (inquiry) => {
  if (!["equity", "fund"].includes(inquiry.instrument.type)) return {};
  const { description, gaps } = await describe(inquiry, "description");
  if (!description) return { gaps };
  const { symbol, text, asOf: date, source } = description;
  return { passages: [{ symbol, source: "Company profile", text, date, url: source.url }], gaps };
};

export const EARNINGS_CALENDAR = "Earnings calendar";

export const earningsDate: Background = ofCompanies(async (inquiry) => {
  const { description } = await describe(inquiry, "nextEarnings");
  if (!description) return {};
  const { symbol, text, asOf: date, source } = description;
  return {
    passages: [
      { symbol, source: EARNINGS_CALENDAR, text: `It will report earnings on ${text}.`, date, url: source.url },
    ],
  };
});

export function fiscalYears(count: number, metrics: Metric[]): Background {
  return ofCompanies((inquiry) =>
    availableFigures(inquiry, { metrics, by: "year", period: { kind: "last", count, unit: "year" } }),
  );
}

export const latestQuarter: Background = ofCompanies((inquiry) =>
  availableFigures(inquiry, {
    metrics: ["revenue", "revenueGrowth", "netIncome", "netIncomeGrowth", "eps", "grossMargin", "epsSurprise"],
    period: { kind: "previous", unit: "quarter" },
  }),
);

/** Analysts' estimates for the quarter and the year under way, and their target for the price. */
export const estimates: Background = ofCompanies(async (inquiry) => {
  const metrics: Metric[] = ["expectedRevenue", "expectedEps"];
  const parts = await Promise.all([
    availableFigures(inquiry, { metrics, period: { kind: "current", unit: "quarter" } }),
    availableFigures(inquiry, { metrics, period: { kind: "current", unit: "year" } }),
    availableFigures(inquiry, { metrics: ["priceTarget"] }),
  ]);
  return ledgerOf(...parts);
});

/** A call is scored against the market, so the analyst should know how that has done. */
export const marketReturns: Background = async (inquiry) => {
  if (isTheMarket(inquiry.instrument.symbol)) return {};
  const metrics: Metric[] = ["return1m", "return3m", "return1y", "volatility", "beta"];
  return {
    ...(await availableFigures({ ...inquiry, instrument: THE_MARKET }, { metrics })),
    instruments: [THE_MARKET],
  };
};

/** The size, growth, margins and valuation of the closest firms in the same industry. */
export const peers: Background = ofCompanies(async (inquiry) => {
  const {
    market,
    instrument: { symbol },
    asOf,
  } = inquiry;
  const fetched = await market.get("peers", { symbol }, asOf);
  const instruments = fetched.ok ? fetched.data.companies.slice(0, MAX_PEERS) : [];
  const parts = await Promise.all(instruments.map((instrument) => peerFigures({ ...inquiry, instrument })));
  return ledgerOf({ instruments, gaps: gapsOf(`${symbol} peers`, fetched) }, ...parts);
});

async function peerFigures(inquiry: Inquiry): Promise<Ledger> {
  const metrics: Metric[] = ["revenue", "revenueGrowth", "grossMargin", "netMargin"];
  const parts = await Promise.all([
    availableFigures(inquiry, { metrics, period: { kind: "previous", unit: "year" } }),
    availableFigures(inquiry, { metrics: ["marketCap", "pe"] }),
  ]);
  return ledgerOf(...parts);
}

/** The largest recent trades, each under the insider's name. */
export const insiderTrades: Background = ofCompanies(async (inquiry) => {
  const { facts, gaps } = await availableFigures(inquiry, { metrics: ["insiderTradeValue"] });
  return { facts: facts.toSorted((one, other) => other.value - one.value).slice(0, MAX_INSIDER_TRADES), gaps };
});

export const economicNews: Background = async (inquiry) => {
  const { headlines, gaps } = await worldNews(inquiry, "economy and markets");
  return { headlines: headlines.slice(0, MAX_WORLD_HEADLINES), gaps };
};
