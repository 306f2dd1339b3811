import { termsIn } from "../../reference/glossary/index.js";
import { listingOf } from "../../reference/listings.js";
import { RENAMED_SYMBOLS } from "../../reference/listings-table.js";
import type { Place, Sentence } from "../text/sentence.js";
import type { Slot } from "../text/slots.js";
import type { Token } from "../text/tokens.js";
import { isEverydayWord, isFiller, isFinanceWord, isKnownWord, isOutlookWord } from "../text/vocabulary.js";
import { isWordLike, LEADS_TO_ASSET, typedSymbol } from "./listed.js";
import { listingMisspelt } from "./name-index.js";

/** Bounds the fuzzy matching that one message can cause. */
const MOST_GUESSES = 24;
const LONGEST_NAME_WORDS = 4;

const UNLISTED_WORD_TICKERS =
  /^(?:IT|ARE|KEY|FAST|WELL|OPEN|PLAY|RUN|LOVE|EAT|CAR|HAS|BE|GO|YOU|REAL|BIG|FUN|SEE|PATH)$/;
const AFTER_COMMAND =
  /(?:^|\b(?:swot|debate|quote|predict|forecast|outlook|record|call|analysis|bear|price)(?: (?:of|on|for))?)$/;
const AFTER_MONEY = /\b(?:(?:SUM|EVERY|invested) (?:in|into|of|on)|SHARES(?: of)?|PERCENT|ticker|symbol)$/;
const ENDS_PHRASE =
  /^(?:$|[?.,!]|(?:in|on|at|at the|at its|back in) (?:PAST|IPO|CURRENT)|PAST|CURRENT|SPAN|since|from|for|over|versus|and|or|please|up$|down$)/;
const IS_JUDGED = /^(?:still )?(?:a (?:good |bad )?(?:buy|sell|investment|stock)|overvalued|undervalued|trading at)/;
const BESIDE_ASSET = /\bASSET (?:versus|and|or|,|\/|\+)(?: PERCENT| SUM in)?$/;
const STRONGLY_LEADS =
  /\b(?:(?:SUM|EVERY|invest\w*|put|money|SHARES|PERCENT) (?:in|into|of|on)|SHARES|PERCENT|buy|buying|bought|sell|(?:what|how) about|same for|meant|(?:thoughts|opinion|take|think) (?:on|of|about)|(?:case|weaknesses|threats|cap) (?:for|of|on)|how much is|how (?:did|has|is)|where (?:will|is))$/;

interface Setting {
  /** The text is the argument of a command, or the reply to "which one?". */
  expectsAsset: boolean;
  /** Everything is in capitals, so capitals mark nothing. */
  shouting: boolean;
  hasAsset: boolean;
}

/** Claims the words that only their place in the sentence marks as an instrument. */
export function claimUnlisted(sentence: Sentence, expectsAsset: boolean): void {
  const plain = sentence.tokens.filter(({ slot, raw }) => !slot && /^[a-z]{2}/i.test(raw));
  const shouting =
    plain.length > 2 &&
    plain.filter(isCapitals).length > 0.8 * plain.length &&
    plain.some(({ word }) => isFiller(word) && word !== "versus");
  let guesses = 0;
  const pass = (reader: (token: Token, place: Place, setting: Setting) => Slot | undefined): void => {
    const setting = { expectsAsset, shouting, hasAsset: sentence.shape.includes("ASSET") };
    sentence.scan((at, token) => {
      const read = token.slot || !/^[a-z]+$/.test(token.word) ? undefined : reader(token, sentence.place(at), setting);
      return read && { length: 1, read };
    });
  };
  pass((token, place, setting) =>
    isWordLike(token.word) || token.word.length < 2 || guesses++ >= MOST_GUESSES
      ? undefined
      : (misspeltName(token, place, setting) ?? unlistedTicker(token, place, setting)),
  );
  pass(wordTicker);
  claimNames(sentence, expectsAsset);
}

