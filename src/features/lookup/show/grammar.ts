import { daysBetween, type IsoDate } from "../../../domain/dates.js";
import { formatNumber } from "../../../domain/format.js";
import { METRICS } from "../../../domain/metrics.js";
import { compact } from "../../../domain/plan.js";
import { rangeOf } from "../../../research/catalogue/date-range.js";
import { isOfEconomy } from "../../../research/catalogue/index.js";
import { claimPeriods } from "../../../understand/asked-periods.js";
import { clarify, decline, type Reading, takeEditWords } from "../../../understand/grammar.js";
import { MOST_SYMBOLS, TOO_MANY_SYMBOLS, WHICH_INSTRUMENT } from "../../../understand/instruments.js";
import type { Message } from "../../../understand/message.js";
import { phrase, type Sentence } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { isFromAccounts, isMetric, metricsOf, partsOf } from "../items.js";
import { claimNames } from "../names.js";
import type { Item, Rank, ShowPlan } from "../plan.js";
import { opposite, takeRank } from "../rank.js";
import { type FiguresAsked, takeFiguresAsked } from "./figures-asked.js";
import { takeFiller } from "./filler.js";
import { claimOwners, takeOwners } from "./owners.js";
import { settle, takeScope } from "./scope.js";

export { understood, write } from "./write.js";

const MOST_FIGURES = 3000;
const OLDEST_PRICES = "1970-01-01";
const USUAL_ITEMS: Item[] = ["price", "dayChange", "totalReturn", "high52w", "low52w"];
const WHICH_FIGURE = "Which figure do you want? For example: revenue, P/E, return, or the income statement.";

const DIVIDENDS = phrase(
  "(?:(without|excluding|not (?:counting|including)|before)|with|including|incl|counting)(?: reinvested)? dividends(?: reinvested)?(?! per| paid)",
);
const TOP_FEW = phrase(
  String.raw`(?:top|(?:the|its) (?:last|latest)) (\d\d?)(?= ITEM| ASSET)|(\d\d?)(?= ITEM)(?<=(?:the|its) \d\d?)`,
);
const OWNER = phrase("ASSET|LIST|GROUP");
const BUILDS_ON = phrase("^(?:and|now|ok|also|same)|(?:what|how) about|instead");
const ASKS_MEANING = phrase("^(?:[^ ]+ )?what (?:is|are) (?:an? )?ITEM(?: \\?)?$");
const ASKS_FOR_DATA = phrase("its|their|it|they|PERIOD|PAST|CURRENT|SPAN");
const WHICH_ONE = phrase("(?:which|who|whose)(?: (?:one|of))?");
const YEAR_BEFORE = phrase("(?:the )?(?:year before(?: that)?|(?:previous|prior) year)");
/** A figure named under these answers, with no instrument, is one of the answer's own. */
const HAVE_OWN_FIGURES = new Set(["whatif", "calc", "portfolio"]);

function claimOwn(sentence: Sentence, today: IsoDate): void {
  sentence.claim(DIVIDENDS, ([without]) => ({ label: "DIVIDENDS", reinvested: !without }));
  claimNames(sentence);
  sentence.claim(TOP_FEW, ([top, bare]) => ({ label: "TOP", count: Number(top ?? bare) }));
  sentence.claim(YEAR_BEFORE, () => "year-before");
  claimPeriods(sentence, today);
}

export function read(message: Message): Reading<ShowPlan> | undefined {
  const words = message.words((sentence) => claimOwn(sentence, message.today));
  claimOwners(words, message);
  const earlier = message.context.declined ? undefined : message.earlier("show");
  const stated = takeFiguresAsked(words);
  const hasOwner = words.has(OWNER);
  const isWholeQuestion = stated.items.length > 0 && (hasOwner || isOfEconomyAlone(stated.items));
  const edits =
    earlier !== undefined && !message.isNamed && (words.has(BUILDS_ON) || !isWholeQuestion) && takeEditWords(words);
  const base = edits ? earlier : {};
  const items = itemsOf(stated, base, words, message);
  if (!items || (!hasOwner && !edits && !standsWithoutOwner(items, words, message))) return undefined;

  const plan = readPlan({ ...stated, items }, base, words, message, edits);
  takeFiller(words, plan);
  const isSlight = stated.items.length === 0 && !edits;
  return {
    plan: objectionTo(plan, message.today) ?? plan,
    words,
    edits,
    // A member's own list is more often asked about as a whole.
    yields:
      isSlight ||
      words.find("LIST").length > 0 ||
      (plan.symbols.length === 0 && !isOfEconomyAlone(items) && !message.isNamed),
    tolerates: !isSlight && !edits && areAsidesApart(words) ? "asides" : undefined,
  };
}

