import { DAY_MS, HOUR_MS, type IsoDate, indexOnOrBefore, MINUTE_MS, SECOND_MS } from "../domain/dates.js";
import type { Article, PriceHistory } from "../domain/market.js";
import type { Capability, Data, Query } from "../domain/vendor.js";
import { mentionTest } from "../reference/relevance.js";
import { checkSeries } from "./series/index.js";

interface Traits<T, Asked> {
  /** What the reader calls it. */
  noun: string;
  /** How long a copy is used without asking again. A new market day ends that sooner. */
  freshMs: number;
  /** A copy stays fresh from one market day to the next. */
  neverChanges?: boolean;
  /** How long a vendor may take, where the usual time is too short. */
  timeoutMs?: number;
  /** Repairs a vendor's data before it is cached; `undefined` if none of it can be used. */
  check?(data: T): T | undefined;
  /** Whether a reply answers the query. If it does not, the next vendor is asked. */
  answers?(data: T, query: Asked): boolean;
  /** Drops what was not known on `day`; `undefined` if nothing is left. An undated item cannot be placed in the past. */
  upTo?(data: T, day: IsoDate, isPast: boolean): T | undefined;
  /** What to give when every vendor replied and none answered the query. */
  none?: T;
}

function barsUpTo(history: PriceHistory, day: IsoDate): PriceHistory | undefined {
  const count = indexOnOrBefore(history.dates, day) + 1;
  if (count === history.dates.length) return history;
  const [close, adjClose] = [history.close[count - 1], history.adjClose[count - 1]];
  if (close === undefined || adjClose === undefined) return undefined;
  return {
    ...history,
    dates: history.dates.slice(0, count),
    close: history.close.slice(0, count),
    // Later dividends have scaled the whole column. Undoing that leaves its ratios as they are.
    adjClose: history.adjClose.slice(0, count).map((price) => (price / adjClose) * close),
    high: history.high.slice(0, count),
    low: history.low.slice(0, count),
    open: history.open?.slice(0, count),
    volume: history.volume?.slice(0, count),
    latest: undefined,
    dividends: history.dividends && datedUpTo(history.dividends, day),
  };
}

function datedUpTo<T extends { date: IsoDate }>(items: T[], day: IsoDate): T[] {
  return items.filter(({ date }) => date <= day);
}

function articlesUpTo(articles: Article[], day: IsoDate, isPast: boolean): Article[] {
  return articles.filter(({ date }) => (date ? date <= day : !isPast));
}

/** A search for a little-known name returns the day's general news. */
function mentionsCompany(articles: Article[], company: Query<"companyNews">): boolean {
  const isAboutIt = mentionTest(company);
  return articles.some(({ title }) => isAboutIt(title));
}

function hasAny(items: unknown[]): boolean {
  return items.length > 0;
}

export const CAPABILITIES: { [C in Capability]: Traits<Data<C>, Query<C>> } = {
  prices: { noun: "prices", freshMs: 15 * MINUTE_MS, check: checkSeries, upTo: barsUpTo },
  quotes: { noun: "quotes", freshMs: MINUTE_MS },
  movers: { noun: "list of the day's movers", freshMs: 5 * MINUTE_MS },
  accounts: { noun: "accounts", freshMs: 6 * HOUR_MS },
  earnings: { noun: "earnings estimates", freshMs: 6 * HOUR_MS },
  targets: { noun: "price targets", freshMs: 6 * HOUR_MS },
  fund: { noun: "fund details", freshMs: DAY_MS },
  peers: { noun: "peers", freshMs: DAY_MS },
  filings: { noun: "filings", freshMs: HOUR_MS, upTo: (filings, day) => filings.filter(({ filed }) => filed <= day) },
  filingText: { noun: "filing text", freshMs: 7 * DAY_MS, neverChanges: true, timeoutMs: 15 * SECOND_MS },
  profile: { noun: "profile or earnings date", freshMs: 6 * HOUR_MS },
  ratios: { noun: "ratios", freshMs: 15 * MINUTE_MS },
  insiders: { noun: "insider trades", freshMs: 6 * HOUR_MS, upTo: datedUpTo },
  ratings: { noun: "analysts' ratings", freshMs: 6 * HOUR_MS },
  options: { noun: "option quotes", freshMs: 15 * MINUTE_MS },
  social: { noun: "social posts", freshMs: 15 * MINUTE_MS, upTo: datedUpTo },
  companyNews: { noun: "headlines", freshMs: 30 * MINUTE_MS, upTo: articlesUpTo, answers: mentionsCompany, none: [] },
  worldNews: { noun: "headlines", freshMs: HOUR_MS, upTo: articlesUpTo, answers: hasAny, none: [] },
  webSearch: { noun: "web search", freshMs: DAY_MS, upTo: articlesUpTo, answers: hasAny, none: [] },
  macro: { noun: "economic data", freshMs: 6 * HOUR_MS, upTo: datedUpTo },
  search: { noun: "symbol search", freshMs: DAY_MS, answers: hasAny, none: [] },
};

export const CAPABILITY_NAMES = Object.keys(CAPABILITIES) as Capability[];
