import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";

const ONCE = "one (?:- )?(?:time|off)|up ?front|initial(?:ly)?|at the (?:start|end)(?! of)";
const CONDITION = phrase(`
  (?:${ONCE})(?= CLAUSE)|(?<=CLAUSE (?:paid )?)(?:${ONCE}|once|(?:on|of|in|from) (?:the |my |any )?(?:gains?|profits?|returns?))
  |(?<=CLAUSE )(?:more|profit|gain)`);
const LATER_SPAN = phrase("SPAN(?<=CLAUSE .*)");
const HAS_START = phrase("PAST|CURRENT|IPO");
const COMPARES = /\b(?:versus|against|than|beat|beaten|benchmark(?:ed)?|compared? (?:to|with))(?: the)?$/;

/**
 * Some words are harmless in a plain what-if and change the meaning of a clause beside them: "a 2% fee up front",
 * "withdrawing 4% for 3 years", "sold half and put it in SPY". This keeps any reader from taking them, so they stay unread.
 */
export function withholdConditions(words: Words, hasEarlierStart: boolean): void {
  const withhold = (): string => "condition";
  words.claim(CONDITION, withhold);
  const hasStart = hasEarlierStart || words.has(HAS_START);
  words.claim(LATER_SPAN, (_, { before }) => (hasStart || !/\b(?:for|over)$/.test(before) ? withhold() : undefined));

  const clauseAt = words.tokens.findIndex(({ word }) => word === "CLAUSE");
  const named = words.find("ASSET");
  const holdings = named.filter(({ at }) => at < clauseAt).map(({ symbol }) => symbol);
  const others = named.filter(
    ({ at, symbol, before }) => at > clauseAt && !holdings.includes(symbol) && !COMPARES.test(before),
  );
  if (holdings.length === 0) return;
  words.scan((at) => (others.some((other) => other.at === at) ? { length: 1, read: withhold() } : undefined));
}