const isOfEconomyAlone = (items: Item[]): boolean =>
  items.length > 0 && partsOf(items).every((part) => isMetric(part) && isOfEconomy(part));

/** The items stated, or else those of the question before, or else what an instrument and a period alone suggest. */
function itemsOf({ items }: FiguresAsked, base: Partial<ShowPlan>, words: Words, message: Message): Item[] | undefined {
  const adds = base.items && words.has(phrase("add|also|too|as well|plus"));
  if (items.length > 0)
    return adds && words.take(phrase("add|plus")) !== null ? [...new Set([...(base.items ?? []), ...items])] : items;
  if (base.items?.length) return base.items;
  const [time] = words.find("PERIOD", "PAST", "CURRENT", "SPAN");
  const isOneDay =
    time?.label === "PAST" && time.first === time.last && !time.rolling && !/\b(?:since|from)$/.test(time.before);
  if (time && words.has(OWNER) && !words.has(phrase("chart|plot|graph"))) return [isOneDay ? "price" : "totalReturn"];
  if (message.envelope.namedBy !== "command") return undefined;
  return words.has(OWNER) ? USUAL_ITEMS : [];
}

/** Whether a message that names no instrument still asks for data, and not for a definition or about the last answer. */
function standsWithoutOwner(items: Item[], words: Words, message: Message): boolean {
  if (message.isNamed) return true;
  const { subject } = message.context;
  const isBare = words.has(ASKS_MEANING) || words.tokens.length === 1;
  if (isOfEconomyAlone(items)) return !isBare || /\brate\b|\byield\b/i.test(message.text);
  if (!subject || subject.symbols.length === 0) return words.has(ASKS_FOR_DATA);
  const isOfPrices = metricsOf(items).some((metric) => METRICS[metric].source === "prices");
  return !words.has(ASKS_MEANING) && !(isOfPrices && HAVE_OWN_FIGURES.has(subject.kind));
}

function readPlan(
  asked: FiguresAsked,
  base: Partial<ShowPlan>,
  words: Words,
  message: Message,
  edits: boolean,
): ShowPlan {
  const isCagr = asked.items.includes("annualReturn") && metricsOf(asked.items).some(isFromAccounts);
  const isByYear = words.find("ITEM").some(({ token }) => /^(?:annual|yearly) returns$/i.test(token.raw));
  const items = isCagr
    ? asked.items.filter((item) => item !== "annualReturn")
    : asked.items.map((item) => (isByYear && item === "annualReturn" ? "totalReturn" : item));
  const change = asked.change || isCagr || (asked.items === base.items && base.change);
  const owners = isOfEconomyAlone(items) ? { symbols: [], notes: [] } : takeOwners(words, message, items, edits);
  const stated = takeScope(words, items, Boolean(change));
  const scope = withEarlier({ ...stated, by: stated.by ?? (isByYear ? "year" : undefined) }, base, items, words);
  const contenders = owners.symbols.length - Number("against" in owners && owners.against !== undefined);
  const rank =
    readRank(words, { ...asked, items }, contenders) ??
    (contenders > 1 && asked.items === base.items ? base.rank : undefined);

  const picksPeriod = rank !== undefined && contenders <= 1 && scope.periods.length <= 1;
  const isRecord = scope.periods.length === 0 && items.every((item) => item === "high" || item === "low") && /\b(?:highest|lowest|peak|max|min|bottom)/i.test(message.text);
  const periods =
    isRecord || (picksPeriod && scope.periods.length === 0 && (scope.by ?? "year") === "year")
      ? [{ kind: "all" } as const]
      : scope.periods;
  const by = scope.by ?? (picksPeriod ? (items.includes("volume") ? "day" : "year") : undefined);
  const wantsSeries = stated.wantsSeries || (isCagr && periods.length === 0);
  return compact({
    kind: "show",
    ...owners,
    against:
      ("against" in owners ? owners.against : undefined) ??
      (owners.symbols.includes(base.against ?? "") ? base.against : undefined),
    notes: [...owners.notes, ...stated.notes],
    ...compact(settle({ items, periods, by, change: change ? true : undefined }, wantsSeries)),
    rank,
    limit: metricsOf(items).some((metric) => /Weight$|Payment$|TradeValue$|^splitRatio$/.test(metric))
      ? (words.useFirst("TOP")?.count ?? base.limit)
      : undefined,
  });
}

