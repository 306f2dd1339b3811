import type { Understood } from "../../domain/answer.js";
import { addMonths, type IsoDate } from "../../domain/dates.js";
import { BENCHMARK_SYMBOL } from "../../domain/market.js";
import { type ClarifyPlan, compact, type DeclinedPlan } from "../../domain/plan.js";
import type { MarketData } from "../../domain/vendor.js";
import { clarify, decline, type Reading, takeEditWords } from "../../understand/grammar.js";
import { type Instruments, takeInstruments } from "../../understand/instruments.js";
import type { Message } from "../../understand/message.js";
import { phrase } from "../../understand/text/sentence.js";
import type { Words } from "../../understand/words.js";
import type { WhatIfPlan } from "./plan.js";
import { conflictIn, conflictWithEarlier } from "./reading/combinations.js";
import { type Evidence, evidenceIn, VOCABULARY } from "./reading/evidence.js";
import { moveToExtremes, takeExtremes } from "./reading/hindsight.js";
import { startAtListing } from "./reading/listing-day.js";
import { claimRuleWords, SELL } from "./reading/own-words.js";
import { questionAbout, questionAboutRules, type Stated } from "./reading/questions.js";
import { NO_RULES, type StatedRules, takeRules, withChanges } from "./reading/rules.js";
import { MULTIPLE, takeStake } from "./reading/stake.js";
import { takeDates } from "./reading/timeline.js";
import { write } from "./write.js";

export { write };

const USUAL_AMOUNT = 10_000;
const USUAL_MONTHS = 60;
const MARKET_INDEX = "^GSPC";
const TRACKER_FIRST_DAY = "1993-01-29";

/** The commonest what-ifs have no word of any rule. They skip the rules' patterns, which take 30 ms to compile. */
const PLAIN =
  /^(?:(?:SUM|SHARES|ASSET|PAST|CURRENT|SPAN|EVERY|what|if|i|had|put|invested|bought|in|into|of|on|since|from|to|and|versus|[?,.])(?: |$))+$/;
const BUILDS_ON = /\b(?:(?:what|how) about|instead(?! of)|same|that|as well)\b|^(?:and|now|ok|but)\b/;
const THE_MARKET = phrase("(?<=(?:in|into|bought) )(?:(?:the|an?) )?(?:(?:stock |us )?market|stocks|index funds?)");
const BENCHMARK = phrase(
  "benchmark(?:ed)?(?: (?:it|is|of|to|against|with|versus|the|:)){0,3} ASSET|ASSET (?:(?:as|for) (?:the |a |my )?)?benchmark",
);
const AT_LISTING = phrase("(?:(?:right |just )?(?:after|when)(?: the| its| it| they)? |(?:the )?day )?IPO(?: day)?");
/** "In 2015, after the IPO" starts in 2015. */
const AFTER_LISTING = /\b(?:PAST|CURRENT)\b.* after (?:the |its )?IPO/;
const TAKING_MONEY = phrase("(?:tak|draw|pull|spend|skimm?|us|pocket)(?:e|es|s|ing)?(?: [^ ]+){0,4} EVERY");
const SELLING = phrase(SELL);
const HELD_ON = phrase(
  "(?:worth|have|be) (?:today|now)|(?:then|and)(?: just)? (?:held|hold|holding|left|leave|leaving|kept|keep|keeping|let|letting)(?! for| until (?!now|today))",
);
const NO_PAUSE = "I cannot stop regular buying and keep holding: the payments run until the day that it is valued.";

type Base = Partial<WhatIfPlan>;

