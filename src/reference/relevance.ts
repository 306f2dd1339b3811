import type { Instrument } from "../domain/market.js";
import { isOrdinaryWord, listingOf, shortName, withoutLegalSuffix } from "./listings.js";

/** Long, or with no vowel. The rest are often words or initials, so they count only as `$ALL`, `(ALL)` or "ALL stock". */
const TELLING_TICKER = /^(?:[A-Z].{3,}|[^AEIOU\d]{3})$/;

const MARKET_TALK =
  /\b(stocks?|shares?|earnings|revenue|sales|profits?|CEO|investors?|analysts?|dividends?|Inc|Corp|plc|prices?|quarter\w*|Q[1-4])\b/i;

function spaced(text: string): string {
  return ` ${text
    .normalize("NFD")
    .replace(/\p{M}|['’]s\b/gu, "")
    .replace(/[^\p{L}\p{N}&]+/gu, " ")
    .trim()} `;
}

/** Makes a test of whether a headline is about this instrument: it must give its name or ticker as whole words. */
export function mentionTest(instrument: Pick<Instrument, "symbol" | "name">): (title: string) => boolean {
  const given = [
    shortName(instrument),
    withoutLegalSuffix(instrument.name),
    ...(listingOf(instrument.symbol)?.aliases ?? []),
  ];
  const names = given
    .map((name) => name.replace(/^the /i, ""))
    .map((name) => ({ words: spaced(name).toLowerCase(), isOrdinary: isOrdinaryWord(name) }));
  const ticker = instrument.symbol.replace(/^\^|-USD$|[.=].*$/g, "");
  const asNoun = ticker.length > 2 ? `|\\b${ticker} (?:[Ss]tock|[Ss]hares|[Ee]arnings)\\b` : "";
  const asTicker = new RegExp(`\\$${ticker}\\b|[(: ]${ticker}\\)${asNoun}`);

  return (title) => {
    const words = spaced(title);
    const isShouted = !/\p{Ll}/u.test(title);
    if (asTicker.test(title) || (TELLING_TICKER.test(ticker) && !isShouted && words.includes(` ${ticker} `)))
      return true;
    return names.some((name) => {
      const at = words.toLowerCase().indexOf(name.words);
      return at >= 0 && (!name.isOrdinary || readsAsName(words, at));
    });
  };
}

/** "Target cuts prices" is about Target; "Analyst lifts price target" and "Nvidia Price Target Raised" are not. */
function readsAsName(words: string, at: number): boolean {
  if (!/\p{Lu}/u.test(words.charAt(at + 1))) return false;
  const isTitleCase = (words.match(/ \p{Lu}/gu)?.length ?? 0) > 0.6 * (words.match(/ \p{L}/gu)?.length ?? 0);
  return at === 0 || !isTitleCase || (MARKET_TALK.test(words) && !/ price $/i.test(words.slice(0, at + 1)));
}
