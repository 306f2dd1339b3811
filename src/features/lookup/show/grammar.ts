import { isDeepStrictEqual } from "node:util";
import { daysBetween, type IsoDate } from "../../../domain/dates.js";
import { formatNumber } from "../../../domain/format.js";
import { METRICS } from "../../../domain/metrics.js";
import { compact } from "../../../domain/plan.js";
import { rangeOf } from "../../../research/catalogue/date-range.js";
import { claimEventPeriods, claimPeriods } from "../../../understand/asked-periods.js";
import { clarify, decline, type Reading, takeEditWords } from "../../../understand/grammar.js";
import { MOST_SYMBOLS, TOO_MANY_SYMBOLS, WHICH_INSTRUMENT } from "../../../understand/instruments.js";
import type { Message } from "../../../understand/message.js";
import { phrase, type Sentence } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { SMALL_GROUPS } from "../groups.js";
import { isList, isOfEconomyAlone, metricsOf } from "../items.js";
import { claimNames } from "../names.js";
import type { Item, ShowPlan } from "../plan.js";
import { toleranceOf } from "./asides.js";
import { type FiguresAsked, takeFiguresAsked } from "./figures-asked.js";
import { takeFiller } from "./filler.js";
import { keepScope } from "./follow-ups.js";
import { claimOwners, type Owners, takeOwners } from "./owners.js";
import { takeRanking } from "./ranking.js";
import { takeScope } from "./scope.js";
import { settle } from "./settle.js";

export { understood, write } from "./write.js";

const MOST_FIGURES = 3000;
const OLDEST_PRICES = "1970-01-01";
const DAYS_IN_A_STEP = { day: 365 / 252, week: 7, month: 30, quarter: 91, year: 365 };
const USUAL_ITEMS: Item[] = ["price", "dayChange", "totalReturn", "high52w", "low52w"];
const WHICH_FIGURE = "Which figure do you want? For example: revenue, P/E, return, or the income statement.";

const SPELLINGS: [RegExp, string][] = [
  [phrase("whens"), "when"],
  [phrase("(?<=(?:when|what|how) )r"), "are"],
  [phrase("(?:break|broken|split)(?: it| that)? (?:down|out)"), "table"],
  [phrase("listed(?= on| in(?! \\d)| \\?|$)"), "traded"],
  [phrase("qtrs"), "quarters"],
  [phrase("fys"), "years"],
  [phrase("hi(?= (?:/|and|-) lo)"), "high"],
  [phrase("lo"), "low"],
  [phrase("(?:over |in |for )?the same (?:period|time|dates)"), "same"],
  [phrase("(?<=(?:last|this|latest) )q(?! \\d)"), "quarter"],
  [phrase("one(?= - (?:year|month|week|day))"), "1"],
  [
    phrase("(?<=\\d )(?:annual report|10 - k)|(?<=(?:its|the|their) )(?:annual report|10 - [kq])(?= \\?| \\.|$| for)"),
    "filing",
  ],
  [phrase("(?:the )?(?:year before(?: that)?|(?:previous|prior) year)"), "year-before"],
  [phrase("(?:the )?(?:year after(?: that)?|following year)(?= \\?|$)"), "year-after"],
  [phrase("y / y"), "yoy"],
  [phrase("qoq|q / q|quarter (?:- )?(?:over|on) (?:- )?quarter"), "quarterly"],
  [phrase("wall streets"), "analyst"],
];
const DIVIDENDS = phrase(`
  (?:(without|excluding|not (?:counting|including)|before|(?<=returns? )ex(?: -)?)|with|including|incl|counting)
  (?: reinvested)? dividends(?: reinvested)?(?! per| paid)`);
const BARE_AVERAGE = phrase(
  "(?<=(?:above|below|over|under|versus) (?:its |the )?)(20|50|100|200) (?:- )?(?:day|d)(?= \\?|$)",
);
const TOP_FEW = phrase(String.raw`(?:top|last|latest|the|its) (\d\d?)(?= ITEM| ASSET)`);

