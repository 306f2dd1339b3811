import { isOrdinaryWord, LISTINGS, type Listing } from "../../reference/listings.js";
import { isSlipFor, isSwap } from "../text/spelling.js";

export interface NameEntry {
  listing: Listing;
  /** It is an everyday word too, so the sentence has to mark it as a name. */
  ordinary: boolean;
}

/** Ways of naming an instrument that are heard in chat and nowhere else. */
const SLANG: Record<string, string[]> = {
  AAPL: ["appl", "aple"],
  NVDA: ["invidia", "envidia"],
  MCD: ["maccas", "mickey ds"],
  "BRK-B": ["brk b", "brkb"],
  "BRK-A": ["brk a"],
  "^GSPC": ["s n p", "sp 500 index", "s p 500", "spx 500", "us 500"],
  "^NDX": ["nas 100"],
};
const MOST_TYPED_TICKERS = 30;

let index: Map<string, NameEntry> | undefined;

/** Spaces and marks are left out, so "Coca-Cola", "coca cola" and "cocacola" are one name. */
export function nameKey(name: string): string {
  return name
    .normalize("NFD")
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/^the |[^a-z\d]/g, "");
}

function names(): Map<string, NameEntry> {
  // Later listings win a shared name, so "the S&P 500" is the index and not the fund that tracks it.
  index ??= new Map(
    LISTINGS.flatMap((listing) =>
      [listing.name, ...listing.aliases, ...(SLANG[listing.symbol] ?? [])].map(
        (name) => [nameKey(name), { listing, ordinary: isOrdinaryWord(name) }] as const,
      ),
    ),
  );
  return index;
}

export function entryNamed(key: string): NameEntry | undefined {
  return names().get(key);
}

/** The listing whose name, or much-typed ticker, the word is a slip for. */
export function listingMisspelt(word: string): Listing | undefined {
  if (word.length === 4)
    return LISTINGS.slice(0, MOST_TYPED_TICKERS).find(
      ({ symbol, name }) =>
        isSwap(word, symbol.toLowerCase()) || (name.length > 4 && isSlipFor(word, name.toLowerCase())),
    );
  if (word.length < 5) return undefined;
  for (const [key, { listing, ordinary }] of names()) {
    if (key.length >= 5 && !ordinary && isSlipFor(word, key)) return listing;
  }
  return undefined;
}
