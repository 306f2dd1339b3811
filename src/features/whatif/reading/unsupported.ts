import { phrase } from "../../../understand/text/sentence.js";
import type { ClauseReader } from "./clause.js";
import { SELL } from "./own-words.js";

const BOUGHT_AS = "(?:ASSET|in|into|of|on|bought|buy|buying|sold|selling|writing|with|using|via|about|if)";
const RISES = "(?:doubles|doubled|triples|tripled|(?:(?:is|was|goes|went) up|rises|rose|gains|gained)(?: by)? PERCENT)";

/** What people ask of a what-if and it cannot do. Read as buying and holding, each would give a very wrong sum. */
const UNSUPPORTED: [RegExp, string][] = [
  [
    phrase(
      "shorted|shorting|shorts|short(?! (?:- )?(?:term|run|interest|squeeze|ratio|answer|version|period|time))|bet(?:ting)? against",
    ),
    "I cannot work out shorting, which depends on borrowing costs and margin calls that I have no data for.",
  ],
  [
    phrase(`
      lever(?:age|aged|aging|ed)(?! etf| fund| ratio)|(?:on|using|with|PERCENT|x) margin|borrow(?:ed|ing)?|(?:with|using) a loan
      |\\d{1,3} x(?: long)?(?= ASSET)|at \\d{1,3} x|cfds?`),
    "I cannot work out leverage, which depends on interest and margin calls that I have no data for. A leveraged fund works by its ticker.",
  ],
  [
    phrase(`
      (?:call|put) (?:options?|spreads?)|covered calls?|protective puts?|LEAPS|straddles?|strangles?|(?<=${BOUGHT_AS} )(?:options|calls|puts(?! SUM))
      |(?:options|calls|puts)(?= on | instead)`),
    "I cannot work out options: I have no past prices for calls or puts.",
  ],
  [
    phrase(`tak(?:e|ing) (?:- )?profits?(?: at| of)? PERCENT|PERCENT (?:take (?:- )?profit|profit target)|profit target
      |(?:${SELL})(?: it| PERCENT)? (?:if|when|once) (?:it|ASSET) ${RISES}`),
    "I cannot sell at a profit target. I can sell on a date, at a stop-loss or at a trailing stop.",
  ],
  [
    phrase(`
      (?<=ASSET .*)(?:${SELL}|mov(?:e|ed|ing)|switch(?:ed|ing)?|swap(?:ped|ping)?|rotat(?:e|ed|ing))(?: (?:it|them|all|everything|PERCENT|in PAST)){0,3}
      (?: for| into| to| (?:and|to) (?:buy|bought|put it in))(?: the)? ASSET`),
    "I cannot move money from one instrument into another. Ask for each holding on its own, or compare the two.",
  ],
  [
    phrase("(?<=WITHDRAW .*)(?:(?:rising|increasing|growing)(?: by| it)? PERCENT|inflation)"),
    "I can withdraw the same sum each time, but not one that rises, with inflation or otherwise.",
  ],
  [
    phrase("ema|exponential|weighted moving"),
    "I can follow simple moving averages, but not exponential or weighted ones.",
  ],
  [
    phrase("SPAN (?:moving average|average|s?ma)"),
    "I can follow a moving average of a number of days, such as 200, but not of weeks or months.",
  ],
  [phrase(String.raw`(?:SPAN|\d{1,2} (?:- )?period) RSI`), "I can follow the 14-day RSI, but no other length."],
  [
    phrase("macd|bollinger|stochastics?|fibonacci"),
    "I cannot trade on that indicator. I can follow moving averages and the RSI.",
  ],
];

export const findUnsupported: ClauseReader = (words) => {
  const [, reason] = UNSUPPORTED.find(([pattern]) => words.has(pattern)) ?? [];
  return reason ? { unsupported: reason } : undefined;
};