const OWNER = phrase("ASSET|LIST|GROUP");
const BUILDS_ON = phrase("^(?:and|now|ok|also|same)|(?:what|how) about|instead");
const ADDS = phrase("add|plus|also|too|as well");
const ASKS_MEANING = phrase("^(?:[^ ]+ )?what (?:is|are) (?:an? )?ITEM(?: \\?)?$");
const ASKS_FOR_DATA = phrase("(?:its|their) ITEM|the ITEM(?: [^ ]+)? (?:PERIOD|PAST)");
/** The asker's own return or dividends are not the instrument's, and what a price could do is not on record. */
const ASKS_SOMETHING_ELSE = phrase(`
  (?:my|our)(?: ASSET)? ITEM|(?:my|our) ASSET|(?:have|did|am|would|will|are) (?:i|we)|(?:can|could|might) (?:ASSET|it)`);
/** Under an answer about 2024, "what was the high?" is about 2024 too. */
const IN_THE_PAST = phrase("was|were|did");
const A_TIME = phrase("PERIOD|PAST|CURRENT|SPAN|todays?");
const OVER_52_WEEKS: Partial<Record<Item, Item>> = { high: "high52w", low: "low52w" };
/** Beside a figure this is filler, but "does Apple report on Friday?" asks for no price. */
const ASKS_OF_AN_EVENT = phrase("reports?|reporting");
const CHART = phrase("chart|plot|graph");
/** A figure named under these answers, with no instrument, is one of the answer's own. */
const HAVE_OWN_FIGURES = new Set(["whatif", "calc", "portfolio"]);

type Earlier = Partial<ShowPlan>;

function claimOwn(sentence: Sentence): void {
  for (const [pattern, word] of SPELLINGS) sentence.claim(pattern, () => word);
  sentence.claim(DIVIDENDS, ([without]) => ({ label: "DIVIDENDS", reinvested: !without }));
  claimEventPeriods(sentence);
  claimNames(sentence, SMALL_GROUPS);
  sentence.claim(BARE_AVERAGE, ([days]) => ({ label: "ITEM", item: `sma${days}` as Item }));
  sentence.claim(TOP_FEW, ([count]) => ({ label: "TOP", count: Number(count) }));
  claimPeriods(sentence);
}

export function read(message: Message): Reading<ShowPlan> | undefined {
  const words = message.words(claimOwn);
  claimOwners(words, message);
  if (words.has(ASKS_SOMETHING_ELSE) && message.envelope.namedBy !== "command") return undefined;

  const hasOwner = words.has(OWNER);
  const earlier = message.isNamed || message.context.declined ? undefined : message.earlier("show");
  const mayBuildOn = earlier !== undefined && (!hasOwner || words.has(BUILDS_ON));
  const stated = takeFiguresAsked(words, mayBuildOn ? earlier.items : undefined);
  const lacksAPart = stated.items.length === 0 || !(hasOwner || isOfEconomyAlone(stated.items));
  const edits =
    earlier !== undefined &&
    (lacksAPart || words.has(BUILDS_ON)) &&
    (takeEditWords(words) || stated.isInherited === true || (!hasOwner && words.has(IN_THE_PAST)));
  const base = edits ? earlier : {};
  const items = itemsOf(stated, base, words, message);
  if (!items || (!hasOwner && !edits && !standsWithoutOwner(items, words, message))) return undefined;

  const plan = readPlan({ ...stated, items }, base, words, message, edits);
  // "Csv" and "the table, please" change nothing, and ask for a part of the last answer.
  if (edits && !hasOwner && isDeepStrictEqual({ ...plan, notes: [] }, { ...earlier, notes: [] })) return undefined;
  takeFiller(words, plan);
  const isSlight = stated.items.length === 0 && !edits;
  // With no instrument named, words left over suggest a question about the last answer.
  const isUnsure =
    !hasOwner &&
    !message.isNamed &&
    !isOfEconomyAlone(items) &&
    (plan.symbols.length === 0 || words.unread().length > 0);
  return {
    plan: objectionTo(plan, message.today) ?? plan,
    words,
    edits,
    // A member's own list is more often asked about as a whole.
    yields: isSlight || isUnsure || words.find("LIST").length > 0,
    tolerates: isSlight || isUnsure || edits ? undefined : toleranceOf(words),
  };
}