type When = Pick<ShowPlan, "periods" | "by">;

/** A follow-up keeps the period and the step that it does not change, where they still make sense. */
function withEarlier(stated: When, base: Partial<ShowPlan>, items: Item[], words: Words): When {
  const { periods: before = [] } = base;
  const [period] = before;
  if (
    before.length === 1 &&
    (period?.kind === "years" || period?.kind === "quarter") &&
    words.take(phrase("year-before"))
  ) {
    if (period.kind === "years")
      return { periods: [{ kind: "years", first: period.first - 1, last: period.first - 1 }] };
    if (period.year) return { periods: [{ ...period, year: period.year - 1 }] };
  }
  const hasHistory = metricsOf(items).some((metric) =>
    ["accounts", "prices", "economy"].includes(METRICS[metric].source),
  );
  if (!hasHistory) return stated;
  if (stated.periods.length > 0)
    return {
      periods: stated.periods,
      by: stated.by ?? (base.by === "quarter" && stated.periods[0]?.kind !== "quarter" ? base.by : undefined),
    };
  if (!stated.by) return { periods: before, by: base.by };
  const isOneStep =
    period &&
    before.length === 1 &&
    (period.kind === "day" ||
      period.kind === "quarter" ||
      period.kind === "previous" ||
      (period.kind === "years" && period.first === period.last && stated.by === "year"));
  return { periods: isOneStep ? [] : before, by: stated.by };
}

function readRank(words: Words, { items, rank: implied, isFall }: FiguresAsked, contenders: number): Rank | undefined {
  const [metric] = metricsOf(items);
  if (!metric || (contenders <= 1 && !["accounts", "prices", "economy"].includes(METRICS[metric].source)))
    return undefined;
  const isExtreme = metric === "high" || metric === "low";
  if (contenders <= 1 && isExtreme && !words.has(phrase("which|STEP"))) return undefined;
  // "Is it higher than last year?" and "more than Apple" need another to rank against.
  if (
    contenders <= 1 &&
    !words.has(phrase("[a-z]+est|most|least|worst|peak")) &&
    words.find("PERIOD", "PAST", "CURRENT").length < 2
  )
    return undefined;
  const isByAmount = words.has(phrase("more|most|less|least|furthe(?:r|st)|harder|hardest|bigg(?:er|est)"));
  const stated = takeRank(words, metric);
  const rank = implied ?? (stated && isFall && isByAmount ? opposite(stated) : stated);
  const asksWhich = (rank !== undefined || contenders > 1) && words.take(WHICH_ONE) !== undefined;
  const isLowest = words.find("ITEM").some(({ token }) => /^lowest/i.test(token.raw));
  return rank ?? (asksWhich ? (isLowest ? "lowest" : "highest") : undefined);
}

function objectionTo(plan: ShowPlan, today: IsoDate): Reading<ShowPlan>["plan"] | undefined {
  const { items, symbols, periods, by } = plan;
  if (items.length === 0) return clarify(WHICH_FIGURE, plan);
  if (symbols.length === 0 && !isOfEconomyAlone(items)) return clarify(WHICH_INSTRUMENT, plan);
  if (symbols.length > MOST_SYMBOLS) return clarify(TOO_MANY_SYMBOLS, { ...plan, symbols: [] });
  const days = periods
    .map((period) => rangeOf(period, today))
    .reduce((sum, { after = OLDEST_PRICES, end }) => sum + daysBetween(after, end), 0);
  const steps = by ? days / { day: 365 / 252, week: 7, month: 30, quarter: 91, year: 365 }[by] : 1;
  if (steps * Math.max(1, symbols.length) * metricsOf(items).length <= MOST_FIGURES) return undefined;
  return decline(
    `That is more than the ${formatNumber(MOST_FIGURES, 0)} figures that I give at once. Ask for a shorter period, or by month or year.`,
    symbols,
  );
}

/** Any word beside a figure may narrow it, as in "services revenue", so only those in a clause of their own can be left out. */
function areAsidesApart(words: Words): boolean {
  const unread = new Set(words.unread());
  const clauses: { isRead: boolean; isUnread: boolean }[] = [{ isRead: false, isUnread: false }];
  for (const token of words.tokens) {
    const clause = clauses.at(-1);
    if (/^[,.?!;:]$/.test(token.word) || !clause) clauses.push({ isRead: false, isUnread: false });
    else if (unread.has(token)) clause.isUnread = true;
    else if (token.slot && words.isRead(token)) clause.isRead = true;
  }
  return clauses.every(({ isRead, isUnread }) => !(isRead && isUnread));
}
