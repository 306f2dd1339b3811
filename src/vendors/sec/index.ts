import * as z from "zod";
import { DAY_MS } from "../../domain/dates.js";
import { formatNumber } from "../../domain/format.js";
import { addressOf, type HttpReply, jsonOf, send } from "../http.js";
import { replyOf } from "../replies.js";
import { shareReplies } from "../share-replies.js";
import { isUsListing } from "../symbols.js";
import type { Client, ClientParts, Reply } from "../vendor.js";
import { errorForStatus, VendorError } from "../vendor-error.js";
import { readAccounts } from "./accounts.js";
import { readFilings } from "./filings.js";
import { ARCHIVES, companyPage, paddedCik } from "./pages.js";

/** Most annual reports are 2 to 10 MB, and a large company's figures up to about 10 MB. */
const MAX_DOCUMENT_MB = 30;

/** A page with no items and fewer paragraphs than this is a notice, such as of maintenance, and not a report. */
const LEAST_PARAGRAPHS = 50;

const tickersSchema = z.record(z.string(), z.object({ cik_str: z.number(), ticker: z.string() }));

export function connect({ credential, baseUrl, pace }: ClientParts): Client<"accounts" | "filings" | "filingText"> {
  async function get(url: string): Promise<HttpReply> {
    await pace();
    const reply = await send(addressOf(url, baseUrl), { headers: { "user-agent": credential } }, MAX_DOCUMENT_MB);
    if (reply.status === 403 && reply.text.includes("Rate Threshold")) throw new VendorError("limited", reply.status);
    return reply;
  }

  const companyNumbers = shareReplies(async () => {
    const companies = tickersSchema.parse(jsonOf(await get("https://www.sec.gov/files/company_tickers.json")));
    return new Map(Object.values(companies).map(({ ticker, cik_str }) => [ticker, cik_str]));
  }, DAY_MS);

  async function about<T>(
    symbol: string,
    folder: string,
    read: (reply: unknown, cik: number) => T | undefined,
  ): Promise<Reply<T> | undefined> {
    const cik = isUsListing(symbol) ? (await companyNumbers()).get(symbol) : undefined;
    if (!cik) return undefined;
    const reply = await get(`https://data.sec.gov/${folder}/CIK${paddedCik(cik)}.json`);
    return reply.status === 404 ? undefined : replyOf(read(jsonOf(reply), cik), companyPage(cik));
  }

  return {
    accounts: ({ symbol }, day) =>
      about(symbol, "api/xbrl/companyfacts", (reply, cik) => readAccounts(reply, cik, day)),
    filings: ({ symbol }) => about(symbol, "submissions", readFilings),

    async filingText({ url, form }) {
      if (!url.startsWith(ARCHIVES)) return undefined;
      const { status, text } = await get(url);
      if (status === 404) return undefined;
      if (status !== 200) throw errorForStatus(status);
      const { splitInWorker } = await import("./document/worker.js");
      const sections = await splitInWorker(text, form);
      if (!sections.some(({ item, paragraphs }) => item || paragraphs.length >= LEAST_PARAGRAPHS))
        throw new VendorError("unreadable");
      return replyOf(sections, url);
    },

    check: async () => `It lists ${formatNumber((await companyNumbers()).size, 0)} symbols.`,
  };
}