/** The items stated, or else those of the question before, or else what an instrument and a period alone suggest. */
function itemsOf(asked: FiguresAsked, base: Earlier, words: Words, message: Message): Item[] | undefined {
  // After a 52-week high, "and the low?" is not the day's.
  const isYearly = base.items?.some((item) => item.endsWith("52w")) && !words.has(A_TIME);
  const items = asked.items.map((item) => (isYearly && OVER_52_WEEKS[item]) || item);
  if (items.length > 0)
    return base.items && words.has(ADDS) && !words.has(OWNER) && words.take(ADDS)
      ? [...new Set([...base.items, ...items])]
      : items;
  if (base.items?.length) return base.items;
  if (words.has(ASKS_OF_AN_EVENT) && message.envelope.namedBy !== "command") return undefined;
  const [time] = words.find("PERIOD", "PAST", "CURRENT", "SPAN");
  const isOneDay =
    time?.label === "PAST" && time.first === time.last && !time.rolling && !/\b(?:since|from)$/.test(time.before);
  if (isOneDay && (words.has(OWNER) || message.context.subject?.kind === "quote")) return ["price"];
  if (time && words.has(OWNER) && !words.has(CHART)) return ["totalReturn"];
  if (message.envelope.namedBy !== "command") return undefined;
  return words.has(OWNER) ? USUAL_ITEMS : [];
}

/** Whether a message that names no instrument still asks for data, and not for a definition or about the last answer. */
function standsWithoutOwner(items: Item[], words: Words, message: Message): boolean {
  if (message.isNamed) return true;
  const { subject } = message.context;
  const isBare = words.has(ASKS_MEANING) || words.tokens.length === 1;
  if (isOfEconomyAlone(items)) return !isBare || /\b(?:rate|yield|now|currently)\b/i.test(message.text);
  if (!subject || subject.symbols.length === 0) return words.has(ASKS_FOR_DATA);
  const isOfPrices = metricsOf(items).some((metric) => METRICS[metric].source === "prices");
  return !words.has(ASKS_MEANING) && !(isOfPrices && HAVE_OWN_FIGURES.has(subject.kind));
}

function readPlan(asked: FiguresAsked, base: Earlier, words: Words, message: Message, edits: boolean): ShowPlan {
  const { items } = asked;
  const keepsItems = items === base.items;
  const change = asked.change || (keepsItems && base.change) || undefined;
  const owners: Owners = isOfEconomyAlone(items)
    ? { symbols: [], notes: [] }
    : takeOwners(words, message, items, edits);
  const against = owners.against ?? owners.symbols.find((symbol) => symbol === base.against);
  const contenders = owners.symbols.filter((symbol) => symbol !== against).length;

  const stated = takeScope(words, items, change !== undefined);
  const scope = keepScope({ periods: stated.periods, by: stated.by ?? asked.by }, base, items, words);
  const rank = takeRanking(words, asked, contenders) ?? (keepsItems && contenders > 1 ? base.rank : undefined);
  const hints = {
    wantsSeries: stated.wantsSeries,
    picksPeriod: rank !== undefined && contenders <= 1,
    isRecord: asked.isRecord,
    today: message.today,
  };
  return compact({
    kind: "show",
    symbols: owners.symbols,
    notes: [...owners.notes, ...stated.notes],
    ...settle({ items, ...scope, change }, hints),
    against,
    rank,
    limit: metricsOf(items).some(isList) ? (words.useFirst("TOP")?.count ?? base.limit) || undefined : undefined,
  });
}

function objectionTo(plan: ShowPlan, today: IsoDate): Reading<ShowPlan>["plan"] | undefined {
  const { items, symbols, periods, by } = plan;
  if (items.length === 0) return clarify(WHICH_FIGURE, plan);
  if (symbols.length === 0 && !isOfEconomyAlone(items)) return clarify(WHICH_INSTRUMENT, plan);
  if (symbols.length > MOST_SYMBOLS) return clarify(TOO_MANY_SYMBOLS, { ...plan, symbols: [] });
  const ranges = periods.map((period) => rangeOf(period, today));
  const days = ranges.reduce((sum, { after = OLDEST_PRICES, end }) => sum + daysBetween(after, end), 0);
  const steps = by ? days / DAYS_IN_A_STEP[by] : 1;
  if (steps * Math.max(1, symbols.length) * metricsOf(items).length <= MOST_FIGURES) return undefined;
  const most = formatNumber(MOST_FIGURES, 0);
  return decline(
    `That is more than the ${most} figures that I give at once. Ask for a shorter period, or by month or year.`,
    symbols,
  );
}
