import { setImmediate as yieldToOtherWork } from "node:timers/promises";
import type { Key } from "../../../domain/store.js";
import type { Mark } from "./alert.js";
import { type AlertBook, AlertBooks } from "./alert-books.js";
import { checkSymbol, type OwnedAlert, type SweepParts } from "./symbol-check.js";

/** Each symbol's last trusted price. A quote that does not follow on from it may hide a split. */
const MARKS: Key<Record<string, Mark>> = { name: "cache:alert-marks" };
/** Leaves the vendors' other turns to questions. */
const SYMBOLS_AT_ONCE = 4;

/**
 * Checks every alert against one batch of quotes. More is fetched only for a symbol that fires or jumps. Every step
 * may be repeated, so any number of workers can sweep at once, and each post is still made once.
 */
export async function sweep(parts: SweepParts): Promise<void> {
  const { store } = parts;
  const books = await new AlertBooks(store).all();
  if (books.length === 0) return;
  await store.set(MARKS, await check(parts, books, (await store.get(MARKS)) ?? {}));
}

/** For a member whose alerts no worker may be checking, as in the terminal. */
export async function checkBook(parts: SweepParts, book: AlertBook): Promise<void> {
  await check(parts, [book], {});
}

/** Resolves with the marks for the next sweep. */
async function check(
  parts: SweepParts,
  books: AlertBook[],
  marks: Record<string, Mark>,
): Promise<Record<string, Mark>> {
  const bySymbol = groupBySymbol(books);
  if (bySymbol.size === 0) return {};
  const fetched = await parts.market.get("quotes", { symbols: [...bySymbol.keys()] });
  const failure = fetched.ok ? fetched.failures[0] : fetched.message;
  if (failure) parts.log.warn({ cause: failure }, "Some alerts could not be checked");
  if (!fetched.ok) return marks;

  const next = Object.fromEntries(Object.entries(marks).filter(([symbol]) => bySymbol.has(symbol)));
  const waiting = fetched.data.values();
  const work = async (): Promise<void> => {
    for (const quote of waiting) {
      await yieldToOtherWork();
      const { symbol } = quote.instrument;
      const watched = { alerts: bySymbol.get(symbol) ?? [], quote, source: fetched.source.name, seen: marks[symbol] };
      if (await checkSymbol(parts, watched)) next[symbol] = { date: quote.date, price: quote.price };
    }
  };
  await Promise.all(Array.from({ length: SYMBOLS_AT_ONCE }, work));
  return next;
}

function groupBySymbol(books: AlertBook[]): Map<string, OwnedAlert[]> {
  const bySymbol = new Map<string, OwnedAlert[]>();
  for (const { workspace, user, alerts } of books) {
    for (const alert of alerts.filter(({ endedBecause }) => !endedBecause)) {
      const group = bySymbol.get(alert.symbol) ?? [];
      group.push({ owner: { workspace, user }, alert });
      bySymbol.set(alert.symbol, group);
    }
  }
  return bySymbol;
}