function isCapitals({ raw }: Token): boolean {
  return /^[A-Z]+(?:'s)?$/.test(raw);
}

function isBesideAsset({ before, after }: Place): boolean {
  return BESIDE_ASSET.test(before) || /^(?:versus|and|or|,) ASSET/.test(after);
}

function misspeltName(token: Token, place: Place, { hasAsset }: Setting): Slot | undefined {
  if (
    (isCapitals(token) && token.word.length < 5) ||
    (hasAsset && !isBesideAsset(place) && !AFTER_MONEY.test(place.before))
  )
    return undefined;
  const listing = listingMisspelt(token.word.replace(token.raw.endsWith("'s") ? /s$/ : /$/, ""));
  if (!listing || isEverydayWord(place.after.split(" ")[0] ?? "")) return undefined;
  return { label: "ASSET", symbol: listing.symbol, ticker: false, note: `Read "${token.raw}" as ${listing.name}.` };
}

function unlistedTicker(token: Token, place: Place, { shouting, hasAsset }: Setting): Slot | undefined {
  const symbol = token.raw.replace(/'s$/, "");
  if (!isCapitals(token) || symbol.length > 5 || shouting || termsIn(symbol).length > 0) return undefined;
  if (/\b(?:an?|my|the)$/.test(place.before) || /^(?:means?|stand)/.test(place.after)) return undefined;
  const isPlaced = isBesideAsset(place) || AFTER_MONEY.test(place.before);
  return !hasAsset || isPlaced ? { ...typedSymbol(symbol), ticker: isPlaced } : undefined;
}

/** `ALL`, `NOW` and `cat` are words unless the sentence leaves them nothing else to be. */
function wordTicker(token: Token, place: Place, { expectsAsset, shouting, hasAsset }: Setting): Slot | undefined {
  const { before, after } = place;
  const symbol = token.raw.toUpperCase();
  const capitals = isCapitals(token);
  const isListed = listingOf(symbol) !== undefined || RENAMED_SYMBOLS.has(symbol);
  const followsCommand = !hasAsset && AFTER_COMMAND.test(before) && (before !== "" || expectsAsset);
  if (
    followsCommand &&
    capitals &&
    /^(?:$|[?.!]|up$|down$)/.test(after) &&
    symbol.length <= 5 &&
    (expectsAsset || !isFinanceWord(token.word))
  ) {
    if (!shouting || isListed) return typedSymbol(symbol);
  }
  if (!isListed && !(capitals && UNLISTED_WORD_TICKERS.test(symbol))) return undefined;

  const isGrammar = isFiller(token.word) || symbol === "AI";
  const stressed = capitals && !shouting;
  if (isGrammar && !capitals) return undefined;
  if (/^(?:stock|shares)\b/.test(after) && !(isGrammar && hasAsset) && !/\b(?:an?|the|best|which)$/.test(before))
    return typedSymbol(symbol);
  if (symbol === "IT") return undefined;
  const isFramed =
    ((AFTER_MONEY.test(before) || followsCommand) &&
      ENDS_PHRASE.test(after) &&
      !(isGrammar && hasAsset && !before.includes("ASSET"))) ||
    (/\bis$/.test(before) && IS_JUDGED.test(after) && !hasAsset) ||
    (stressed &&
      (/\bASSET (?:versus|,|and|or)$/.test(before)
        ? ENDS_PHRASE.test(after) && (!isGrammar || before.endsWith("versus"))
        : /^versus /.test(after)));
  if (isFramed) return typedSymbol(symbol);
  if (isGrammar || isOutlookWord(token.word)) return undefined;
  const isLed = LEADS_TO_ASSET.test(before) && (!hasAsset || isBesideAsset(place));
  const isRareWord =
    !isKnownWord(token.word) && token.word.length > 1 && (STRONGLY_LEADS.test(before) || isBesideAsset(place));
  const isStressed = stressed && isLed && !/^[-/.] /.test(after) && !(before === "" && symbol === "GM" && after === "");
  return isStressed || isRareWord ? { ...typedSymbol(symbol), ticker: false } : undefined;
}

/** Marks runs of unknown words that stand where an instrument would, for the vendors' search. */
function claimNames(sentence: Sentence, expectsAsset: boolean): void {
  const hasAsset = sentence.shape.includes("ASSET");
  const { tokens } = sentence;
  const isStrange = (token?: Token): boolean =>
    token !== undefined && !token.slot && /^[a-z]{2,30}$/.test(token.word) && !isKnownWord(token.word);
  const isProper = (token?: Token): boolean =>
    token !== undefined &&
    !token.slot &&
    /^[A-Z][a-z]/.test(token.raw) &&
    !isFiller(token.word) &&
    !isFinanceWord(token.word) &&
    !isOutlookWord(token.word);
  sentence.scan((at, token) => {
    if (!isStrange(token) && !(isProper(token) && (at > 0 || expectsAsset))) return undefined;
    let length = 1;
    while (length < LONGEST_NAME_WORDS && (isStrange(tokens[at + length]) || isProper(tokens[at + length]))) length++;
    if (
      /^(?:and|-)$/.test(tokens[at + length]?.word ?? "") &&
      tokens[at + length]?.raw !== "and" &&
      isStrange(tokens[at + length + 1])
    )
      length += 2;
    const place = sentence.place(at, length);
    const { before, after } = place;
    const followsCommand = AFTER_COMMAND.test(before) && (before !== "" || expectsAsset);
    const isPlaced = hasAsset
      ? /\bASSET (?:versus|and|or|,)$/.test(before) && !before.endsWith(",")
        ? ENDS_PHRASE.test(after)
        : /^(?:versus|and|or) ASSET/.test(after) ||
          (/\b(?:SUM (?:in|into)|PERCENT)$/.test(before) && ENDS_PHRASE.test(after))
      : followsCommand ||
        STRONGLY_LEADS.test(before) ||
        (/\b(?:versus|and|or)$/.test(before) && /^(?:$|\?|since|PAST|in PAST)/.test(after)) ||
        IS_JUDGED.test(after) ||
        /^(?:stock|shares?|swot|outlook|quote|versus|since PAST)\b/.test(after) ||
        (expectsAsset && ENDS_PHRASE.test(after));
    if (!isPlaced) return undefined;
    const text = sentence.typed(at, length).replace(" - ", "-");
    const couldBeTicker = /^[a-z]{1,5}$/i.test(text) && (isCapitals(token) || (expectsAsset && tokens.length === 1));
    return { length, read: { label: "NAME", text, ...(couldBeTicker && { fallback: text.toUpperCase() }) } };
  });
}
