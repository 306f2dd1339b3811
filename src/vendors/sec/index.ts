import * as z from "zod";
import { DAY_MS, type IsoDate } from "../../domain/dates.js";
import { formatNumber } from "../../domain/format.js";
import { addressOf, type HttpReply, jsonOf, send } from "../http.js";
import { replyOf } from "../replies.js";
import { shareReplies } from "../share-replies.js";
import { isUsListing } from "../symbols.js";
import type { Client, ClientParts } from "../vendor.js";
import { VendorError } from "../vendor-error.js";
import { type Accounts, readAccounts } from "./accounts.js";

const tickersSchema = z.record(z.string(), z.object({ cik_str: z.number(), ticker: z.string() }));

export function connect({ credential, baseUrl, pace }: ClientParts): Client<keyof Accounts> {
  async function get(url: string): Promise<HttpReply> {
    await pace();
    const reply = await send(addressOf(url, baseUrl), { headers: { "user-agent": credential } });
    if (reply.status === 403 && reply.text.includes("Rate Threshold")) throw new VendorError("limited", reply.status);
    return reply;
  }

  const companyNumbers = shareReplies(async () => {
    const companies = tickersSchema.parse(jsonOf(await get("https://www.sec.gov/files/company_tickers.json")));
    return new Map(Object.values(companies).map(({ ticker, cik_str }) => [ticker, cik_str]));
  }, DAY_MS);

  const filings = shareReplies(async (symbol: string, day: IsoDate): Promise<Accounts & { url: string }> => {
    const cik = isUsListing(symbol) ? (await companyNumbers()).get(symbol)?.toString().padStart(10, "0") : undefined;
    const url = `https://www.sec.gov/edgar/browse/?CIK=${cik}`;
    if (!cik) return { url };
    const reply = await get(`https://data.sec.gov/api/xbrl/companyfacts/CIK${cik}.json`);
    return reply.status === 404 ? { url } : { url, ...readAccounts(jsonOf(reply), day) };
  });

  return {
    income: ({ symbol }, day) => filings(symbol, day).then(({ income, url }) => replyOf(income, url)),
    balanceSheet: ({ symbol }, day) => filings(symbol, day).then(({ balanceSheet, url }) => replyOf(balanceSheet, url)),
    cashFlow: ({ symbol }, day) => filings(symbol, day).then(({ cashFlow, url }) => replyOf(cashFlow, url)),
    check: async () => `It lists ${formatNumber((await companyNumbers()).size, 0)} symbols.`,
  };
}