export function read(message: Message): Reading<WhatIfPlan> | undefined {
  const earlier = message.earlier("whatif") ?? {};
  const isPlain = !earlier.kind && isPlainWhatIf(message.words());
  const words = message.words(isPlain ? undefined : (sentence) => claimRuleWords(sentence, earlier.rule));
  const rules = isPlain ? NO_RULES : takeRules(words, earlier);
  const extremes = takeExtremes(words);
  const evidence = evidenceIn(words, message, { ...rules, isPresent: rules.isPresent || extremes.length > 0 });
  if (!evidence) return undefined;
  const edits = evidence === "edit";
  takeEditWords(words);

  const base = baseOf(words, message, edits);
  const atListing = words.take(AT_LISTING) !== undefined && !AFTER_LISTING.test(words.shape);
  const { stated, fault } = takeStated(words, message, { base, rules, evidence });
  words.take(VOCABULARY);
  if (extremes.length > 0) words.take(SELLING);

  const holdsOn = stated.every && stated.end && stated.end < message.today && words.has(HELD_ON);
  const unsupported =
    rules.unsupported ??
    conflictWithEarlier(stated, base, rules) ??
    conflictIn(stated) ??
    (holdsOn ? NO_PAUSE : undefined);
  if (unsupported) return { plan: declineWithout(unsupported, stated, words, message.today), words, edits };
  const question = questionAbout(stated, words.useFirst("FAULT")?.question ?? fault, message.today);
  // With only the day of a sale, an assumed start would value shares that the asker never had.
  const isSaleAlone = !stated.start && !atListing && stated.end !== undefined && words.has(SELLING);
  const plan =
    question ??
    (isSaleAlone ? clarify("When was it bought?", stated) : undefined) ??
    questionAboutRules(stated, base, rules, message.today) ??
    throughTracker(withDefaults(stated, message.today), words);
  // With no date, the unread words may be the date. Beside a rule or a second sum, they may change what it means.
  const mayHaveRules = rules.isPresent || stated.firstDeposit !== undefined || words.has(TAKING_MONEY);
  const isFirm = evidence === "investment" && (stated.start !== undefined || atListing) && !mayHaveRules;
  const reading = {
    plan,
    words,
    edits,
    yields: evidence === "performance",
    tolerates: isFirm ? ("asides" as const) : undefined,
  };
  if (plan.kind !== "whatif" || (!atListing && extremes.length === 0)) return reading;
  const complete = async (market: MarketData): Promise<WhatIfPlan | ClarifyPlan> => {
    const listed = atListing ? await startAtListing(plan, market) : plan;
    return listed.kind === "whatif" && extremes.length > 0
      ? moveToExtremes(listed, extremes, market, message.today)
      : listed;
  };
  return { ...reading, complete };
}

function isPlainWhatIf(words: Words): boolean {
  return PLAIN.test(words.shape) && !/ASSET ASSET|versus (?:SUM )?EVERY/.test(words.shape);
}

/** What the message states, laid over the question that it builds on. */
function takeStated(
  words: Words,
  message: Message,
  { base, rules, evidence }: { base: Base; rules: StatedRules; evidence: Evidence },
): { stated: Stated; fault?: string } {
  const benchmark = words.take(BENCHMARK)?.slots("ASSET")[0]?.symbol;
  const instruments = takeHoldings(words, message, base, evidence === "edit");
  const seeksAmount = rules.changes.goal !== undefined;
  const earlierStake = seeksAmount
    ? { ...base, amount: undefined, shares: undefined }
    : withoutAssumed(base, words.has(MULTIPLE));
  const { fault, ...stake } = takeStake(words, instruments, earlierStake);
  const { notes, ...dates } = takeDates(words, withoutAssumed(base, false), message.today, evidence === "performance");
  const rebalance = (stake.weights && words.useFirst("REBALANCE")?.period) ?? base.rebalance;
  const hasAmount = (stake.amount ?? stake.shares) !== undefined;
  const currencies = new Set([...(stake.currency ? [stake.currency] : []), ...rules.currencies]);
  const pendingNotes = message.context.asked?.pending === base ? (base.notes ?? []) : [];
  const keepsPace = evidence === "edit" && !rules.isPresent && (instruments.symbols.length === 1 || !!stake.weights);
  const stated: Stated = {
    kind: "whatif",
    symbols: instruments.symbols,
    notes: [...pendingNotes, ...instruments.notes, ...notes, ...rules.notes],
    ...stake,
    currency: [...currencies][0],
    ...dates,
    rebalance: stake.weights && rebalance !== "never" ? rebalance : undefined,
    dividends: takeDividends(words) ?? base.dividends ?? true,
    benchmark: benchmark ?? instruments.benchmark ?? base.benchmark,
    ...withChanges(hasAmount ? { ...base, goal: undefined } : base, rules.changes),
    asksLuck: rules.asksLuck || undefined,
    asksPace: rules.asksPace || (keepsPace ? base.asksPace : undefined),
  };
  return {
    stated,
    fault: fault ?? (currencies.size > 1 ? "I can use one currency at a time. Which sums should I use?" : undefined),
  };
}

/** "Price only, ignoring dividends" says one thing twice. A contradiction stays unread. */
function takeDividends(words: Words): boolean | undefined {
  const mentions = words.find("DIVIDENDS");
  const reinvested = mentions[0]?.reinvested;
  for (const mention of mentions) if (mention.reinvested === reinvested) words.use(mention);
  return reinvested;
}

