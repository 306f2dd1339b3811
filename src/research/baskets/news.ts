import { addDays, type IsoDate } from "../../domain/dates.js";
import { clip } from "../../domain/format.js";
import type { Headline, Ledger } from "../../domain/ledger.js";
import { type Article, isTheMarket } from "../../domain/market.js";
import { scoreHeadline } from "../../finance/tone/index.js";
import { shortName } from "../../reference/listings.js";
import { mentionTest } from "../../reference/relevance.js";
import { collect, dayOfInquiry, type Inquiry, type ResearchContext } from "../inquiry.js";

const MAX_AGE_DAYS = 30;
const MAX_HEADLINES = 12;
const MAX_TITLE_LENGTH = 200;

/** Recent headlines about this instrument and no other. */
export function news(inquiry: Inquiry): Promise<Ledger> {
  const { market, instrument, asOf } = inquiry;
  const { symbol } = instrument;
  const [fetching, isAboutIt] = isTheMarket(symbol)
    ? [market.get("worldNews", { topic: "US stock market" }, asOf), () => true]
    : [market.get("companyNews", { symbol, name: shortName(instrument) }, asOf), mentionTest(instrument)];
  return collect(`${symbol} news`, fetching, (articles) => {
    const relevant = articles.filter(({ title }) => isAboutIt(title));
    const headlines = headlinesFrom(relevant, dayOfInquiry(inquiry), symbol);
    return { headlines, gaps: headlines.length > 0 ? [] : [{ text: noNewsFor(symbol), failed: false }] };
  });
}

const noNewsFor = (symbol: string): string => `No news found for ${symbol}.`;

/** Why there are no headlines: a search found none, or no vendor could make one. */
export function whyNoNews({ gaps }: Ledger, symbol: string): string {
  return gaps.some(({ text }) => text === noNewsFor(symbol)) ? "no news found" : "the news could not be checked";
}

export function worldNews(context: ResearchContext, topic: string): Promise<Ledger> {
  return collect("World news", context.market.get("worldNews", { topic }, context.asOf), (articles) => ({
    headlines: headlinesFrom(articles, dayOfInquiry(context)),
  }));
}

/** Dated and recent, newest first, with a story that several papers carry counted once. */
function headlinesFrom(articles: Article[], day: IsoDate, symbol?: string): Headline[] {
  const earliest = addDays(day, -MAX_AGE_DAYS);
  const stories = new Map<string, Omit<Headline, "tone">>();
  for (const { title, publisher, url, date } of articles) {
    if (!date || date < earliest || date > day) continue;
    const story = title
      .replace(` - ${publisher}`, "")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "");
    if (!stories.has(story)) stories.set(story, { symbol, title: clip(title, MAX_TITLE_LENGTH), publisher, url, date });
  }
  return [...stories.values()]
    .sort((a, b) => Number(a.date < b.date) - Number(a.date > b.date))
    .slice(0, MAX_HEADLINES)
    .map((headline) => ({ ...headline, tone: scoreHeadline(headline.title) }));
}
