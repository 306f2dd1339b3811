import { isCurrencyPair, isTheMarket } from "../../../domain/market.js";
import { listingOf } from "../../../reference/listings.js";
import { typedSymbol, unknownName } from "../../../understand/extract/listed.js";
import { entryNamed } from "../../../understand/extract/name-index.js";
import { takeInstruments } from "../../../understand/instruments.js";
import type { Message } from "../../../understand/message.js";
import { phrase } from "../../../understand/text/sentence.js";
import type { Token } from "../../../understand/text/tokens.js";
import { isIgnorable, isKnownWord } from "../../../understand/text/vocabulary.js";
import type { Words } from "../../../understand/words.js";
import { GROUPS } from "../groups.js";
import type { Item, ShowPlan } from "../plan.js";

export type Owners = Pick<ShowPlan, "symbols" | "notes" | "against">;

const LONGEST_NAME_WORDS = 3;
const LONGEST_PAIR_WORDS = 4;
const MARKET_INDEX = "^GSPC";
const THE_MARKET = phrase("the (?:us )?(?:stock |broader |overall )?market");
/** Elsewhere "us" is the askers, and is passed over. */
const THE_COUNTRY = phrase("(?<=(?:the|ASSET|its) )us");
const MEMBERS = phrase(`
  (?:stocks?|compan(?:y|ies))(?= (?:in|of|on) (?:the )?ASSET)|(?<=ASSET )(?:stocks|companies)
  |(?<=(?:which|best|worst|top) ASSET )(?:stock|company)`);
const CURRENCY_PAIR = phrase("CURRENCY(?: to| /| -| versus| against)?(?: the)? CURRENCY");
const SECOND_INSTRUMENT = phrase("(?<=ASSET )ASSET");
const RATE = phrase("(?:fx )?rate");
const OWNS_WHAT_FOLLOWS = /^(?:(?:PERIOD|PAST|STEP|stock) )?ITEM/;
const BEFORE_OWNER = /(?:ITEM (?:of|for|at)|\b(?:does|did|has)|(?:people|ITEM) work (?:at|for))(?: the)?$/;
const RELATIVE = phrase("relative|respect|compared");
const MEASURED_AGAINST = /\b(?:against|with|to|relative to)(?: the)?$/;

/**
 * Marks, for the vendors' search, an unlisted name that owns a figure: "Snowflake's revenue", "the P/E of Datadog". Beside
 * a known instrument such words are more often a product or a segment, and stay unread.
 */