/** Offers the plain what-if, if enough of it was said. */
function declineWithout(reason: string, stated: Stated, words: Words, today: IsoDate): DeclinedPlan {
  const { kind, symbols, amount, shares, currency, every, weights, start, end, dividends } = stated;
  const plain = { kind, symbols, notes: [], amount, shares, currency, every, weights, start, end, dividends };
  const canRun = !questionAbout(plain, undefined, today) && words.find("ASSET").every(({ unknown }) => !unknown);
  return decline(reason, symbols, canRun ? [write(withDefaults(plain, today))] : []);
}

function withDefaults(stated: Stated, today: IsoDate): WhatIfPlan {
  const lacksAmount = (stated.amount ?? stated.shares ?? stated.goal) === undefined;
  const isOpenEnded = stated.end !== undefined && stated.end > today;
  const end = isOpenEnded ? undefined : stated.end;
  return compact({
    ...stated,
    notes: isOpenEnded ? [...stated.notes, "The end date is still ahead, so this runs to today."] : stated.notes,
    amount: lacksAmount ? USUAL_AMOUNT : stated.amount,
    start: stated.start ?? addMonths(end ?? today, -USUAL_MONTHS),
    end,
    sales: stated.sales?.map((sale) => (sale.date > today ? { ...sale, date: today } : sale)),
    assumed: [...(lacksAmount ? ["amount" as const] : []), ...(stated.start ? [] : ["start" as const])],
  });
}

/** The index leaves out dividends and cannot be bought, so money put into it by name goes into the fund that tracks it. */
function throughTracker(plan: WhatIfPlan, words: Words): WhatIfPlan {
  const isNamed = words.find("ASSET").some(({ symbol, ticker }) => symbol === MARKET_INDEX && !ticker);
  if (!isNamed || plan.start < TRACKER_FIRST_DAY || plan.symbols.includes(BENCHMARK_SYMBOL)) return plan;
  const tracked = (symbol: string): string => (symbol === MARKET_INDEX ? BENCHMARK_SYMBOL : symbol);
  return compact({
    ...plan,
    symbols: plan.symbols.map(tracked),
    benchmark: plan.benchmark && tracked(plan.benchmark),
    notes: [...plan.notes, `The S&P 500 is bought through the fund ${BENCHMARK_SYMBOL}.`],
  });
}

/** A question that stands on its own inherits nothing, so an old sale date or rhythm cannot leak into it. */
function baseOf({ shape }: Words, message: Message, edits: boolean): Base {
  const stated = [/\b(?:SUM|SHARES)\b/, /\b(?:PAST|CURRENT|IPO|SPAN)\b/].filter((slot) => slot.test(shape)).length;
  const standsAlone =
    /\bASSET\b/.test(shape) &&
    !BUILDS_ON.test(shape) &&
    (stated === 2 || (stated === 1 && (!edits || /\bif\b/.test(shape))));
  return (standsAlone ? undefined : message.earlier("whatif")) ?? {};
}

/** What was assumed is assumed afresh, so that it stays marked. "Double it" needs the amount, though. */
function withoutAssumed(base: Base, keepsAmount: boolean): Base {
  const { assumed = [] } = base;
  return {
    ...base,
    amount: assumed.includes("amount") && !keepsAmount ? undefined : base.amount,
    start: assumed.includes("start") ? undefined : base.start,
  };
}

function takeHoldings(
  words: Words,
  message: Message,
  base: Base,
  edits: boolean,
): Instruments & { benchmark?: string } {
  const instruments = takeInstruments(words, message, { edits });
  if (instruments.change === "kept" && words.take(THE_MARKET)) {
    const notes = [`The market is read as the S&P 500 (${BENCHMARK_SYMBOL}).`];
    return { symbols: [BENCHMARK_SYMBOL], notes, change: "replaced" };
  }
  // A mix is one result, so what it is compared with becomes its benchmark.
  if (instruments.change === "compared" && base.weights && base.symbols) {
    return { ...instruments, symbols: base.symbols, benchmark: words.find("ASSET")[0]?.symbol, change: "kept" };
  }
  return instruments;
}

export function understood(plan: Partial<WhatIfPlan>): Omit<Understood, "symbols"> {
  const { amount, currency, shares, every, start, end, weights } = plan;
  return compact({ amount, currency, shares, every, start, end, weights });
}
