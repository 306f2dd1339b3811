import { formatList, formatNumber } from "../../../domain/format.js";
import { expandNames } from "../../../domain/metrics/row.js";
import { METRICS, nounOf } from "../../../domain/metrics.js";
import { compact } from "../../../domain/plan.js";
import { QUOTED_FIGURES, type QuotedMetric } from "../../../research/catalogue/quotes.js";
import { clarify, commandOf, decline, type Reading, takeEditWords } from "../../../understand/grammar.js";
import { takeInstruments, writeSymbol } from "../../../understand/instruments.js";
import type { Message } from "../../../understand/message.js";
import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { GROUPS } from "../groups.js";
import { labelOf, writeItem } from "../items.js";
import type { Condition, ScreenPlan } from "../plan.js";
import { asksForRank, takeRank } from "../rank.js";
import { claimConditions, quotedMetricOf, takeConditions } from "./conditions.js";
import { isUpperBound } from "./screening.js";

const WHICH_CONDITION = "What should I look for? For example: dividend yield over 2% and P/E under 30.";
const MOST_ROWS = 25;

const SCALES = [
  [1e12, " trillion"],
  [1e9, " billion"],
  [1e6, " million"],
] as const;

const MANY = phrase(
  "stocks|companies|(?<=(?:which|what|est|valuable) )(?:stock|company)|shares|names|tickers|payers|GROUP|LIST",
);
const VOCABULARY = phrase(`
  screen(?:er)?|filter|scan|find|search|list|look(?:ing)? for|which|whose|where|only|all|ones?|stocks?|compan(?:y|ies)|shares|names|tickers
  |trad(?:e|es|ing)|pay|pays|paying|payers|among|from|within|by|ratios?|but|out there|keep|right`);
/** In "cheap stocks with a P/E under 15", the condition says what is meant. */
const DEFINED_BY_CONDITIONS = phrase(
  "(?:cheap|value|undervalued|expensive)(?= (?:stocks|companies|shares) (?:with|that have) ITEM BOUND)",
);
const EITHER = phrase("BOUND(?: ITEM)?(?: ,)? or(?: an?)? (?:ITEM|BOUND)");
const SECTOR = phrase(`
  (?:tech|technology|software|semiconductor|chip|healthcare|health care|pharma|biotech|energy|oil|bank|financial|insurance
  |utility|industrial|retail|consumer|real estate|telecom) (?:stocks|companies|shares|names)`);
const BY_SIZE = phrase("(?:bigg|larg|small)est|(?<=most )valuable");
const BY_PRICE_TO_EARNINGS = phrase("cheapest");

export function read(message: Message): Reading<ScreenPlan> | undefined {
  const words = message.words(claimConditions);
  const earlier = message.isNamed || message.context.declined ? undefined : message.earlier("screen");
  const hasCriteria = words.has(phrase("BOUND|ITEM|TOP")) || words.has(BY_SIZE) || words.has(BY_PRICE_TO_EARNINGS);
  const isAboutMany =
    words.has(MANY) && hasCriteria && (words.has(phrase("BOUND|TOP|above|below|near")) || asksForRank(words));
  const edits =
    earlier !== undefined &&
    !words.has(phrase("ASSET")) &&
    !(words.has(phrase("stocks|companies")) && !words.has(phrase("those|these|them|only"))) &&
    takeEditWords(words);
  if (!message.isNamed && !edits && (!isAboutMany || words.find("ASSET").length === 1)) return undefined;

  const base = edits ? earlier : {};
  const unquoted = words.find("ITEM").filter(({ item }) => !quotedMetricOf(item));
  const { conditions, question } = takeConditions(words, base.conditions);
  if (words.has(EITHER))
    return {
      plan: decline("I can screen on conditions that must all hold, but not on one or another. Run a screen for each."),
      words,
    };
  if (words.has(SECTOR) && (conditions.length > 0 || message.isNamed))
    return { plan: decline("I cannot screen by sector, since the quotes that a screen uses do not give it."), words };
  if (unquoted.length > 0 && !edits) {
    const reason = `I cannot screen on ${formatList(
      unquoted.map(({ item }) => labelOf(item).toLowerCase()),
      "or",
    )}. A screen can use ${describeFigures()}.`;
    // With instruments named, `show` can compare them on any figure.
    return words.has(phrase("ASSET|LIST")) && !message.isNamed ? undefined : { plan: decline(reason), words };
  }
  const kept = (base.conditions ?? []).filter(
    (old) => !conditions.some((each) => each.metric === old.metric && isUpperBound(each) === isUpperBound(old)),
  );
  const plan: ScreenPlan = compact({
    kind: "screen",
    ...takeUniverse(words, message, base),
    conditions: [...kept, ...conditions],
    order: takeOrder(words, [...kept, ...conditions]) ?? base.order,
    limit: Math.min(MOST_ROWS, words.useFirst("TOP")?.count ?? base.limit ?? 0) || undefined,
  });
  words.take(VOCABULARY);
  if (conditions.length > 0) words.take(DEFINED_BY_CONDITIONS);
  const objection = question ?? (plan.conditions.length === 0 && !plan.order ? WHICH_CONDITION : undefined);
  return { plan: objection ? clarify(objection, plan) : plan, words, edits };
}

