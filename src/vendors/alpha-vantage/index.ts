import * as z from "zod";
import type { IsoDate } from "../../domain/dates.js";
import type { PriceHistory } from "../../domain/market.js";
import { listingOf } from "../../reference/listings.js";
import { STATEMENT_NAMES } from "../accounts/index.js";
import { mergeAccounts } from "../accounts/merge.js";
import { ALL_LINES } from "../accounts/periods.js";
import { addressOf, jsonOf, send } from "../http.js";
import { firstNewsDay, replyOf } from "../replies.js";
import { shareReplies } from "../share-replies.js";
import { isUsListing } from "../symbols.js";
import type { Client, ClientParts } from "../vendor.js";
import { VendorError } from "../vendor-error.js";
import { readStatement, STATEMENT_FUNCTIONS, statementSchema } from "./accounts.js";
import { dailySchema, newsSchema, overviewSchema, searchSchema } from "./replies.js";

const SITE = "https://www.alphavantage.co/";

const noticeSchema = z.looseObject({
  Information: z.string().optional(),
  Note: z.string().optional(),
  "Error Message": z.string().optional(),
});

/** Errors arrive with status 200, and the daily one quotes the key. `undefined` means an unknown symbol. */
function withoutNotice(body: unknown): object | undefined {
  const reply = noticeSchema.parse(body);
  const notice = reply.Information ?? reply.Note ?? reply["Error Message"];
  if (notice === undefined) return Object.keys(reply).length > 0 ? reply : undefined;
  if (/rate limit|call frequency|per (second|minute|day)/i.test(notice)) throw new VendorError("limited");
  if (/^Invalid (API call|inputs|ticker)|^No articles/i.test(notice)) return undefined;
  throw new VendorError(/api ?key|premium/i.test(notice) ? "refused" : "broken");
}

type Offered = "prices" | "profile" | "ratios" | "ratings" | "accounts" | "companyNews" | "search";

export function connect({ credential, baseUrl, pace }: ClientParts): Client<Offered> {
  async function call<T>(name: string, schema: z.ZodType<T>, query: Record<string, string>): Promise<T | undefined> {
    await pace();
    const reply = await send(addressOf(`${SITE}query`, baseUrl, { function: name, ...query, apikey: credential }));
    const body = withoutNotice(jsonOf(reply));
    return body && schema.parse(body);
  }

  /** Other listings are not asked about: their prices come with no currency, and there are 25 calls a day. */
  async function about<T>(symbol: string, name: string, schema: z.ZodType<T>): Promise<T | undefined> {
    return isUsListing(symbol) ? call(name, schema, { symbol }) : undefined;
  }

  const overview = shareReplies((symbol: string, _day: IsoDate) => about(symbol, "OVERVIEW", overviewSchema));

  return {
    async prices({ symbol }) {
      const bars = await about(symbol, "TIME_SERIES_DAILY", dailySchema);
      if (!bars) return undefined;
      const { name = symbol, type = "equity", exchange } = listingOf(symbol) ?? {};
      const history: PriceHistory = {
        instrument: { symbol, name, type, exchange },
        currency: "USD",
        adjustment: "none",
        ...bars,
        splits: [],
        notes: ["Alpha Vantage gives only the last 100 trading days, not adjusted for splits or dividends."],
      };
      return replyOf(history, SITE);
    },

    profile: async ({ symbol }, day) => replyOf((await overview(symbol, day))?.profile, SITE),
    ratios: async ({ symbol }, day) => replyOf((await overview(symbol, day))?.ratios, SITE),
    ratings: async ({ symbol }, day) => replyOf((await overview(symbol, day))?.ratings, SITE),
    search: async ({ text }) => replyOf(await call("SYMBOL_SEARCH", searchSchema, { keywords: text }), SITE),

    async accounts({ symbol }, day) {
      const statements = await Promise.all(
        STATEMENT_NAMES.map(async (name) => {
          const reply = await about(symbol, STATEMENT_FUNCTIONS[name], statementSchema);
          const accounts = reply && readStatement(name, reply, day, { name: "Alpha Vantage", url: SITE });
          return accounts ? [{ accounts, lines: ALL_LINES }] : [];
        }),
      );
      return replyOf(mergeAccounts(statements.flat()), SITE);
    },

    async companyNews({ symbol }, day) {
      if (!isUsListing(symbol)) return undefined;
      const [from, to] = [firstNewsDay(day), day].map((date) => date.replaceAll("-", ""));
      const query = { tickers: symbol, time_from: `${from}T0000`, time_to: `${to}T2359` };
      return replyOf(await call("NEWS_SENTIMENT", newsSchema, query), SITE);
    },

    async check() {
      await call("GLOBAL_QUOTE", z.object({ "Global Quote": z.object({}) }), { symbol: "AAPL" });
      return "The key works.";
    },
  };
}
