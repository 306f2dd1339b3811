import type { Instrument } from "../domain/market.js";
import { LISTING_GROUPS, type ListingGroup, ORDINARY_NAMES } from "./listings-table.js";

/** An instrument that people know by name. `name` is the short, everyday one: "Tesla", "the S&P 500". */
export interface Listing extends Instrument {
  /** Other names and nicknames, in lower case. */
  aliases: string[];
}

const LEGAL_WORDS = new Set(
  `& a/s ab adr ag and asa bhd co company corp corporation group holding holdings inc incorporated kgaa limited llc lp
  ltd nv oyj plc sa se spa the`.split(/\s+/),
);

function listingsIn({ rows, ...shared }: ListingGroup): Listing[] {
  return rows
    .trim()
    .split("\n")
    .map((row) => {
      const gap = row.indexOf(" ");
      const [name = "", ...aliases] = row.slice(gap + 1).split(", ");
      return { symbol: row.slice(0, gap), name, ...shared, aliases };
    });
}

export const LISTINGS: readonly Listing[] = LISTING_GROUPS.flatMap(listingsIn);

const BY_SYMBOL = new Map(LISTINGS.map((listing) => [listing.symbol, listing]));
const ORDINARY = new Set(ORDINARY_NAMES.split(/,\s/));

export function listingOf(symbol: string): Listing | undefined {
  return BY_SYMBOL.get(symbol);
}

/** Whether a name or alias is also an everyday word ("target", "visa"), so that seeing it in a text proves little. */
export function isOrdinaryWord(name: string): boolean {
  return ORDINARY.has(name.toLowerCase());
}

/** The everyday name: the built-in one, or the vendor's without its legal suffix. */
export function shortName({ symbol, name }: Pick<Instrument, "symbol" | "name">): string {
  return listingOf(symbol)?.name ?? (withoutLegalSuffix(name) || symbol);
}

/** "The Wendy's Company" becomes "Wendy's". */
export function withoutLegalSuffix(name: string): string {
  const words = name
    .replace(/ (?:Class [A-C]|Common Stock|Ordinary Shares|ORD)\b.*/, "")
    .trim()
    .split(/\s+/);
  const isLegal = (word = ""): boolean => LEGAL_WORDS.has(word.toLowerCase().replace(/[.,()]/g, ""));
  while (words.length > 1 && isLegal(words.at(-1))) words.pop();
  if (words.length > 1 && words[0] === "The") words.shift();
  return words.join(" ").replace(/,$/, "");
}

/** For autocomplete: the best matches for what has been typed so far. */
export function suggestListings(typed: string, limit: number): Listing[] {
  const start = searchable(typed.trim().replace(/^\$/, ""));
  return LISTINGS.map((listing) => ({ listing, rank: rankOf(listing, start) }))
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank)
    .slice(0, limit)
    .map(({ listing }) => listing);
}

function rankOf({ symbol, name, aliases }: Listing, start: string): number {
  const names = [symbol, name, ...aliases].map(searchable);
  if (names.includes(start)) return 3;
  if (names.some((each) => each.startsWith(start))) return 2;
  return names.some((each) => each.includes(` ${start}`)) ? 1 : 0;
}

function searchable(text: string): string {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'^]/g, "")
    .replace(/[.-]/g, " ");
}
