import type { TimeUnit } from "../../../domain/asked-period.js";
import { metricInfo } from "../../../domain/metrics.js";
import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { figureThatGrows, isMetric, isOfAccounts } from "../items.js";
import type { Item, Rank } from "../plan.js";
import { asksForRank } from "../rank.js";
import { takeAsking } from "./asking.js";
import { takeNamedItems } from "./named-items.js";

/** What a message asks for, apart from instruments and periods. */
export interface FiguresAsked {
  items: Item[];
  rank?: Rank;
  by?: TimeUnit;
  /** It asks how the items changed. */
  change?: boolean;
  /** It asks about a fall, so "more" means a lower return. */
  isFall?: boolean;
  /** "The highest price", which with no period is that of all time, where "the high" is the day's. */
  isRecord?: boolean;
  /** It asks something new of the items of the question before: "did it grow?". */
  isInherited?: boolean;
}

const RISE =
  "(?:go|goes|gone|went|going) up|up|gain(?:s|ed)?|ris(?:e|en|ing)|rose|climb(?:ed)?|jump(?:ed)?|rall(?:y|ied)|appreciated?|soar(?:ed)?|surged?|moon(?:ed)?|pump(?:ed)?|increas(?:e|ed|ing)";
const FALL =
  "(?:go|goes|gone|went|going) down|down|los[et]|loss|fall(?:en|ing)?|fell|drop(?:ped)?|declin(?:e|ed|ing)|decreas(?:e|ed|ing)|shr[iau]nk(?:ing)?|crash(?:ed)?|tank(?:ed)?|plunged?|slid|dump(?:ed)?|dip(?:ped)?";
const GROW = "grow(?:s|n|ing|th)?|grew";
const MOVES = phrase(`(?:${RISE})|(${FALL})|changed?|moved?|returned`);
const CHANGES = phrase(`
  ${RISE}|${FALL}|${GROW}|chang(?:e|ed|es|ing)|improv(?:e|ed|ing)|expand(?:ed|ing)?|widen(?:ed)?|narrow(?:ed)?|contract(?:ed)?|doubled?|evolved?|developed|raised?|cut|difference(?= in)
  |yoy|year (?:- )?(?:over|on) (?:- )?year|(?:from|versus|compared (?:to|with)|over|on) year-before`);
const GROWS = phrase(GROW);
const PERFORMS = phrase(`
  (?<=(?:how|what|which|who|has|have|is|did).* )(?:do|done|doing|did(?= (?:the )?(?:best|better|worst|worse)))
  |perform(?:s|ed|ing|ers?)?|fared?|(?:best|worst)(?= (?:year|month|quarter|week))`);
const OUTDOES = phrase("beat(?:s|en|ing)?|(?:out|under)perform(?:s|ed|ing)?|won|lag(?:s|ged)?");
const HAS_PERIOD = phrase("PERIOD|PAST|CURRENT|SPAN|IPO");
const TODAY = phrase("today");
const OF_SHARES = phrase("stock|shares?");
const WAS_PRICED = phrase(`
  worth|cost|going for|sell(?:ing)? for|trad(?:e|ed|ing)|priced|value|how much (?:was|were)|(?:what|where) (?:was|were)(?=(?: the)? ASSET at)|where(?= was)`);
export const ANNUALISED = phrase("annuali[sz]ed");
const RECORD_WORD = /\b(?:highest|lowest|peak|max|min|bottom)/i;
const PRICE_AND_RETURNS = new Set<Item>(["price", "totalReturn", "priceReturn", "annualReturn"]);

