import { METRICS } from "../../../domain/metrics.js";
import { type Found, phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { isFromAccounts, isMetric, isTopic, metricsOf } from "../items.js";
import type { Item, Rank } from "../plan.js";
import { asksForRank } from "../rank.js";
import { TOPICS } from "../topics.js";
import { takeAsking } from "./asking.js";

/** What a message asks for, apart from instruments and periods. */
export interface FiguresAsked {
  items: Item[];
  rank?: Rank;
  /** It asks how the items changed. */
  change?: boolean;
  /** It asks about a fall, so "more" means a lower return. */
  isFall?: boolean;
}

const RISE =
  "(?:go|goes|gone|went|going) up|up|gain(?:s|ed)?|rise|rose|risen|climb(?:ed)?|jump(?:ed)?|rall(?:y|ied)|appreciated?|increased?";
const FALL =
  "(?:go|goes|gone|went|going) down|down|los[et]|loss|fall|fell|fallen|drop(?:ped)?|declined?|decreased?|shr[iau]nk|crash(?:ed)?|tank(?:ed)?";
const GROW = "grow(?:s|n|ing|th)?|grew";
const MOVES = phrase(`(?:${RISE})|(${FALL})|changed?|moved?|returned`);
const CHANGES = phrase(
  `${RISE}|${FALL}|${GROW}|changed?|changes|improved?|improving|yoy|year (?:- )?(?:over|on) (?:- )?year|y / y`,
);
const GROWS = phrase(GROW);
const PERFORMS = phrase(
  "(?<=(?:how|which|who|has|have|is|did).* )(?:do|done|doing|did(?= (?:the )?(?:best|better|worst|worse)))|perform(?:s|ed|ing|ers?)?|fared?|(?:best|worst)(?= (?:year|month|quarter|week))",
);
const OUTDOES = phrase("beat(?:s|en|ing)?|(?:out|under)perform(?:s|ed|ing)?|won|lag(?:s|ged)?");
const HAS_PERIOD = phrase("PERIOD|PAST|CURRENT|SPAN|IPO");
const TODAY = phrase("today");
const OF_SHARES = phrase("stock|shares?");
const WAS_PRICED = phrase(
  "worth|cost|going for|sell(?:ing)? for|trad(?:e|ed|ing)|priced|value|(?<=how much (?:was|were) (?:[^ ]+ ){0,3})ASSET|(?<=(?:what|where) (?:was|were) (?:the )?)ASSET(?= at)|where(?= was)",
);

/** After another name, these make a third thing: "earnings yield", "sales volume", "cash holdings". */
const HEAD_NOUNS =
  /^(?:yields?|margins?|volumes?|returns?|performance|range|prices?|income|assets|holdings|equity|ratios?|fees?|sales|profits?|dividends?|estimates?|expectations|ratings?|high|low|debt|liabilities|business|sector|turnover|multiples?|volatility|risk)$/i;
const DIVIDES = /ITEM (?:to|\/|of|on|over|from|as(?: an?)?)(?: its| the)?$/;
const CITES = /\b(?:from|on|in|per|using|use|to|and)(?: the| its| their)?$/;
const RISK_FIGURES = new Set<Item>(["volatility", "sharpe", "sortino", "beta", "correlation", "maxDrawdown"]);
const BAR_FIGURES = new Set<Item>(["open", "high", "low", "price", "volume"]);

export function takeFiguresAsked(words: Words): FiguresAsked {
  const named = takeNames(words);
  const asked = takeAsking(words, named);
  if (asked) return { ...asked, change: isOfAccounts(asked.items) && words.take(CHANGES) !== undefined };

  const isOfPrice = named.every((item) => ["price", "totalReturn", "priceReturn", "annualReturn"].includes(item));
  if (!isOfPrice) {
    const canChange =
      metricsOf(named).some((metric) => METRICS[metric].source !== "company" || metric === "employees") &&
      !named.some(isFallOrMove);
    if (named.some(isFallOrMove)) words.take(MOVES);
    return { items: named, change: canChange && words.take(CHANGES) !== undefined };
  }
  const move = takeMove(words, named);
  const withoutDividends =
    named.length + Number(Boolean(move)) > 0 && words.useFirst("DIVIDENDS")?.reinvested === false;
  if (!move && named.length === 0) {
    if (words.take(GROWS)) return { items: ["revenueGrowth"] };
    return { items: words.has(HAS_PERIOD) && words.take(WAS_PRICED) ? ["price"] : [] };
  }
  const returns = named.filter((item) => item !== "price");
  const items: Item[] = move ? (returns.length > 0 ? returns : ["totalReturn"]) : named;
  return {
    items: items.map((item) => (withoutDividends && item === "totalReturn" ? "priceReturn" : item)),
    isFall: move?.isFall,
  };
}

const isOfAccounts = (items: Item[]): boolean => metricsOf(items).some(isFromAccounts);
const isFallOrMove = (item: Item): boolean =>
  isMetric(item) && METRICS[item].source === "prices" && "signed" in METRICS[item];

/** A verb that asks how the price moved. "How is it doing?" asks that only with a period, and is otherwise a quote. */
function takeMove(words: Words, named: Item[]): { isFall: boolean } | undefined {
  const isTimed = words.has(HAS_PERIOD);
  if (!isTimed && !words.has(TODAY) && !asksForRank(words) && named.every((item) => item === "price")) return undefined;
  const moves = words.takeAll(MOVES);
  const isGrowthOfPrice = (named.length > 0 || words.has(OF_SHARES) || isTimed) && words.take(GROWS);
  const performs = (isTimed || asksForRank(words)) && (words.take(PERFORMS) || words.has(OUTDOES));
  return moves.length > 0 || isGrowthOfPrice || performs
    ? { isFall: moves.length > 0 && moves.every(({ groups }) => groups[0]) }
    : undefined;
}

/** Takes the names that are asked for, and passes over those that only qualify another. One that would make a ratio stays unread. */
function takeNames(words: Words): Item[] {
  const names = words.find("ITEM");
  const has = (test: (item: Item) => boolean): boolean => names.some(({ item }) => test(item));
  const isStatement = (item: Item): boolean => isTopic(item) && TOPICS[item].isStatement === true;
  const qualifies = ({ item, before, at }: Found<"ITEM">): boolean => {
    const next = names.find((each) => each.at === at + 1)?.item;
    if (isStatement(item)) return CITES.test(before) && has((other) => !isStatement(other));
    if (item === "totalReturn")
      return (
        has((other) => RISK_FIGURES.has(other)) &&
        /\b(?:of|on|using|between)(?: the)?(?: ASSET)?(?: STEP)?$/.test(before)
      );
    if (item === "cashAndInvestments") return next === "dividendPerShare";
    const isLevel = (other: Item): boolean =>
      isMetric(other) && METRICS[other].source === "prices" && METRICS[other].unit === "money";
    const previous = names.find((each) => each.at === at - 1)?.item;
    return (
      item === "price" &&
      ((next !== undefined &&
        isMetric(next) &&
        METRICS[next].source === "prices" &&
        next !== "volume" &&
        !BAR_FIGURES.has(next)) ||
        (previous !== undefined && isLevel(previous) && !BAR_FIGURES.has(previous)))
    );
  };
  const asked = names.filter((name) => !qualifies(name));
  const compounds = ({ item, before, token, at }: Found<"ITEM">): boolean => {
    const previous = asked.findLast((each) => each.at < at);
    if (!previous || previous.item === item || (BAR_FIGURES.has(item) && BAR_FIGURES.has(previous.item))) return false;
    const isGrowthRate = item === "annualReturn" && isOfAccounts([previous.item]);
    return !isGrowthRate && (DIVIDES.test(before) || (previous.at === at - 1 && HEAD_NOUNS.test(token.raw)));
  };
  for (const name of names) if (!asked.includes(name) || !compounds(name)) words.use(name);
  return [...new Set(asked.filter(({ token }) => words.isRead(token)).map(({ item }) => item))];
}
