import * as z from "zod";
import type { Article, Instrument } from "../../domain/market.js";
import { articlesOf, optionalText, rowsOf } from "../replies.js";
import { instrumentTypeOf, isSymbol } from "../symbols.js";
import { utcDay } from "./fields.js";
import type { Session } from "./session.js";

const MAX_MATCHES = 8;
const MAX_HEADLINES = 20;

/** The defaults of yahoo-finance2's search module. */
const DEFAULTS = {
  lang: "en-US",
  region: "US",
  quotesQueryId: "tss_match_phrase_query",
  newsQueryId: "news_cie_vespa",
};

function ask(session: Session, q: string, quotes: number, news: number): Promise<unknown> {
  const query = { ...DEFAULTS, q, quotesCount: String(quotes), newsCount: String(news) };
  return session({ path: "v1/finance/search", query });
}

const matchSchema = z.object({
  symbol: optionalText,
  longname: optionalText,
  shortname: optionalText,
  quoteType: optionalText,
  exchDisp: optionalText,
});
const matchesSchema = z.object({ quotes: rowsOf(matchSchema) });

export async function findInstruments(session: Session, text: string): Promise<Instrument[]> {
  const { quotes } = matchesSchema.parse(await ask(session, text, MAX_MATCHES, 0));
  return quotes.flatMap(({ symbol, longname, shortname, quoteType, exchDisp: exchange }) =>
    symbol && isSymbol(symbol)
      ? [{ symbol, name: longname ?? shortname ?? symbol, type: instrumentTypeOf(quoteType), exchange }]
      : [],
  );
}

const headlineSchema = z
  .object({ title: z.string(), publisher: optionalText, link: optionalText, providerPublishTime: utcDay.optional() })
  .transform(({ title, publisher, link, providerPublishTime }) => ({
    title,
    publisher,
    url: link,
    date: providerPublishTime,
  }));
const headlinesSchema = z.object({ news: rowsOf(headlineSchema) });

export async function findHeadlines(session: Session, text: string): Promise<Article[]> {
  return articlesOf(headlinesSchema.parse(await ask(session, text, 0, MAX_HEADLINES)).news);
}