/** `earlier` are the items of the question before, if this message may lean on it. */
export function takeFiguresAsked(words: Words, earlier: Item[] = []): FiguresAsked {
  const named = takeNamedItems(words);
  const refersBack = named.length === 0 && earlier.length > 0 && !words.has(OF_SHARES);
  if (refersBack && asksForRank(words) && !words.has(PERFORMS))
    return { items: earlier, isInherited: true, change: isOfAccounts(earlier) && takesChange(words) };
  if (refersBack && isOfAccounts(earlier) && words.has(CHANGES))
    return { ...ofFigures(words, earlier), isInherited: true };
  const changesBasis = words.find("DIVIDENDS").length > 0 && words.tokens.length <= 4;
  if (refersBack && (changesBasis || (earlier.includes("totalReturn") && words.has(ANNUALISED))))
    return { ...ofPrices(words, earlier), isInherited: true };

  const asked = takeAsking(words, named);
  const found = asked
    ? { items: asked.items, rank: asked.rank, change: isOfAccounts(asked.items) && takesChange(words) }
    : named.every((item) => PRICE_AND_RETURNS.has(item))
      ? ofPrices(words, named)
      : ofFigures(words, named);
  const isExtreme = found.items.length > 0 && found.items.every((item) => item === "high" || item === "low");
  return { ...found, isRecord: isExtreme && words.tokens.some(({ raw }) => RECORD_WORD.test(raw)) };
}

const takesChange = (words: Words): boolean => words.take(CHANGES) !== undefined;

/** A verb of movement beside a figure asks how that figure changed, unless the figure is itself a move. */
function ofFigures(words: Words, named: Item[]): FiguresAsked {
  // "Revenue CAGR" is the yearly change in revenue, and no return.
  if (named.includes("annualReturn") && isOfAccounts(named)) {
    words.take(CHANGES);
    return {
      items: named.filter((item) => item !== "annualReturn"),
      change: true,
      by: words.has(HAS_PERIOD) ? undefined : "year",
    };
  }
  const isMove = (item: Item): boolean => isMetric(item) && metricInfo(item).signed === true;
  if (!named.some(isMove)) return { items: named, change: takesChange(words) };
  words.take(named.some(figureThatGrows) ? CHANGES : MOVES);
  return { items: named };
}

/** With only the price or a return named, or nothing, the verbs decide. */
function ofPrices(words: Words, named: Item[]): FiguresAsked {
  const move = takeMove(words, named);
  if (!move && named.length === 0) {
    if (words.take(GROWS)) return { items: ["revenueGrowth"] };
    return { items: words.has(HAS_PERIOD) && words.take(WAS_PRICED) ? ["price"] : [] };
  }
  const returns = named.filter((item) => item !== "price");
  const items: Item[] = move ? (returns.length > 0 ? returns : ["totalReturn"]) : named;
  const isByYear = words.find("ITEM").some(({ token }) => /^(?:annual|yearly) returns$/i.test(token.raw));
  const dividends =
    items.includes("annualReturn") && !isByYear
      ? words.find("DIVIDENDS").find(({ reinvested }) => reinvested)
      : words.find("DIVIDENDS")[0];
  const basis: Item | undefined = dividends && (words.use(dividends).reinvested ? "totalReturn" : "priceReturn");
  const senseOf = (item: Item): Item => {
    if (item === "totalReturn" && basis !== "priceReturn" && words.has(ANNUALISED)) return "annualReturn";
    if (item === "annualReturn") return isByYear ? (basis ?? "totalReturn") : item;
    return item === "price" ? item : (basis ?? item);
  };
  return { items: items.map(senseOf), isFall: move?.isFall, by: isByYear ? "year" : undefined };
}

/** A verb that asks how the price moved. "How is it doing?" asks that only with a period, and is otherwise a quote. */
function takeMove(words: Words, named: Item[]): { isFall: boolean } | undefined {
  const isTimed = words.has(HAS_PERIOD);
  const isRanked = asksForRank(words);
  if (!isTimed && !isRanked && !words.has(TODAY) && named.every((item) => item === "price")) return undefined;
  const moves = words.takeAll(MOVES);
  const grows = (named.length > 0 || words.has(OF_SHARES) || isTimed) && words.take(GROWS);
  const performs = (isTimed || isRanked) && (words.take(PERFORMS) || words.has(OUTDOES));
  if (moves.length === 0 && !grows && !performs) return undefined;
  return { isFall: moves.length > 0 && moves.every(({ groups: [fall] }) => fall) };
}
