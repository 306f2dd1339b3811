import * as z from "zod";
import { addMonths, SECOND_MS } from "../domain/dates.js";
import type { InsiderTrade, Instrument } from "../domain/market.js";
import { listingOf } from "../reference/listings.js";
import { addressOf, jsonOf, send } from "./http.js";
import {
  articlesOf,
  dayOfTime,
  firstNewsDay,
  ifAnyKnown,
  isOpenMarketTrade,
  newestFirst,
  optionalLink,
  optionalText,
  ratingsOf,
  replyOf,
  rowsOf,
  shortText,
} from "./replies.js";
import { instrumentTypeOf, isUsListing, withDashedClass, withDottedClass } from "./symbols.js";
import type { Client, ClientParts } from "./vendor.js";

const SITE = "https://finnhub.io/";
const INSIDER_MONTHS = 12;
const MAX_PEERS = 5;

const newsSchema = rowsOf(
  z
    .object({ headline: z.string(), source: optionalText, url: optionalLink, datetime: z.number() })
    .transform(({ headline, source, url, datetime }) => ({
      title: headline,
      publisher: source,
      url,
      date: datetime > 0 ? dayOfTime(datetime * SECOND_MS) : undefined,
    })),
).transform(articlesOf);

const profileSchema = z
  .object({ finnhubIndustry: optionalText, country: optionalText })
  .transform(({ finnhubIndustry, country }) => ifAnyKnown({ industry: finnhubIndustry, country }));

const count = z.number().optional();
const ratingsSchema = rowsOf(
  z.object({ period: z.iso.date(), strongBuy: count, buy: count, hold: count, sell: count, strongSell: count }),
);

const insidersSchema = z.object({
  data: rowsOf(
    z.object({
      transactionDate: z.iso.date(),
      filingDate: z.iso.date(),
      transactionCode: z.string(),
      change: z.number(),
      name: optionalText,
      transactionPrice: z.number().nullish(),
    }),
  ),
});

/** The SEC's codes for open-market trades. */
const SIDES: Record<string, InsiderTrade["side"]> = { P: "buy", S: "sell" };

const searchSchema = z.object({
  result: rowsOf(z.object({ symbol: z.string(), description: shortText, type: optionalText })).default([]),
});

type Offered = "companyNews" | "worldNews" | "profile" | "ratings" | "insiders" | "peers" | "search";

export function connect({ credential, baseUrl, pace }: ClientParts): Client<Offered> {
  async function get<T>(schema: z.ZodType<T>, path: string, query: Record<string, string>): Promise<T> {
    await pace();
    const headers = { "x-finnhub-token": credential };
    return schema.parse(jsonOf(await send(addressOf(`${SITE}api/v1/${path}`, baseUrl, query), { headers })));
  }

  /** The free plan covers US listings only. */
  async function about<T>(symbol: string, schema: z.ZodType<T>, path: string, query = {}): Promise<T | undefined> {
    return isUsListing(symbol) ? get(schema, path, { symbol: withDottedClass(symbol), ...query }) : undefined;
  }

  return {
    companyNews: async ({ symbol }, day) =>
      replyOf(await about(symbol, newsSchema, "company-news", { from: firstNewsDay(day), to: day }), SITE),
    worldNews: async () => replyOf(await get(newsSchema, "news", { category: "general" }), SITE),
    profile: async ({ symbol }) => replyOf(await about(symbol, profileSchema, "stock/profile2"), SITE),

    async ratings({ symbol }, day) {
      const months = await about(symbol, ratingsSchema, "stock/recommendation");
      const known = months?.filter(({ period }) => period <= day).sort((a, b) => newestFirst(a.period, b.period));
      return replyOf(ratingsOf(known?.[0]), SITE);
    },

    async insiders({ symbol }, day) {
      const period = { from: addMonths(day, -INSIDER_MONTHS), to: day };
      const reply = await about(symbol, insidersSchema, "stock/insider-transactions", period);
      // An empty list is also how Finnhub answers for a company that it does not know.
      if (!reply?.data.length) return undefined;
      const trades = reply.data.flatMap((row): InsiderTrade[] => {
        const side = SIDES[row.transactionCode];
        if (!side || row.filingDate > day) return [];
        const shares = Math.abs(row.change);
        const worth = row.transactionPrice ? { value: shares * row.transactionPrice, currency: "USD" } : {};
        return [{ date: row.transactionDate, side, shares, name: row.name, ...worth }];
      });
      return replyOf(trades.filter(isOpenMarketTrade), SITE);
    },

    async peers({ symbol }) {
      const [profile, listed = []] = await Promise.all([
        about(symbol, profileSchema, "stock/profile2"),
        about(symbol, z.array(z.string()), "stock/peers"),
      ]);
      const companies = listed
        .map(withDashedClass)
        .filter((peer) => peer !== symbol && isUsListing(peer))
        .slice(0, MAX_PEERS)
        .map((peer): Instrument => ({ symbol: peer, name: listingOf(peer)?.name ?? peer, type: "equity" }));
      const industry = profile?.industry;
      return industry && companies.length > 0 ? replyOf({ industry, companies }, SITE) : undefined;
    },

    async search({ text }) {
      const { result } = await get(searchSchema, "search", { q: text, exchange: "US" });
      const matches = result.map(({ symbol, description, type }) => {
        return { symbol: withDashedClass(symbol), name: description, type: instrumentTypeOf(type) };
      });
      return replyOf(
        matches.filter(({ symbol }) => isUsListing(symbol)),
        SITE,
      );
    },

    async check() {
      await get(z.object({ c: z.number() }), "quote", { symbol: "AAPL" });
      return "The key works.";
    },
  };
}
