import * as z from "zod";
import { addDays, type IsoDate } from "../domain/dates.js";
import type { Article } from "../domain/market.js";
import { addressOf, jsonOf, send } from "./http.js";
import { articlesOf, dayOfTime, firstNewsDay, optionalText, rowsOf } from "./replies.js";
import type { Client, ClientParts, Reply } from "./vendor.js";
import { VendorError } from "./vendor-error.js";

const MAX_RESULTS = 20;
/** The plan's credits, or the pay-as-you-go cap, are used up. */
const OUT_OF_CREDITS = [432, 433];

const replySchema = z.object({
  results: rowsOf(
    z
      .object({ title: z.string(), url: z.string(), published_date: optionalText })
      .transform(({ title, url, published_date }) => ({ title, url, date: dayOfTime(published_date) })),
  ),
});

export function connect({ credential, baseUrl, pace }: ClientParts): Client<"companyNews" | "worldNews" | "webSearch"> {
  async function search(query: string, options: object = {}): Promise<Reply<Article[]>> {
    await pace();
    const reply = await send(addressOf("https://api.tavily.com/search", baseUrl), {
      method: "POST",
      headers: { authorization: `Bearer ${credential}`, "content-type": "application/json" },
      body: JSON.stringify({ query, search_depth: "basic", max_results: MAX_RESULTS, ...options }),
    });
    if (OUT_OF_CREDITS.includes(reply.status)) throw new VendorError("limited", reply.status);
    return { data: articlesOf(replySchema.parse(jsonOf(reply)).results), url: "https://www.tavily.com/" };
  }

  const news = (query: string, day: IsoDate): Promise<Reply<Article[]>> =>
    search(query, { topic: "news", start_date: firstNewsDay(day), end_date: addDays(day, 1) });

  return {
    companyNews: ({ symbol, name }, day) => news(`${name} (${symbol}) stock news`, day),
    worldNews: ({ topic }, day) => news(topic, day),
    webSearch: ({ text }) => search(text),

    async check() {
      await search("stock market", { max_results: 1 });
      return "The key works.";
    },
  };
}
