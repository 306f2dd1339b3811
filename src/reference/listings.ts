import type { Instrument } from "../domain/market.js";

/** An instrument that people know by name. `name` is the short, everyday one: "Tesla", "the S&P 500". */
export interface Listing extends Instrument {
  /** Other names and nicknames, in lower case. */
  aliases: string[];
}

export const LISTINGS: readonly Listing[] = [];

export function listingOf(symbol: string): Listing | undefined {
  return LISTINGS.find((listing) => listing.symbol === symbol);
}

/** The everyday name: the built-in one, or the vendor's without its legal suffix. */
export function shortName({ symbol, name }: Pick<Instrument, "symbol" | "name">): string {
  return listingOf(symbol)?.name ?? name;
}

/** For autocomplete: the best matches for what has been typed so far. */
export function suggestListings(_typed: string, _limit: number): Listing[] {
  return [];
}
