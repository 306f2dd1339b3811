import type { Understood } from "../../domain/answer.js";
import { addMonths, type IsoDate } from "../../domain/dates.js";
import { formatDate } from "../../domain/format.js";
import { BENCHMARK_SYMBOL } from "../../domain/market.js";
import { type ClarifyPlan, compact } from "../../domain/plan.js";
import { clarify, type Reading, takeEditWords } from "../../understand/grammar.js";
import { type Instruments, MOST_SYMBOLS, TOO_MANY_SYMBOLS, takeInstruments } from "../../understand/instruments.js";
import type { Message } from "../../understand/message.js";
import { phrase } from "../../understand/text/sentence.js";
import type { Words } from "../../understand/words.js";
import type { WhatIfPlan } from "./plan.js";
import { evidenceIn, VOCABULARY } from "./reading/evidence.js";
import { startAtListing } from "./reading/listing-day.js";
import { MULTIPLE, takeStake } from "./reading/stake.js";
import { takeDates } from "./reading/timeline.js";

export { write } from "./write.js";

const USUAL_AMOUNT = 10_000;
const USUAL_MONTHS = 60;
const MARKET_INDEX = "^GSPC";
const TRACKER_FIRST_DAY = "1993-01-29";

const BUILDS_ON = /\b(?:(?:what|how) about|instead(?! of)|same|that|as well)\b|^(?:and|now|ok|but)\b/;
const THE_MARKET = phrase("(?<=(?:in|into|bought) )(?:(?:the|an?) )?(?:(?:stock |us )?market|stocks|index funds?)");
const BENCHMARK = phrase(
  "benchmark(?:ed)?(?: (?:it|is|of|to|against|with|versus|the|:)){0,3} ASSET|ASSET (?:(?:as|for) (?:the |a |my )?)?benchmark",
);
/** "In 2015, after the IPO" starts in 2015. */
const AT_LISTING = phrase("(?:(?:right |just )?(?:after|when)(?: the| its| it| they)? |(?:the )?day )?IPO(?: day)?");

type Base = Partial<WhatIfPlan>;
type Stated = Omit<WhatIfPlan, "start" | "assumed"> & { start?: IsoDate };

export function read(message: Message): Reading<WhatIfPlan> | undefined {
  const words = message.words();
  const evidence = evidenceIn(words, message);
  if (!evidence) return undefined;
  const edits = evidence === "edit";
  takeEditWords(words);

  const base = baseOf(words, message, edits);
  const benchmark = words.take(BENCHMARK)?.slots("ASSET")[0]?.symbol;
  const instruments = takeHoldings(words, message, base, edits);
  const { fault, ...stake } = takeStake(words, instruments, withoutAssumed(base, words.has(MULTIPLE)));
  const { notes, ...dates } = takeDates(words, withoutAssumed(base, false), message.today);
  const atListing =
    words.take(AT_LISTING) !== undefined && !/\b(?:PAST|CURRENT)\b.* after (?:the |its )?IPO/.test(words.shape);
  const rebalance = (stake.weights && words.useFirst("REBALANCE")?.period) ?? base.rebalance;
  words.take(VOCABULARY);
  const stated: Stated = {
    kind: "whatif",
    symbols: instruments.symbols,
    notes: [...(message.context.asked?.pending === base ? (base.notes ?? []) : []), ...instruments.notes, ...notes],
    ...stake,
    ...dates,
    rebalance: stake.weights && rebalance !== "never" ? rebalance : undefined,
    dividends: words.useFirst("DIVIDENDS")?.reinvested ?? base.dividends ?? true,
    benchmark: benchmark ?? instruments.benchmark ?? base.benchmark,
  };

  const question = questionAbout(stated, words.useFirst("FAULT")?.question ?? fault, message.today);
  const plan = question ?? throughTracker(withDefaults(stated, message.today), words);
  // With no date, the unread words may be the date.
  const isFirm = evidence === "investment" && (dates.start !== undefined || atListing);
  return {
    plan,
    words,
    edits,
    yields: evidence === "performance",
    tolerates: isFirm ? "asides" : undefined,
    complete: atListing && plan.kind === "whatif" ? (market) => startAtListing(plan, market) : undefined,
  };
}

function questionAbout(stated: Stated, fault: string | undefined, today: IsoDate): ClarifyPlan | undefined {
  const { symbols, start, end } = stated;
  if (symbols.length > MOST_SYMBOLS) return clarify(TOO_MANY_SYMBOLS, { ...stated, symbols: [], weights: undefined });
  if (fault) return clarify(fault, stated);
  if (symbols.length === 0) return clarify("Which stock, fund or coin should that go into?", stated);
  if (start && start > today) {
    const question = "A what-if looks back, and that date is still ahead. Which past date should I start from?";
    return clarify(question, { ...stated, start: undefined, end: undefined });
  }
  if (!start || !end || end >= start) return undefined;
  const order = `The sale (${formatDate(end)}) comes before the purchase (${formatDate(start)}).`;
  return clarify(`${order} Which dates did you mean?`, stated);
}

function withDefaults(stated: Stated, today: IsoDate): WhatIfPlan {
  const lacksAmount = stated.amount === undefined && stated.shares === undefined;
  const isOpenEnded = stated.end !== undefined && stated.end > today;
  const end = isOpenEnded ? undefined : stated.end;
  return compact({
    ...stated,
    notes: isOpenEnded ? [...stated.notes, "The end date is still ahead, so this runs to today."] : stated.notes,
    amount: lacksAmount ? USUAL_AMOUNT : stated.amount,
    start: stated.start ?? addMonths(end ?? today, -USUAL_MONTHS),
    end,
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
