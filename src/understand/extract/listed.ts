import { type Listing, listingOf } from "../../reference/listings.js";
import { RENAMED_SYMBOLS } from "../../reference/listings-table.js";
import { isIsin, vendorSpelling } from "../text/pasted.js";
import type { Place, Sentence } from "../text/sentence.js";
import type { SlotOf, UnknownName } from "../text/slots.js";
import type { Token } from "../text/tokens.js";
import { isEverydayWord, isFinanceWord, isKnownWord } from "../text/vocabulary.js";
import { frames } from "./frames.js";
import { entryNamed, type NameEntry } from "./name-index.js";

const LONGEST_NAME_TOKENS = 6;

/** Listed tickers that are also words, but too rare as words for the vocabulary. */
const RARE_WORDS = new Set(
  "arm gap snap ups hood dash pins pep dis gild met ma de el mu lin yum luv gps hd pg ms gs cl ci mmm cop ba kr hon".split(
    " ",
  ),
);
const COUNTED_OR_JUDGED = /^(?:years?|months?|weeks?|decade|few|couple|good|buy|k|%)$/;
const AS_A_CUSTOMER =
  /\b(?:an?|new|used|my|eat|ate|what is on|watch\w{0,3}|work\w{0,3} (?:at|for)|order\w{0,3} (?:from|on)|job at|via|won|wins?)$/;
const ASKED_OF_A_NAME = /^(?:debate|quote|outlook|forecast|prediction|position|price|bull|bear|analysis|chart)/;
const SURPRISING_NAME = /^(?:facebook|square|ndx|spx|appl|aple|[ie]nvidia)$/i;

/** Things that have no price of their own, and what stands in for them. */
const PROXY_NOTES: Record<string, string> = {
  GLD: "Gold is read as GLD, a fund that holds the metal.",
  SLV: "Silver is read as SLV, a fund that holds the metal.",
  BND: "Bonds are read as BND, a broad US bond fund.",
  TLT: "Treasuries are read as TLT, a fund of long US government bonds.",
  "CL=F": "Oil is read as the nearest WTI crude future (CL=F).",
};

/** Claims what is an instrument wherever it stands: a symbol spelt as one, a listed name or a listed ticker. */
export function claimListed(sentence: Sentence): void {
  sentence.scan((at, token) => {
    if (token.symbolic && isIsin(token.raw.toUpperCase())) return { length: 1, read: unknownName({ text: token.raw }) };
    if (token.symbolic && isMeantAsSymbol(token)) return { length: 1, read: typedSymbol(token.raw) };
    const named = nameAt(sentence, at);
    if (named) return named;
    // "nvdas" has lost its apostrophe.
    const isPossessive =
      /'s$/i.test(token.raw) || (/^[a-zA-Z]{4,5}s$/.test(token.raw) && !isListedTicker(token.raw.toUpperCase()));
    const word = isPossessive ? token.word.slice(0, -1) : token.word;
    const symbol = word.toUpperCase();
    const isTicker = isListedTicker(symbol) && symbol.length > 1 && !isWordLike(word);
    return isTicker ? { length: 1, read: typedSymbol(symbol) } : undefined;
  });
}

export function isListedTicker(symbol: string): boolean {
  return listingOf(symbol) !== undefined || RENAMED_SYMBOLS.has(symbol);
}

export function isWordLike(word: string): boolean {
  return isKnownWord(word) || RARE_WORDS.has(word);
}

/** A missing space after a full stop makes "sold.to" look like a Toronto listing. */
function isMeantAsSymbol({ raw, word }: Token): boolean {
  const [stem = ""] = word.split(/[.-]/);
  return raw === raw.toUpperCase() || listingOf(word.toUpperCase()) !== undefined || !isKnownWord(stem);
}

/** A ticker in the vendors' spelling. */
export function typedSymbol(typed: string): SlotOf<"ASSET"> {
  const upper = typed.replace(/^\$/, "").toUpperCase();
  const renamed = RENAMED_SYMBOLS.get(upper);
  if (renamed) return { label: "ASSET", symbol: renamed, ticker: true, note: `${upper} is now ${renamed}.` };
  const known = listingOf(upper) ?? entryNamed(upper.toLowerCase())?.listing;
  const symbol = known?.symbol ?? vendorSpelling(upper);
  return { label: "ASSET", symbol, ticker: true, ...(symbol !== upper && { note: `Read ${upper} as ${symbol}.` }) };
}

