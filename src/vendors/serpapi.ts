import { connect as connectPlain, type Socket } from "node:net";
import { connect as connectSecure } from "node:tls";
import { getJson } from "serpapi";
import * as z from "zod";
import { addDays, type IsoDate } from "../domain/dates.js";
import type { Article } from "../domain/market.js";
import { addressOf, errorForSize, jsonOf, MAX_REPLY_MB, send } from "./http.js";
import { articlesOf, dayOfTime, firstNewsDay, optionalLink, optionalText, rowsOf } from "./replies.js";
import { type Client, type ClientParts, type Reply, VENDOR_TIMEOUT_MS } from "./vendor.js";
import { VendorError } from "./vendor-error.js";

const storySchema = z.object({
  title: optionalText,
  link: optionalLink,
  source: z.union([z.string(), z.object({ name: optionalText }).transform(({ name }) => name)]).optional(),
  date: optionalText,
  iso_date: optionalText,
});

/** Google News groups related stories under a heading that is not itself a story. */
const resultSchema = storySchema.extend({
  highlight: storySchema.optional(),
  stories: z.array(storySchema).optional(),
});

const searchSchema = z.object({
  search_metadata: z.object({}),
  error: optionalText,
  news_results: rowsOf(resultSchema).default([]),
  organic_results: rowsOf(resultSchema).default([]),
});

const accountSchema = z.object({ total_searches_left: z.number() });

export function connect({ credential, baseUrl, pace }: ClientParts): Client<"companyNews" | "worldNews" | "webSearch"> {
  const common = { api_key: credential, timeout: VENDOR_TIMEOUT_MS, requestOptions: connectionTo(baseUrl) };

  async function search(engine: string, q: string, today?: IsoDate): Promise<Article[]> {
    await pace();
    const reply = searchSchema.parse(await getJson({ engine, q, gl: "us", hl: "en", ...common }).catch(explain));
    if (reply.error && !reply.error.includes("any results")) explain(reply.error);
    const stories = [...reply.news_results, ...reply.organic_results].flatMap(({ highlight, stories, ...story }) =>
      highlight || stories ? [highlight ?? [], stories ?? []].flat() : [story],
    );
    return articlesOf(
      stories.map(({ title, link, source, date, iso_date }) => ({
        title,
        publisher: source,
        url: link,
        date: dayOfTime(iso_date) ?? dayShown(date ?? "", today),
      })),
    );
  }

  async function news(subject: string, day: IsoDate): Promise<Reply<Article[]>> {
    const q = `${subject} after:${firstNewsDay(day)} before:${addDays(day, 1)}`;
    const url = `https://news.google.com/search?${new URLSearchParams({ q })}`;
    return { data: await search("google_news", q), url };
  }

  return {
    companyNews: ({ name }, day) => news(`${name} stock`, day),
    worldNews: ({ topic }, day) => news(topic, day),
    webSearch: async ({ text }, day) => ({
      data: await search("google", text, day),
      url: `https://www.google.com/search?${new URLSearchParams({ q: text })}`,
    }),

    async check() {
      // The package's `getAccount` cannot be sent to another address.
      const reply = await send(addressOf("https://serpapi.com/account.json", baseUrl, { api_key: credential }));
      const left = accountSchema.parse(jsonOf(reply)).total_searches_left;
      if (left <= 0) throw new VendorError("limited");
      return `The key works. Searches left this month: ${left}.`;
    },
  };
}

/** The package's host is fixed and it reads a reply of any size, so it is given a connection of our own. */
function connectionTo(baseUrl = "https://serpapi.com"): object {
  const { protocol, host, hostname, port } = new URL(baseUrl);
  const name = hostname.replace(/^\[|\]$/g, "");
  function createConnection(): Socket {
    const socket =
      protocol === "https:"
        ? connectSecure({ host: name, port: Number(port || 443), servername: name })
        : connectPlain({ host: name, port: Number(port || 80) });
    return socket.on("data", () => {
      const error = errorForSize(socket.bytesRead, MAX_REPLY_MB);
      if (error) socket.destroy(error);
    });
  }
  return { createConnection, headers: { host } };
}

/** The package rejects with the reply's body and loses its status, so the wording is all there is to go on. */
function explain(error: unknown): never {
  if (error instanceof VendorError) throw error;
  if (typeof error === "string") {
    if (/invalid api key/i.test(error)) throw new VendorError("refused");
    throw new VendorError(/run out of|limit/i.test(error) ? "limited" : "broken");
  }
  if (error instanceof SyntaxError) throw new VendorError("unreadable");
  throw new VendorError(error instanceof Error && "code" in error ? "unreachable" : "silent");
}

const DAYS_IN: Record<string, number> = { min: 0, hour: 1 / 24, day: 1, week: 7, month: 30 };

/** Reads "Aug 20, 2026", "10/14/2026, 07:00 AM, +0000 UTC" and, in a search of the present, "3 days ago". */
function dayShown(text: string, today?: IsoDate): IsoDate | undefined {
  const [, count, unit = ""] = /^(\d{1,3}) (min|hour|day|week|month)\w* ago$/.exec(text) ?? [];
  if (count) return today && addDays(today, -Math.floor(Number(count) * (DAYS_IN[unit] ?? 0)));
  const written = /^(\d\d\/\d\d\/\d{4}|[A-Z][a-z]{2} \d{1,2}, \d{4})/.exec(text)?.[0];
  return written && dayOfTime(`${written} UTC`);
}
