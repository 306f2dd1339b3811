import type { Instrument } from "../domain/market.js";
import { isOrdinaryWord, listingOf, shortName, withoutLegalSuffix } from "../reference/listings.js";

/** Shorter tickers are too often words or initials, so they count only as `$ON` or `(ON)`. */
const MIN_BARE_TICKER_LENGTH = 3;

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
export function mentionTest(instrument: Instrument): (title: string) => boolean {
  const given = [
    shortName(instrument),
    withoutLegalSuffix(instrument.name),
    ...(listingOf(instrument.symbol)?.aliases ?? []),
  ];
  const names = given
    .map((name) => name.replace(/^the /i, ""))
    .map((name) => ({ words: spaced(name).toLowerCase(), isOrdinary: isOrdinaryWord(name) }));
  const ticker = instrument.symbol.replace(/^\^|-USD$|[.=].*$/g, "");
  const isBareTickerTelling = ticker.length >= MIN_BARE_TICKER_LENGTH && /^[A-Z]/.test(ticker);

  return (title) => {
    const words = spaced(title);
    if (title.includes(`${ticker})`) && new RegExp(`[(: ]${ticker}\\)`).test(title)) return true;
    if (words.includes(` ${ticker} `) && (isBareTickerTelling || title.includes(`$${ticker}`))) return true;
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
