import { termsIn } from "../../reference/glossary/index.js";
import type { Place, Sentence } from "../text/sentence.js";
import type { Slot } from "../text/slots.js";
import type { Token } from "../text/tokens.js";
import { isEverydayWord, isFinanceWord, isIgnorable, isKnownWord, isPlainWord } from "../text/vocabulary.js";
import { frames } from "./frames.js";
import { isListedTicker, isWordLike, typedSymbol, unknownName } from "./listed.js";
import { entryNamed, listingMisspelt } from "./name-index.js";

/** Bounds the fuzzy matching that one message can cause. */
const MOST_GUESSES = 24;
const LONGEST_TICKER = 5;
const LONGEST_NAME_WORDS = 4;

const UNLISTED_WORD_TICKERS = new Set(
  "IT ARE KEY FAST WELL OPEN PLAY RUN LOVE EAT CAR HAS BE GO YOU REAL PATH".split(" "),
);
const DETERMINER = /\b(?:an?|my|the|best|which)$/;

interface Setting {
  /** The text is the argument of a command, or the reply to "which one?". */
  expectsAsset: boolean;
  /** Everything is in capitals, so capitals mark nothing. */
  shouting: boolean;
  hasAsset: boolean;
}

/** Claims the words that only their place in the sentence marks as an instrument. */
export function claimUnlisted(sentence: Sentence, expectsAsset: boolean): void {
  const shouting = isShouted(sentence);
  const setting = (): Setting => ({ expectsAsset, shouting, hasAsset: sentence.shape.includes("ASSET") });
  const eachWord = (reader: (token: Token, place: Place, setting: Setting) => Slot | undefined): void => {
    const current = setting();
    sentence.scan((at, token) => {
      const read = /^[a-z]+$/.test(token.word) ? reader(token, sentence.place(at), current) : undefined;
      return read && { length: 1, read };
    });
  };
  let guesses = 0;
  eachWord((token, place, current) => {
    if (token.word.length < 2 || isWordLike(token.word) || entryNamed(token.word) || guesses++ >= MOST_GUESSES)
      return undefined;
    return misspeltName(token, place, current) ?? unlistedTicker(token, place, current);
  });
  eachWord((token, place, current) => (isWordTicker(token, place, current) ? typedSymbol(token.raw) : undefined));
  claimNames(sentence, setting());
}

