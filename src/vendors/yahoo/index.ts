import { dayOf, type IsoDate } from "../../domain/dates.js";
import { BENCHMARK_SYMBOL } from "../../domain/market.js";
import { replyOf } from "../replies.js";
import { shareReplies } from "../share-replies.js";
import type { Client, ClientParts } from "../vendor.js";
import { VendorError } from "../vendor-error.js";
import { fetchOptions } from "./options.js";
import { fetchPrices } from "./prices.js";
import { findHeadlines, findInstruments } from "./search.js";
import { openSession } from "./session.js";
import { fetchFigures, readStatement } from "./statements.js";
import { fetchSummary, readInsiders, readProfile, readRatings, readRatios } from "./summary.js";

const SITE = "https://finance.yahoo.com";

function page(symbol: string, tab: string): string {
  return `${SITE}/quote/${encodeURIComponent(symbol)}/${tab}/`;
}

type Offered =
  | "prices"
  | "options"
  | "profile"
  | "ratios"
  | "ratings"
  | "insiders"
  | "income"
  | "balanceSheet"
  | "cashFlow"
  | "companyNews"
  | "worldNews"
  | "search";

export function connect({ baseUrl }: ClientParts): Client<Offered> {
  const session = openSession(baseUrl);
  const summary = shareReplies((symbol: string, _day: IsoDate) => fetchSummary(session, symbol));
  const figures = shareReplies((symbol: string, day: IsoDate) => fetchFigures(session, symbol, day));

  return {
    prices: async ({ symbol }, day) => replyOf(await fetchPrices(session, symbol, day), page(symbol, "history")),
    options: async ({ symbol }, day) => replyOf(await fetchOptions(session, symbol, day), page(symbol, "options")),

    profile: async ({ symbol }, day) => replyOf(readProfile(await summary(symbol, day), day), page(symbol, "profile")),
    ratios: async ({ symbol }, day) => replyOf(readRatios(await summary(symbol, day)), page(symbol, "key-statistics")),
    ratings: async ({ symbol }, day) => replyOf(readRatings(await summary(symbol, day)), page(symbol, "analysis")),
    insiders: async ({ symbol }, day) =>
      replyOf(readInsiders(await summary(symbol, day)), page(symbol, "insider-transactions")),

    income: async ({ symbol }, day) =>
      replyOf(
        readStatement(await figures(symbol, day), ["revenue", "grossProfit", "operatingIncome", "netIncome"]),
        page(symbol, "financials"),
      ),
    balanceSheet: async ({ symbol }, day) =>
      replyOf(readStatement(await figures(symbol, day), ["cash", "debt", "equity"]), page(symbol, "balance-sheet")),
    cashFlow: async ({ symbol }, day) =>
      replyOf(
        readStatement(await figures(symbol, day), ["operatingCashFlow", "capitalSpending"]),
        page(symbol, "cash-flow"),
      ),

    companyNews: async ({ symbol }) => replyOf(await findHeadlines(session, symbol), page(symbol, "news")),
    worldNews: async ({ topic }) => replyOf(await findHeadlines(session, topic), `${SITE}/news/`),
    search: async ({ text }) => replyOf(await findInstruments(session, text), `${SITE}/lookup/`),

    async check() {
      const [prices] = await Promise.all([
        fetchPrices(session, BENCHMARK_SYMBOL, dayOf(Date.now())),
        fetchSummary(session, BENCHMARK_SYMBOL),
      ]);
      if (!prices) throw new VendorError("unreadable");
      return "Prices and company data arrive.";
    },
  };
}
