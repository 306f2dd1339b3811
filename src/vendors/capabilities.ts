import { DAY_MS, HOUR_MS, type IsoDate, indexOnOrBefore, MINUTE_MS } from "../domain/dates.js";
import type { Article, PriceHistory, Statement } from "../domain/market.js";
import type { Capability, Data } from "../domain/vendor.js";

interface Traits<T> {
  /** What the reader calls it. */
  noun: string;
  /** How long a copy is used without asking again. A new market day ends that sooner. */
  freshMs: number;
  /** Drops what was not known on `day`; `undefined` if nothing is left. An undated item cannot be placed in the past. */
  upTo?(data: T, day: IsoDate, isPast: boolean): T | undefined;
  /** What to answer when no vendor has anything. Until then, an empty list is a reason to ask the next one. */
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
    dividends: history.dividends && datedUpTo(history.dividends, day),
  };
}

function yearsUpTo<S extends Statement<never>>(statement: S, day: IsoDate): S | undefined {
  const years = statement.years.filter(({ end, filed }) => (filed ?? end) <= day);
  return years.length > 0 ? { ...statement, years } : undefined;
}

function datedUpTo<T extends { date: IsoDate }>(items: T[], day: IsoDate): T[] {
  return items.filter(({ date }) => date <= day);
}

function articlesUpTo(articles: Article[], day: IsoDate, isPast: boolean): Article[] {
  return articles.filter(({ date }) => (date ? date <= day : !isPast));
}

export const CAPABILITIES: { [C in Capability]: Traits<Data<C>> } = {
  prices: { noun: "prices", freshMs: 15 * MINUTE_MS, upTo: barsUpTo },
  quotes: { noun: "quotes", freshMs: MINUTE_MS },
  movers: { noun: "list of the day's movers", freshMs: 5 * MINUTE_MS },
  accounts: { noun: "accounts", freshMs: 6 * HOUR_MS },
  earnings: { noun: "earnings estimates", freshMs: 6 * HOUR_MS },
  targets: { noun: "price targets", freshMs: 6 * HOUR_MS },
  fund: { noun: "fund details", freshMs: DAY_MS },
  peers: { noun: "peers", freshMs: DAY_MS },
  filings: { noun: "filings", freshMs: HOUR_MS },
  filingText: { noun: "filing text", freshMs: 7 * DAY_MS },
  profile: { noun: "profile or earnings date", freshMs: 6 * HOUR_MS },
  ratios: { noun: "ratios", freshMs: 15 * MINUTE_MS },
  income: { noun: "income statement", freshMs: DAY_MS, upTo: yearsUpTo },
  balanceSheet: { noun: "balance sheet", freshMs: DAY_MS, upTo: yearsUpTo },
  cashFlow: { noun: "cash flow statement", freshMs: DAY_MS, upTo: yearsUpTo },
  insiders: { noun: "insider trades", freshMs: 6 * HOUR_MS, upTo: datedUpTo },
  ratings: { noun: "analysts' ratings", freshMs: 6 * HOUR_MS },
  options: { noun: "option quotes", freshMs: 15 * MINUTE_MS },
  social: { noun: "social posts", freshMs: 15 * MINUTE_MS, upTo: datedUpTo },
  companyNews: { noun: "headlines", freshMs: 30 * MINUTE_MS, upTo: articlesUpTo, none: [] },
  worldNews: { noun: "headlines", freshMs: HOUR_MS, upTo: articlesUpTo, none: [] },
  webSearch: { noun: "web search", freshMs: DAY_MS, upTo: articlesUpTo, none: [] },
  macro: { noun: "economic data", freshMs: 6 * HOUR_MS, upTo: datedUpTo },
  search: { noun: "symbol search", freshMs: DAY_MS, none: [] },
};

export const CAPABILITY_NAMES = Object.keys(CAPABILITIES) as Capability[];
