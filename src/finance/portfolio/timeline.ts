import Big from "big.js";
import { addDays, daysBetween, type IsoDate } from "../../domain/dates.js";
import type { PriceHistory } from "../../domain/market.js";
import { splitFactorAfter } from "./as-traded.js";
import type { Entry } from "./entry.js";

/** Brokers book a split up to this many days from its ex-date. */
const SPLIT_BOOKING_DAYS = 14;
/** A dividend is paid at most this long after its ex-date. */
const DIVIDEND_PAYMENT_DAYS = 75;

/** The vendor's `ratio`, the shares that the records say were `added`, or both. */
export interface SplitEvent {
  kind: "split";
  date: IsoDate;
  ratio?: number;
  added?: Big;
}

export type PositionEvent =
  SplitEvent | { kind: "exDividend"; date: IsoDate; perShare: number } | { kind: "entry"; date: IsoDate; entry: Entry };

/** One instrument's records, with the vendor's splits and dividends up to `today`, in the order that they take effect. */
export function timelineOf(entries: Entry[], history: PriceHistory | undefined, today: IsoDate): PositionEvent[] {
  const recorded = entries.filter(({ kind }) => kind !== "split");
  const events: PositionEvent[] = [
    ...splitsOf(entries, history),
    ...(history ? vendorDividendsOf(entries, history) : []),
    ...recorded.map((entry) => ({ kind: "entry" as const, date: entry.date, entry })),
  ];
  const due = events.filter(({ date }) => date <= today);
  return inStatedOrder(due)
    .sort((a, b) => a.order - b.order || a.rank - b.rank)
    .map(({ event }) => event);
}

/**
 * Within a day: splits, dividends, arrivals, then departures, because many files list the newest row first. A stated
 * holding divides its day, so what was recorded after it counts on top of it.
 */
function inStatedOrder(events: PositionEvent[]): { event: PositionEvent; order: number; rank: number }[] {
  const holdingsStated = new Map<IsoDate, number>();
  return events.map((event) => {
    const stated = holdingsStated.get(event.date) ?? 0;
    if (event.kind === "entry" && event.entry.kind === "holding") holdingsStated.set(event.date, stated + 1);
    return { event, order: Date.parse(event.date) + stated, rank: rankOf(event) };
  });
}

function rankOf(event: PositionEvent): number {
  if (event.kind !== "entry") return event.kind === "split" ? 0 : 1;
  const { kind, shares } = event.entry;
  if (kind === "holding") return 4;
  return kind === "sell" || shares.startsWith("-") ? 3 : 2;
}

/** A split that both list happens once, on the vendor's day, which is when the price falls. */
function splitsOf(entries: Entry[], history: PriceHistory | undefined): SplitEvent[] {
  const splits = (history?.splits ?? []).map(({ date, ratio }): SplitEvent => ({ kind: "split", date, ratio }));
  for (const { kind, date, shares } of entries) {
    if (kind !== "split") continue;
    const same = splits.find((split) => Math.abs(daysBetween(split.date, date)) <= SPLIT_BOOKING_DAYS);
    if (same) same.added = new Big(shares).plus(same.added ?? 0);
    else splits.push({ kind: "split", date, added: new Big(shares) });
  }
  return splits;
}

/** Where the records list dividends, they replace the vendor's for the time that they cover. */
function vendorDividendsOf(entries: Entry[], history: PriceHistory): PositionEvent[] {
  const paid = entries.flatMap(({ kind, date }) => (kind === "dividend" ? [date] : [])).sort();
  const [first, last = ""] = [paid[0], paid.at(-1)];
  const from = first && addDays(first, -DIVIDEND_PAYMENT_DAYS);
  return (history.dividends ?? [])
    .filter(({ date }) => !from || date < from || date > last)
    .map(({ date, amount }) => ({ kind: "exDividend", date, perShare: amount * splitFactorAfter(history, date) }));
}