export function claimOwners(words: Words, { envelope, context }: Message): void {
  releaseFalseNames(words);
  words.claim(THE_MARKET, () => ({
    label: "ASSET",
    symbol: MARKET_INDEX,
    ticker: false,
    note: "The market is read as the S&P 500.",
  }));
  words.claim(THE_COUNTRY, () => "american");
  claimMembers(words);
  words.claim(CURRENCY_PAIR, (_, { at }) => {
    const codes = words.tokens
      .slice(at, at + LONGEST_PAIR_WORDS)
      .flatMap(({ slot }) => (slot?.label === "CURRENCY" ? slot.currency : []))
      .slice(0, 2);
    return codes[0] === codes[1] ? undefined : { label: "ASSET", symbol: `${codes.join("")}=X`, ticker: true };
  });
  const hasPair = words.find("ASSET").some(({ symbol }) => isCurrencyPair(symbol));
  if (hasPair) words.claim(RATE, () => ({ label: "ITEM", item: "price" }));
  // "Target" and "work at Amazon" are no instruments in most sentences, but are when they own a figure.
  words.scan((at, { word, raw, slot }) => {
    const listing = slot
      ? undefined
      : (entryNamed(word) ?? (raw.endsWith("'s") ? entryNamed(word.slice(0, -1)) : undefined))?.listing;
    const { before, after } = words.place(at);
    const owns = OWNS_WHAT_FOLLOWS.test(after) || BEFORE_OWNER.test(before);
    return listing?.type === "equity" && owns
      ? { length: 1, read: { label: "ASSET", symbol: listing.symbol, ticker: false } }
      : undefined;
  });
  claimTickersInAList(words);
  // With no other figure named, "GM" after an instrument is an analyst's gross margin as much as it is General Motors.
  const namesFigure = words.find("ITEM").length > 0;
  words.claim(SECOND_INSTRUMENT, (_, { at }) => (!namesFigure && words.typed(at, 1) === "GM" ? "gm" : undefined));
  if (words.find("ASSET").length > 0) return;
  const isName = (token?: Token): boolean =>
    token !== undefined && /^[a-z]{3,30}$/.test(token.word) && !isKnownWord(token.word);
  words.scan((at, token) => {
    if (!isName(token)) return undefined;
    let length = 1;
    while (length < LONGEST_NAME_WORDS && isName(words.tokens[at + length])) length++;
    const { before, after } = words.place(at, length);
    const typed = words.typed(at, length);
    const isMarked = /'s$|^[A-Z]/.test(typed) || !context.subject;
    if (!isMarked || !(OWNS_WHAT_FOLLOWS.test(after) || BEFORE_OWNER.test(before))) return undefined;
    const text = typed.replace(/'s$/, "");
    return { length, read: envelope.names?.get(text) ?? unknownName({ text }) };
  });
}

/** "The best stock in the Dow" is not the Dow, so the word that says so is kept from being filler. */
function claimMembers(words: Words): void {
  const isBasket = ({ symbol }: { symbol: string }): boolean => /^(?:index|fund)$/.test(listingOf(symbol)?.type ?? "");
  words.claim(MEMBERS, (_, { at }) =>
    words.find("ASSET").some((each) => isBasket(each) && each.at >= at - 1 && each.at <= at + 3)
      ? "member-of"
      : undefined,
  );
}

/** The shared extractors take "changed" in "changed since 2021", and "ESG" in "Apple's ESG rating", for instruments. */
function releaseFalseNames(words: Words): void {
  words.scan((at, { raw, slot }) => {
    if (slot?.label !== "ASSET" || listingOf(slot.symbol)) return undefined;
    const previous = words.tokens[at - 1];
    const followsName = previous?.slot?.label === "ASSET" && (!previous.slot.ticker || previous.raw.endsWith("'s"));
    const isVerb = slot.unknown !== undefined && /^[a-z]+(?:ed|ing|ly)$/.test(raw);
    return isVerb || (followsName && /^[A-Z]+$/.test(raw)) ? { length: 1, read: raw.toLowerCase() } : undefined;
  });
}

/** Tickers that are also words, such as COST and PEP, when they stand in capitals beside another instrument or before a figure. */
function claimTickersInAList(words: Words): void {
  const isShouted = words.tokens.some(({ raw, word }) => isIgnorable(word) && /^[A-Z]{3,}$/.test(raw));
  const claim = (): void =>
    words.scan((at, { raw, slot }) => {
      const symbol = raw.replace(/'s$/, "");
      if (slot || isShouted || !/^[A-Z]{1,5}$/.test(symbol) || !listingOf(symbol)) return undefined;
      const { before, after } = words.place(at);
      const isListed = /ASSET(?: and| or| versus| ,)?$/.test(before) || /^(?:and |or |versus |, )?ASSET/.test(after);
      return isListed || (OWNS_WHAT_FOLLOWS.test(after) && !before.includes("ITEM"))
        ? { length: 1, read: typedSymbol(symbol) }
        : undefined;
    });
  // The second pass finds those that stand beside one found in the first.
  claim();
  claim();
}

/** Takes the instruments, and for beta or correlation the one that they are measured against. */
export function takeOwners(words: Words, message: Message, items: Item[], edits: boolean): Owners {
  const group = words.find("GROUP")[0];
  const mentions = words.find("ASSET");
  const last = mentions.at(-1);
  const isRelative = items.includes("beta") || items.includes("correlation");
  const hasOthers = mentions.length > 1 || group !== undefined || (message.context.subject?.symbols.length ?? 0) > 0;
  const isYardstick =
    last &&
    (MEASURED_AGAINST.test(last.before) || (isTheMarket(last.symbol) && /\bversus(?: the)?$/.test(last.before)));
  const against = isRelative && hasOthers && isYardstick ? words.use(last).symbol : undefined;

  if (against) words.take(RELATIVE);
  const named = takeInstruments(words, message, { edits, lists: true });
  const members = group ? GROUPS[words.use(group).group].symbols() : [];
  const own = group && named.change === "kept" ? [] : named.symbols;
  return { symbols: [...new Set([...members, ...own, ...(against ? [against] : [])])], notes: named.notes, against };
}