function describeFigures(): string {
  const plain = (Object.keys(QUOTED_FIGURES) as QuotedMetric[]).filter((metric) => !metric.startsWith("vs"));
  return `${plain.map(nounOf).join(", ")}, and the price against its 52-week range or moving averages`;
}

function takeUniverse(
  words: Words,
  message: Message,
  base: Partial<ScreenPlan>,
): Pick<ScreenPlan, "symbols" | "notes" | "group"> {
  const [first, ...others] = words.find("ASSET");
  if (words.find("LIST").length > 0 || others.length > 0) {
    const { symbols, notes } = takeInstruments(words, message, { lists: true });
    return { symbols, notes };
  }
  if (first?.symbol === "^DJI") return words.use(first) && { symbols: [], notes: [], group: "dow" };
  const group = words.useFirst("GROUP")?.group;
  return {
    symbols: group ? [] : (base.symbols ?? []),
    notes: [],
    group: group ? (group === "large" ? undefined : group) : base.group,
  };
}

/** The figure that no condition has used, or else the only one that was, orders the list. */
function takeOrder(words: Words, conditions: Condition[]): ScreenPlan["order"] {
  const isAsked = asksForRank(words) || words.has(phrase("TOP|by ITEM"));
  if (!isAsked) return undefined;
  const free = words.find("ITEM").find(({ token, item }) => !words.isRead(token) && quotedMetricOf(item));
  const implied = words.has(BY_PRICE_TO_EARNINGS) ? "pe" : words.take(BY_SIZE) ? "marketCap" : undefined;
  const metric =
    (free && quotedMetricOf(words.use(free).item)) ??
    implied ??
    (conditions.length === 1 && asksForRank(words) ? conditions[0]?.metric : undefined);
  return metric && { metric, first: takeRank(words, metric) ?? "highest" };
}

function writeCondition({ metric, test, value }: Condition): string {
  const plain = (number: number): string =>
    formatNumber(number, 6)
      .replace(/,|\.?0+$/g, "")
      .replace("−", "-") || "0";
  const [size, scale] = SCALES.find(([each]) => value >= each) ?? [1, ""];
  const bound =
    METRICS[metric].unit === "fraction"
      ? `${plain(100 * value)}%`
      : `${METRICS[metric].unit === "money" ? "$" : ""}${plain(value / size)}${scale}`;
  return `${writeItem(metric)} ${test} ${bound}`;
}

export function write({ symbols, group, conditions, order, limit }: ScreenPlan): string {
  const ordering = commandOf(
    limit !== undefined && `top ${limit}`,
    order && `${order.first} ${writeItem(order.metric)}`,
  );
  const criteria = [conditions.map(writeCondition).join(" and "), ordering].filter(Boolean).join(", ");
  return commandOf("screen", ...symbols.map(writeSymbol), group && expandNames(GROUPS[group].names)[0], criteria);
}