/** Words for the vendors' search. */
export function unknownName(name: UnknownName): SlotOf<"ASSET"> {
  return { label: "ASSET", symbol: name.text.toUpperCase(), ticker: false, unknown: name };
}

/** A symbol as it must be typed to be read as itself: `AAPL`, but `$NOW`. */
export function writeSymbol(symbol: string): string {
  const isPlain = listingOf(symbol) && symbol.length > 1 && !isWordLike(symbol.toLowerCase());
  return isPlain || /[.^=-]/.test(symbol) ? symbol : `$${symbol}`;
}

function nameAt(sentence: Sentence, at: number): { length: number; read: SlotOf<"ASSET"> } | undefined {
  const candidates: { length: number; entry: NameEntry }[] = [];
  let key = "";
  for (const [offset, { word, raw }] of sentence.tokens.slice(at, at + LONGEST_NAME_TOKENS).entries()) {
    if (/^[-./]$/.test(word) && offset > 0) continue;
    key += word;
    const entry = entryNamed(key) ?? (/s$/i.test(raw) ? possessed(key, raw) : undefined);
    if (entry) candidates.unshift({ length: offset + 1, entry });
  }
  const found = candidates.find(({ length, entry }) =>
    isMeantAsName(sentence, entry, sentence.place(at, length), length),
  );
  return found && { length: found.length, read: mentionOf(found.entry.listing, sentence.typed(at, found.length)) };
}

function possessed(key: string, raw: string): NameEntry | undefined {
  const entry = entryNamed(key.slice(0, -1));
  return entry && (raw.includes("'") || (!entry.ordinary && key.length > 4)) ? entry : undefined;
}

function isMeantAsName(sentence: Sentence, { listing, ordinary }: NameEntry, place: Place, length: number): boolean {
  const { at, before, after } = place;
  const [next = ""] = after.split(" ");
  // "The Dow 30 years ago", "Berkshire a decade ago".
  if (/^(?:\d\d|a)$/.test(sentence.tokens[at + length - 1]?.word ?? "") && COUNTED_OR_JUDGED.test(next)) return false;
  // "McDonald's restaurants" and "3M's sales" are the firm's, whatever follows.
  if (!ordinary && /'s$/i.test(sentence.typed(at, length))) return true;
  // "3m" is more often three million.
  if (listing.symbol === "MMM") return frames.followsAnyLead(place) && !/^(?:in|into|of|on) (?!\d)|^ago/.test(after);
  if (frames.isCalledStock(place)) return true;
  if (listing.type !== "index" && listing.type !== "crypto" && isProduct(before, next)) return false;
  if (!ordinary) return true;
  const lead = listing.type === "index" ? before.replace(/ ?\bthe$/, "") : before;
  const isPartOfPhrase = /\b(?:price|to)$/.test(lead) || /^(?:price (?:for|of|on)|for|up|between)\b/.test(after);
  return frames.followsAnyLead({ ...place, before: lead }) && !isPartOfPhrase;
}

/** "Apple pie", "a Tesla", "I work at Google". */
function isProduct(before: string, next: string): boolean {
  if (/\b(?:(?:sell|hold|keep|dump|sold|kept|held) my|do an?)$/.test(before)) return false;
  return isEverydayWord(next) || (AS_A_CUSTOMER.test(before) && !isFinanceWord(next) && !ASKED_OF_A_NAME.test(next));
}

function mentionOf({ symbol, name }: Listing, typed: string): SlotOf<"ASSET"> {
  const ticker = typed === symbol || /^(?:btc|eth|spx|ndx|brk ?[ab]?|xrp)$/i.test(typed);
  const note =
    PROXY_NOTES[symbol] ?? (SURPRISING_NAME.test(typed) ? `Read "${typed}" as ${name} (${symbol}).` : undefined);
  return { label: "ASSET", symbol, ticker, ...(note && { note }) };
}
