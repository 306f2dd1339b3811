import { sum } from "simple-statistics";
import type { IsoDate } from "../../domain/dates.js";
import { UsageError } from "../../domain/errors.js";
import { formatDate } from "../../domain/format.js";
import type { Entry } from "../../finance/portfolio/entry.js";
import { type Position, replay, type Shortfall } from "../../finance/portfolio/position.js";
import type { Listings } from "../../holdings/listings.js";
import { formatShares } from "./wording.js";

/**
 * Throws a `UsageError` if the records `after` a change sell shares that are not held, beyond any that a partial history
 * already did `before` it. Only the instruments of `changed` are looked at.
 */
export function refuseNewShortfall(
  { before, after, changed }: Record<"before" | "after" | "changed", Entry[]>,
  listings: Listings,
  today: IsoDate,
): void {
  for (const symbol of new Set(changed.map(listings.symbolOf))) {
    const known = positionIn(symbol, before, listings, today).shortfalls;
    const found = positionIn(symbol, after, listings, today).shortfalls;
    const seen = new Set(known.map((each) => JSON.stringify(each)));
    const fresh = found.find((each) => !seen.has(JSON.stringify(each)));
    if (!fresh || missingIn(found) <= missingIn(known)) continue;
    const sale = `${formatShares(fresh.wanted)} ${symbol} would be sold on ${formatDate(fresh.date)}`;
    const held = fresh.held === "0" ? "none" : `only ${formatShares(fresh.held)}`;
    throw new UsageError(
      `Nothing was changed: ${sale}, with ${held} held then. Is the number or the date wrong, or is a purchase missing?`,
    );
  }
}

/** Gives each sale that has no count the shares held on its day. Throws a `UsageError` if there are none. */
export function withSalesOfAll(typed: Entry[], recorded: Entry[], listings: Listings): Entry[] {
  const counted: Entry[] = [];
  for (const entry of typed) {
    const isSaleOfAll = entry.kind === "sell" && entry.shares === "0";
    const symbol = listings.symbolOf(entry);
    const held = isSaleOfAll ? positionIn(symbol, [...recorded, ...counted], listings, entry.date).shares : undefined;
    if (held?.eq(0)) throw new UsageError(`Nothing was changed: no ${symbol} was held on ${formatDate(entry.date)}.`);
    counted.push(held ? { ...entry, shares: held.toFixed() } : entry);
  }
  return counted;
}

/** Only its share counts mean anything. */
function positionIn(symbol: string, entries: Entry[], { records, symbolOf }: Listings, day: IsoDate): Position {
  const history = records.find((each) => each.symbol === symbol)?.history;
  const own = entries.filter((entry) => symbolOf(entry) === symbol);
  return replay({ symbol, entries: own, history, currency: "USD" }, () => 1, day);
}

function missingIn(shortfalls: Shortfall[]): number {
  return sum(shortfalls.map(({ wanted, held }) => Number(wanted) - Number(held)));
}
