import { dayOf, type IsoDate } from "../../domain/dates.js";
import { BENCHMARK_SYMBOL } from "../../domain/market.js";
import type { Capability } from "../../domain/vendor.js";
import { replyOf } from "../replies.js";
import { shareReplies } from "../share-replies.js";
import { isUsListing } from "../symbols.js";
import type { Client, ClientParts, Reply } from "../vendor.js";
import { VendorError } from "../vendor-error.js";
import { fetchAccounts } from "./accounts.js";
import { readEarnings, readRatings, readTargets } from "./analysts.js";
import { pageOf, SITE } from "./fields.js";
import { readFund } from "./fund.js";
import { fetchOptions } from "./options.js";
import { fetchPeers } from "./peers.js";
import { fetchPrices } from "./prices.js";
import { fetchMovers, fetchQuotes } from "./quotes.js";
import { findHeadlines, findInstruments } from "./search.js";
import { openSession } from "./session.js";
import { fetchSummary, readInsiders, readProfile, readRatios } from "./summary.js";

type Offered = Exclude<Capability, "social" | "webSearch" | "macro" | "filings" | "filingText">;

export function connect(parts: ClientParts): Client<Offered> {
  const session = openSession(parts);
  const summary = shareReplies((symbol: string, _day: IsoDate) => fetchSummary(session, symbol));

  function fromSummary<T>(read: (summary: unknown, day: IsoDate) => T | undefined, tab: string) {
    return async ({ symbol }: { symbol: string }, day: IsoDate): Promise<Reply<T> | undefined> =>
      replyOf(read(await summary(symbol, day), day), pageOf(symbol, tab));
  }

  return {
    prices: async ({ symbol }, day) => replyOf(await fetchPrices(session, symbol, day), pageOf(symbol, "history")),
    options: async ({ symbol }, day) => replyOf(await fetchOptions(session, symbol, day), pageOf(symbol, "options")),
    quotes: async ({ symbols }, day) => replyOf(await fetchQuotes(session, symbols, day), `${SITE}/markets/`),
    movers: async ({ list }, day) => replyOf(await fetchMovers(session, list, day), `${SITE}/markets/stocks/`),
    peers: async ({ symbol }) => replyOf(await fetchPeers(session, symbol), pageOf(symbol, "profile")),
    accounts: async ({ symbol }, day) =>
      replyOf(await fetchAccounts(session, symbol, day, () => summary(symbol, day)), pageOf(symbol, "financials")),

    profile: fromSummary(readProfile, "profile"),
    ratios: fromSummary(readRatios, "key-statistics"),
    ratings: fromSummary(readRatings, "analysis"),
    targets: fromSummary(readTargets, "analysis"),
    earnings: fromSummary(readEarnings, "analysis"),
    insiders: fromSummary(readInsiders, "insider-transactions"),
    fund: fromSummary(readFund, "holdings"),

    // A search for a symbol from outside the US finds only unrelated news.
    companyNews: async ({ symbol, name }) =>
      replyOf(await findHeadlines(session, isUsListing(symbol) ? symbol : name), pageOf(symbol, "news")),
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