function isCapitals({ raw }: Token): boolean {
  return /^[A-Z]+(?:'s)?$/.test(raw);
}

function isShouted({ tokens }: Sentence): boolean {
  const words = tokens.filter(({ slot, raw }) => !slot && /^[a-z]{2}/i.test(raw));
  const hasGrammar = words.some(({ word }) => isIgnorable(word));
  return hasGrammar && words.length > 2 && words.filter(isCapitals).length > 0.8 * words.length;
}

/** Beside a known instrument, another needs a firm place. */
function isPlaced(place: Place): boolean {
  return frames.isListedWithAsset(place) || frames.followsMoney(place);
}

function misspeltName(token: Token, place: Place, { hasAsset }: Setting): Slot | undefined {
  if ((isCapitals(token) && token.word.length < LONGEST_TICKER) || (hasAsset && !isPlaced(place))) return undefined;
  const listing = listingMisspelt(token.raw.endsWith("'s") ? token.word.slice(0, -1) : token.word);
  if (!listing || isEverydayWord(place.after.split(" ")[0] ?? "")) return undefined;
  return { label: "ASSET", symbol: listing.symbol, ticker: false, note: `Read "${token.raw}" as ${listing.name}.` };
}

function unlistedTicker(token: Token, place: Place, { shouting, hasAsset, expectsAsset }: Setting): Slot | undefined {
  const symbol = token.raw.replace(/'s$/, "");
  if (!isCapitals(token) || symbol.length > LONGEST_TICKER || shouting) return undefined;
  const isJargon = termsIn(symbol).length > 0 || DETERMINER.test(place.before) || /^(?:mean|stand)/.test(place.after);
  // After a single instrument, as in "AMZN AWS revenue", capitals are as often a segment or a metric.
  const continuesList = (expectsAsset ? /ASSET$/ : /ASSET ASSET$/).test(place.before) || /^ASSET/.test(place.after);
  if (isJargon || (hasAsset && !isPlaced(place) && !(continuesList && /ASSET$/.test(place.before)))) return undefined;
  return { ...typedSymbol(symbol), ticker: isPlaced(place) };
}

/** `ALL`, `NOW` and `cat` are words unless the sentence leaves them nothing else to be. */
function isWordTicker(token: Token, place: Place, { expectsAsset, shouting, hasAsset }: Setting): boolean {
  const symbol = token.raw.toUpperCase();
  const capitals = isCapitals(token);
  const isTicker = isListedTicker(symbol) || (capitals && UNLISTED_WORD_TICKERS.has(symbol));
  const followsCommand = !hasAsset && (isTicker || capitals) && frames.followsCommand(place, expectsAsset);
  const standsAlone =
    followsCommand && capitals && symbol.length <= LONGEST_TICKER && /^(?:$|[?.!]|up$|down$)/.test(place.after);
  if (standsAlone && (isTicker || (!shouting && !isFinanceWord(token.word) && token.word !== "help"))) return true;

  // Words such as "on" and "now" turn up in every sentence, so they need capitals and the tightest frames.
  const isGrammar = isIgnorable(token.word) || symbol === "AI";
  if (!isTicker || (isGrammar && !capitals)) return false;
  if (frames.isCalledStock(place)) return !(isGrammar && hasAsset) && !DETERMINER.test(place.before);
  if (symbol === "IT") return false;
  if (frames.isJudged(place) && !hasAsset) return true;
  if ((frames.followsMoney(place) || followsCommand) && frames.endsPhrase(place)) return !(isGrammar && hasAsset);

  const isStressed = capitals && !shouting;
  if (isGrammar) return isStressed && (/\bversus$/.test(place.before) || place.after.startsWith("versus"));
  if (frames.isListedWithAsset(place)) return isStressed || !/(?<!ASSET )[,.]$|^$/.test(place.before);
  if (hasAsset) return false;
  if (isStressed)
    return frames.followsAnyLead(place) && !/^[-/.] /.test(place.after) && `${place.before}${place.after}` !== "";
  return token.word.length > 1 && frames.followsRequest(place) && (!isKnownWord(token.word) || token.word === "gm");
}

/** Marks runs of unknown words that stand where an instrument would, for the vendors' search. */
function claimNames(sentence: Sentence, setting: Setting): void {
  const { tokens } = sentence;
  sentence.scan((at, token) => {
    if (!isStrange(token) && !(isProper(token) && (at > 0 || setting.expectsAsset))) return undefined;
    let length = 1;
    while (length < LONGEST_NAME_WORDS && (isStrange(tokens[at + length]) || isProper(tokens[at + length]))) length++;
    if (/^[&-]$/.test(tokens[at + length]?.raw ?? "") && isStrange(tokens[at + length + 1])) length += 2;
    if (!expectsName(sentence.place(at, length), setting)) return undefined;
    const text = sentence.typed(at, length).replace(" - ", "-");
    const couldBeTicker =
      /^[a-z]{1,5}$/i.test(text) && (isCapitals(token) || (setting.expectsAsset && tokens.length === 1));
    return { length, read: unknownName({ text, ...(couldBeTicker && { fallback: text.toUpperCase() }) }) };
  });
}

function isStrange(token?: Token): boolean {
  return token !== undefined && /^[a-z]{2,30}$/.test(token.word) && !isKnownWord(token.word) && !entryNamed(token.word);
}

function isProper(token?: Token): boolean {
  return (
    token !== undefined &&
    !token.slot &&
    /^[A-Z][a-z]/.test(token.raw) &&
    !isPlainWord(token.word) &&
    !isFinanceWord(token.word)
  );
}

function expectsName(place: Place, { hasAsset, expectsAsset }: Setting): boolean {
  if (hasAsset) {
    const isAside = place.before.endsWith(",") || place.after.startsWith(",");
    return (
      (frames.isListedWithAsset(place) && !isAside) ||
      (/(?:SUM into|SUM in|PERCENT)$/.test(place.before) && frames.endsPhrase(place))
    );
  }
  return (
    frames.followsCommand(place, expectsAsset) ||
    frames.followsMoney(place) ||
    frames.followsRequest(place) ||
    frames.isJudged(place) ||
    frames.isCalledStock(place) ||
    /^(?:swot|outlook|quote|versus|since PAST)\b/.test(place.after) ||
    (frames.endsPhrase(place) && (expectsAsset || /\b(?:and|or)$/.test(place.before)))
  );
}
