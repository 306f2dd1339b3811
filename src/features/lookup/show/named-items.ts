import { metricInfo } from "../../../domain/metrics.js";
import type { Found } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { isMetric, isOfAccounts, isStatement } from "../items.js";
import type { Item } from "../plan.js";
import { asksForRank } from "../rank.js";

type Name = Found<"ITEM">;

/** After another name, these make a third thing: "earnings yield", "sales volume", "cash holdings". */
const HEAD_NOUNS =
  /^(?:yields?|margins?|volumes?|returns?|performance|range|prices?|income|assets|holdings|equity|ratios?|fees?|sales|profits?|dividends?|estimates?|expectations|ratings?|high|low|debt|liabilities|business|sector|turnover|multiples?|volatility|risk|taxes|size)$/i;
const DIVIDES = /ITEM (?:to|\/|of|on|over|from|as(?: an?)?)(?: its| the)?$/;
const CITES = /\b(?:from|on|in|per|using|use|to|and|of|at|referencing)(?: the| its| their)?$/;
const IS_MEASURED = /\b(?:of|on|using|between)(?: the)?(?: ASSET)?(?: and ASSET)?(?: STEP)?$/;
const RISK_FIGURES = new Set<Item>(["volatility", "sharpe", "sortino", "beta", "correlation", "maxDrawdown"]);
const BAR_FIGURES = new Set<Item>(["open", "high", "low", "price", "volume"]);

/** Takes the items that are named. A name that only qualifies another is passed over; one that would make a new figure with it stays unread. */
export function takeNamedItems(words: Words): Item[] {
  const names = words.find("ITEM");
  const qualifiers = names.filter((name) => qualifiesAnother(name, names));
  const asked = names.filter((name) => !qualifiers.includes(name));
  const whole = asked.filter((name, at) => !compounds(name, asked[at - 1]));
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
  const isMeasured = IS_MEASURED.test(before) && names.some((other) => RISK_FIGURES.has(other.item));
  if (item !== "price") return item === "totalReturn" && isMeasured;
  const neighbours = names.filter((other) => Math.abs(other.at - at) === 1).map((other) => other.item);
  return isMeasured || neighbours.some((other) => isOfPrices(other) && !BAR_FIGURES.has(other));
}

/** "Debt to EBITDA" and "earnings yield" are each one figure that the catalogue lacks, and not two that it has. */
function compounds({ item, before, token, at }: Name, previous: Name | undefined): boolean {
  if (!previous || previous.item === item) return false;
  const isListOfPrices = BAR_FIGURES.has(item) && BAR_FIGURES.has(previous.item);
  const isGrowthRate = item === "annualReturn" && isOfAccounts([previous.item]);
  const isRelated = DIVIDES.test(before) || (previous.at === at - 1 && HEAD_NOUNS.test(token.raw));
  return isRelated && !isListOfPrices && !isGrowthRate;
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
