import type { IsoDate } from "../../domain/dates.js";
import { UsageError } from "../../domain/errors.js";
import { formatDate } from "../../domain/format.js";
import { type Entry, keyOf } from "../../finance/portfolio/entry.js";
import { replay, type Shortfall } from "../../finance/portfolio/position.js";
import type { Listings } from "../../holdings/listings.js";
import { formatShares } from "./wording.js";

/**
 * Throws a `UsageError` if the records `after` a change sell shares that are not held, beyond any that a partial history
 * already did `before` it. Only the instruments of `changed` are looked at.
 */
export function refuseNewShortfall(
  { before, after, changed }: Record<"before" | "after" | "changed", Entry[]>,
  { records, symbolOf }: Listings,
  today: IsoDate,
): void {
  for (const symbol of new Set(changed.map(symbolOf))) {
    const history = records.find((each) => each.symbol === symbol)?.history;
    const shortfallsIn = (entries: Entry[]): Shortfall[] => {
      const own = entries.filter((entry) => symbolOf(entry) === symbol || keyOf(entry) === symbol);
      return replay({ symbol, entries: own, history, currency: "USD" }, () => 1, today).shortfalls;
    };
    const known = shortfallsIn(before);
    const missing = (shortfalls: Shortfall[]): number =>
      shortfalls.reduce((sum, { wanted, held }) => sum + (Number(wanted) - Number(held)), 0);
    const found = shortfallsIn(after);
    const fresh = found.find(
      (each) =>
        !known.some(({ date, wanted, held }) => date === each.date && wanted === each.wanted && held === each.held),
    );
    if (!fresh || missing(found) <= missing(known)) continue;
    const held = fresh.held === "0" ? "none" : `only ${formatShares(fresh.held)}`;
    throw new UsageError(
      `Nothing was changed: ${formatShares(fresh.wanted)} ${symbol} would be sold on ${formatDate(fresh.date)}, with ${held} held then. Is the number or the date wrong, or is a purchase missing?`,
    );
  }
}
