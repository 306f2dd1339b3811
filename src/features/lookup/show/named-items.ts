import { metricInfo } from "../../../domain/metrics.js";
import { type Found, phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { isAttribute, isMetric, isOfAccounts, isStatement } from "../items.js";
import type { Item } from "../plan.js";
import { asksForRank } from "../rank.js";

type Name = Found<"ITEM">;

/** After another name, these make a third thing: "earnings yield", "sales volume", "cash holdings". */
const HEAD_NOUNS =
  /^(?:yields?|margins?|volumes?|returns?|performance|range|prices?|income|assets|holdings|equity|ratios?|fees?|sales|profits?|dividends?|estimates?|expectations|ratings?|high|low|debt|liabilities|business|sector|turnover|multiples?|volatility|risk|taxes|size)$/i;
const SEPARATOR = /^(?:and|or|versus|plus|also|well|with|[,;+?.])$/;
const COMPARES = /^(?:versus|compared?|against|relative|than)$/;
const IS_A_SENTENCE = phrase("what|how|the");
const CITES = /\b(?:from|on|in|per|using|use|to|and|of|at|referencing)(?: the| its| their| ASSET)?$/;
const IS_MEASURED = /\b(?:of|on|using|between)(?: the)?(?: ASSET)?(?: and ASSET)?(?: STEP)?$/;
const RISK_FIGURES = new Set<Item>(["volatility", "sharpe", "sortino", "beta", "correlation", "maxDrawdown"]);
const OF_FIXED_LENGTH = /^(?:rsi|macd|atr|sma|vsSma|bollinger|movingAverages)/;
const BAR_FIGURES = new Set<Item>(["open", "high", "low", "price", "volume"]);

/** Takes the items that are named. A name that only qualifies another is passed over; one that would make a new figure with it stays unread. */
export function takeNamedItems(words: Words): Item[] {
  const names = words.find("ITEM");
  const qualifiers = names.filter((name) => qualifiesAnother(name, names));
  const asked = names.filter((name) => !qualifiers.includes(name));
  const whole = asked.filter(
    (name, at) => !compounds(name, asked[at - 1], words) && !isAdjective(name) && !isResized(name, words),
  );
  for (const name of [...qualifiers, ...whole]) words.use(name);
  // "The volatility of daily returns" is no series by day.
  for (const step of words.find("STEP")) if (qualifiers.some(({ at }) => at === step.at + 1)) words.use(step);
  return [...new Set(whole.map((name) => senseOf(name, words)))];
}

const isOfPrices = (item?: Item): boolean =>
  item !== undefined && isMetric(item) && metricInfo(item).source === "prices";

/** "Revenue from the income statement", "the correlation of returns", "the stock price drawdown". */
function qualifiesAnother({ item, before, at }: Name, names: Name[]): boolean {
  if (isStatement(item)) return CITES.test(before) && names.some((other) => !isStatement(other.item));
  if (item === "description") return names.length > 1;
  const isMeasured = IS_MEASURED.test(before) && names.some((other) => RISK_FIGURES.has(other.item));
  if (item !== "price") return item === "totalReturn" && isMeasured;
  if (/\bwhat$/.test(before) && names.some((other) => other.item === "open")) return true;
  const neighbours = names.filter((other) => Math.abs(other.at - at) === 1).map((other) => other.item);
  return isMeasured || neighbours.some((other) => isOfPrices(other) && !BAR_FIGURES.has(other));
}

/**
 * "Debt to EBITDA", "revenue per employee" and "earnings yield" are each one figure that the catalogue lacks, and not two
 * that it has. Only a terse list may do without separators.
 */
function compounds({ item, token, at }: Name, previous: Name | undefined, words: Words): boolean {
  if (!previous || previous.item === item) return false;
  const isListOfPrices = BAR_FIGURES.has(item) && BAR_FIGURES.has(previous.item);
  const isGrowthRate = item === "annualReturn" && isOfAccounts([previous.item]);
  if (isListOfPrices || isGrowthRate) return false;
  const between = words.tokens.slice(previous.at + 1, at);
  // "P/E against its sector" and "its rivals' P/E" ask for the figures of others.
  const isOfOthers =
    isAttribute(item) !== isAttribute(previous.item) && between.some(({ word }) => COMPARES.test(word));
  if (isOfOthers || (previous.item === "peers" && between.length === 0)) return true;
  if (between.length > 0) return !between.some(({ word }) => SEPARATOR.test(word));
  return words.has(IS_A_SENTENCE) || HEAD_NOUNS.test(token.raw);
}

/** The length in "7-day RSI", "weekly MACD" or "2-year Treasury yield" makes another figure, and is no period. */
function isResized({ item, at }: Name, words: Words): boolean {
  const { slot, raw = "" } = words.tokens[at - 1] ?? {};
  const isLength = slot?.label === "SPAN" && !/s$/i.test(raw);
  if (item === "bondYield" || item === "billYield") return isLength;
  return OF_FIXED_LENGTH.test(item) && (isLength || (slot?.label === "STEP" && slot.unit !== "day"));
}

/** "Is the market open?", "is Apple high?" */
function isAdjective({ item, before, after }: Name): boolean {
  return (
    BAR_FIGURES.has(item) &&
    item !== "volume" &&
    item !== "price" &&
    /(?:^| )(?:is|are|was|seems?)(?: the)? (?:ASSET|that|it|this)(?: too| very| still)?$/.test(before) &&
    !/^wh|^how/.test(before) &&
    !/^(?:in|during) /.test(after)
  );
}

/** "Dividends" are a share's, unless they stand among the accounts. Between companies, the better dividend is the better yield. */
function senseOf({ item, token }: Name, words: Words): Item {
  if (item !== "dividendPerShare" || /share|dps/i.test(token.raw)) return item;
  const isFiscal = words.find("PERIOD").some((period) => period.isFiscal);
  if (isFiscal || (/paid/i.test(token.raw) && isOfAccounts(words.find("ITEM").map((name) => name.item))))
    return "dividendsPaid";
  return asksForRank(words) && words.find("ASSET", "GROUP", "LIST").length !== 1 && !/paid/i.test(token.raw)
    ? "dividendYield"
    : item;
}
