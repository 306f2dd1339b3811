import { addDays, daysBetween, type IsoDate, indexOnOrBefore } from "../domain/dates.js";
import { formatDate } from "../domain/format.js";
import { type Fact, factsFrom, type Headline, type Ledger, ledgerOf, type Source } from "../domain/ledger.js";
import type { Instrument, PriceHistory, Quote } from "../domain/market.js";
import { news } from "./baskets/news.js";
import type { ResearchContext } from "./inquiry.js";
import { computedFrom, dayChangeFacts, priceCurrency } from "./price-facts.js";

/** A search of today's news still finds stories this old. */
const RECENT_DAYS = 7;
/** Longer than any exchange's holiday. */
const STALE_AFTER_DAYS = 10;

/** The days that a move is about, both included. With none, it is the latest session's. */
export interface Days {
  first: IsoDate;
  last: IsoDate;
}

/** A price, and its change without dividends. */
export interface Move {
  instrument: Instrument;
  price: Fact;
  /** Absent on a first day of trading. It `covers` a span unless it is one session's. */
  change?: Fact;
  /** The day of the close that the change starts from. */
  since?: IsoDate;
}

export function factsOfMove({ price, change }: Move): Fact[] {
  return change ? [price, change] : [price];
}

/** From the last close before the days to their last close. Days with no trading give the session before them. */
export function moveIn(history: PriceHistory, source: Source, days?: Days): Move | undefined {
  const { instrument, dates, close } = history;
  const to = days ? indexOnOrBefore(dates, days.last) : dates.length - 1;
  const end = dates[to];
  if (!end) return undefined;
  const about = { symbol: instrument.symbol, currency: priceCurrency(history), asOf: end };
  const hasLaterSplit = history.splits.some(({ date }) => date > end);
  const [price] = factsFrom({ [hasLaterSplit ? "splitAdjustedPrice" : "price"]: close[to] }, { ...about, source });
  if (!price) return undefined;

  const from = days ? Math.max(0, indexOnOrBefore(dates, addDays(days.first, -1))) : to;
  if (from >= to - 1)
    return { instrument, price, change: dayChangeFacts(history, to, source)[0], since: dates[to - 1] };
  const since = dates[from] ?? end;
  const priceReturn = (close[to] ?? Number.NaN) / (close[from] ?? Number.NaN) - 1;
  const covers = { kind: "span", start: since, end } as const;
  return {
    instrument,
    price,
    change: factsFrom({ priceReturn }, { ...about, covers, source: computedFrom(source) })[0],
    since,
  };
}

/** Another instrument's move between the same two closes, if it traded on both days. */
export function moveBeside({ since, price }: Move, history: PriceHistory, source: Source): Move | undefined {
  const other = since ? moveIn(history, source, { first: addDays(since, 1), last: price.asOf }) : undefined;
  return other && other.since === since && other.price.asOf === price.asOf ? other : undefined;
}

export function moveOfQuote(quote: Quote, source: Source): Move | undefined {
  const about = { symbol: quote.instrument.symbol, currency: priceCurrency(quote), asOf: quote.date, source };
  const [price, change] = factsFrom({ price: quote.price, dayChange: quote.dayChange }, about);
  return price && { instrument: quote.instrument, price, change };
}

/** Says so where prices end well before the day that was asked about. */
export function stalenessOf({ instrument, price }: Move, day: IsoDate): string | undefined {
  const isStale = daysBetween(price.asOf, day) > STALE_AFTER_DAYS;
  return isStale ? `${instrument.symbol}'s prices stop on ${formatDate(price.asOf)}.` : undefined;
}

/** An instrument's headlines, newest first, up to the morning after `lastDay`. None of them is known to be a cause. */
export async function headlinesUpTo(
  context: ResearchContext,
  instrument: Instrument,
  lastDay = context.today,
): Promise<Ledger> {
  const dayAfter = addDays(lastDay, 1);
  const asOf = daysBetween(lastDay, context.today) > RECENT_DAYS ? dayAfter : undefined;
  const found = await news({ market: context.market, today: context.today, instrument, asOf });
  return ledgerOf({ gaps: found.gaps, headlines: found.headlines.filter(({ date }) => date <= dayAfter) });
}

/** Whether a headline came out during a move. The day that it starts from counts, for news after that close. */
export function isDuring({ since, price }: Move, { date }: Headline): boolean {
  return date >= (since ?? price.asOf);
}
