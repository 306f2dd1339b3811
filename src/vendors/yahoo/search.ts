import * as z from "zod";
import type { Article, Instrument } from "../../domain/market.js";
import { articlesOf, optionalLink, optionalText, rowsOf } from "../replies.js";
import { instrumentTypeOf, isSymbol, startsWithIsin } from "../symbols.js";
import { utcDay } from "./fields.js";
import type { Session } from "./session.js";

const MAX_MATCHES = 8;
const MAX_HEADLINES = 20;

function ask(session: Session, text: string, quotesCount: number, newsCount: number): Promise<unknown> {
  return session((yahoo, options) => yahoo.search(text, { quotesCount, newsCount }, options));
}

const matchSchema = z.object({
  symbol: optionalText,
  longname: optionalText,
  shortname: optionalText,
  quoteType: optionalText,
  exchDisp: optionalText,
});
const matchesSchema = z.object({ quotes: rowsOf(matchSchema) });

/** The text may be an ISIN. Some German exchanges use that as a symbol too, and those listings are put last. */
export async function findInstruments(session: Session, text: string): Promise<Instrument[]> {
  const { quotes } = matchesSchema.parse(
    await ask(session, startsWithIsin(text) ? text.toUpperCase() : text, MAX_MATCHES, 0),
  );
  const instruments = quotes.flatMap(({ symbol, longname, shortname, quoteType, exchDisp: exchange }) =>
    symbol && isSymbol(symbol)
      ? [{ symbol, name: longname ?? shortname ?? symbol, type: instrumentTypeOf(quoteType), exchange }]
      : [],
  );
  return instruments.sort((a, b) => Number(startsWithIsin(a.symbol)) - Number(startsWithIsin(b.symbol)));
}

const headlineSchema = z
  .object({ title: z.string(), publisher: optionalText, link: optionalLink, providerPublishTime: utcDay.optional() })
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
