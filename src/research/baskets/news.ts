import { addDays, type IsoDate } from "../../domain/dates.js";
import type { Headline, Ledger } from "../../domain/ledger.js";
import { type Article, isTheMarket } from "../../domain/market.js";
import { scoreHeadline } from "../../finance/tone/index.js";
import { shortName } from "../../reference/listings.js";
import { collect, dayOfInquiry, type Inquiry, type Vantage } from "../inquiry.js";
import { mentionTest } from "../relevance.js";

const MAX_AGE_DAYS = 30;
const MAX_HEADLINES = 12;
const MAX_TITLE_LENGTH = 200;

/** Recent headlines about this instrument and no other. */
export function news(inquiry: Inquiry): Promise<Ledger> {
  const { market, instrument, asOf } = inquiry;
  const { symbol } = instrument;
  if (isTheMarket(symbol)) return worldNews(inquiry, "US stock market", symbol);
  const fetching = market.get("companyNews", { symbol, name: shortName(instrument) }, asOf);
  return collect(`${symbol} news`, fetching, (articles) => {
    const isAboutIt = mentionTest(instrument);
    const headlines = headlinesFrom(
      articles.filter(({ title }) => isAboutIt(title)),
      dayOfInquiry(inquiry),
      symbol,
    );
    return { headlines, gaps: headlines.length > 0 ? [] : [{ text: `No news found for ${symbol}.`, failed: false }] };
  });
}

export function worldNews(vantage: Vantage, topic: string, symbol?: string): Promise<Ledger> {
  return collect("World news", vantage.market.get("worldNews", { topic }, vantage.asOf), (articles) => ({
    headlines: headlinesFrom(articles, dayOfInquiry(vantage), symbol),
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
    if (!stories.has(story))
      stories.set(story, { symbol, title: title.slice(0, MAX_TITLE_LENGTH), publisher, url, date });
  }
  return [...stories.values()]
    .sort((a, b) => Number(a.date < b.date) - Number(a.date > b.date))
    .slice(0, MAX_HEADLINES)
    .map((headline) => ({ ...headline, tone: scoreHeadline(headline.title) }));
}
