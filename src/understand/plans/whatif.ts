import { addMonths, type IsoDate } from "../../domain/dates.js";
import { formatDate } from "../../domain/format.js";
import { BENCHMARK_SYMBOL } from "../../domain/market.js";
import type { ClarifyPlan, WhatIfPlan } from "../../domain/plan.js";
import { shift } from "../extract/relative-dates.js";
import type { Reading } from "../reading.js";
import { clarify, compact, type Draft, earlier, MOST_SYMBOLS } from "./draft.js";
import { stakeOf } from "./stake.js";
import { type Choice, chooseSymbols } from "./symbols.js";

const USUAL_AMOUNT = 10_000;
const USUAL_MONTHS = 60;
const MARKET_INDEX = "^GSPC";
const TRACKER_FIRST_DAY = "1993-01-29";

const BUILDS_ON = /\b(?:(?:what|how) about|instead(?! of)|same|that|as well)\b|^(?:and|now|ok|but)\b/;
const THE_MARKET = /\b(?:in|into|bought|has|did) (?:(?:the|an?) )?(?:(?:stock |us )?market|stocks|index funds?)\b/;
const HOW_IT_DID = /\bhow (?:did|was|has)\b|\b(?:returns?|performance)\b/;
const STILL_HELD = /\b(?:never sold|not (?:sold|sell)|still held|(?:until|to) (?:now|today))\b/;

type Dates = Pick<Partial<WhatIfPlan>, "start" | "end">;

export function planWhatIf(draft: Draft): WhatIfPlan | ClarifyPlan {
  const { sentence, timeline, today } = draft.reading;
  const base = baseOf(draft);
  const choice = holdingsOf(draft, base);
  const { fault, ...stake } = stakeOf(sentence, choice, withoutAssumed(base, sentence.shape));
  const dates = datesOf(draft.reading, withoutAssumed(base, ""));
  const rebalance = sentence.find("REBALANCE")[0]?.period ?? base.rebalance;
  const asked = {
    kind: "whatif" as const,
    symbols: choice.symbols,
    notes: [...(draft.context.asked?.pending === base ? (base.notes ?? []) : []), ...choice.notes, ...timeline.notes],
    ...stake,
    ...dates,
    rebalance: stake.weights && rebalance !== "never" ? rebalance : undefined,
    dividends: sentence.find("DIVIDENDS")[0]?.reinvested ?? base.dividends ?? true,
    benchmark: choice.benchmark ?? base.benchmark,
  };

  const [impossible] = sentence.find("FAULT");
  if (draft.unmatched) return clarify(draft.unmatched, { ...asked, symbols: [] });
  if (asked.symbols.length > MOST_SYMBOLS)
    return clarify(`I can take up to ${MOST_SYMBOLS} at once. Which should I keep?`, {
      ...asked,
      symbols: [],
      weights: undefined,
    });
  if (impossible || fault) return clarify(impossible?.question ?? fault ?? "", asked);
  if (asked.symbols.length === 0) return clarify("Which stock, fund or coin should that go into?", asked);
  if (dates.start && dates.start > today) {
    return clarify("A what-if looks back, and that date is still ahead. Which past date should I start from?", {
      ...asked,
      start: undefined,
      end: undefined,
    });
  }
  if (dates.start && dates.end && dates.end < dates.start) {
    return clarify(
      `The sale (${formatDate(dates.end)}) comes before the purchase (${formatDate(dates.start)}). Which dates did you mean?`,
      asked,
    );
  }
  const lacksAmount = stake.amount === undefined && stake.shares === undefined;
  const isOpenEnded = dates.end !== undefined && dates.end > today;
  const plan: WhatIfPlan = compact({
    ...asked,
    notes: isOpenEnded ? [...asked.notes, "The end date is still ahead, so this runs to today."] : asked.notes,
    amount: lacksAmount ? USUAL_AMOUNT : stake.amount,
    start: dates.start ?? addMonths(dates.end && !isOpenEnded ? dates.end : today, -USUAL_MONTHS),
    end: isOpenEnded ? undefined : dates.end,
    assumed: [...(lacksAmount ? ["amount" as const] : []), ...(dates.start ? [] : ["start" as const])],
  });
  return throughTracker(plan, draft.reading);
}

/** The index leaves out dividends and cannot be bought, so money put into it by name goes into the fund that tracks it. */
function throughTracker(plan: WhatIfPlan, { sentence }: Reading): WhatIfPlan {
  const isNamed = sentence.find("ASSET").some(({ symbol, ticker }) => symbol === MARKET_INDEX && !ticker);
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
function baseOf({ reading, context, edits }: Draft): Partial<WhatIfPlan> {
  const { shape } = reading.sentence;
  const stated = [/\b(?:SUM|SHARES)\b/, /\b(?:PAST|CURRENT|IPO|SPAN)\b/].filter((slot) => slot.test(shape)).length;
  const standsAlone =
    /\bASSET\b/.test(shape) &&
    !BUILDS_ON.test(shape) &&
    (stated === 2 || (stated === 1 && (!edits || /\bif\b/.test(shape))));
  return (standsAlone ? undefined : earlier("whatif", context)) ?? {};
}

/** What was assumed is assumed afresh, so that it stays marked. "Double it" needs the amount, though. */
function withoutAssumed(base: Partial<WhatIfPlan>, shape: string): Partial<WhatIfPlan> {
  const { assumed = [] } = base;
  const dropsAmount = assumed.includes("amount") && !/\b(?:double|twice|triple|halve|half|x)\b/.test(shape);
  return {
    ...base,
    amount: dropsAmount ? undefined : base.amount,
    start: assumed.includes("start") ? undefined : base.start,
  };
}

function holdingsOf(draft: Draft, base: Partial<WhatIfPlan>): Choice {
  const choice = chooseSymbols(draft);
  if (choice.change === "kept" && THE_MARKET.test(draft.reading.sentence.shape)) {
    return {
      ...choice,
      symbols: [BENCHMARK_SYMBOL],
      notes: [`The market is read as the S&P 500 (${BENCHMARK_SYMBOL}).`],
      change: "replaced",
    };
  }
  // A mix is one result, so what it is compared with becomes its benchmark.
  if (choice.change === "compared" && base.weights && base.symbols) {
    return {
      ...choice,
      symbols: base.symbols,
      benchmark: draft.reading.sentence.find("ASSET")[0]?.symbol,
      change: "kept",
    };
  }
  return choice;
}

function datesOf({ sentence, timeline, today }: Reading, base: Dates): Dates {
  const { start, startsBy, span } = timeline;
  const stated = timeline.end ?? timeline.asOf;
  const end =
    stated && stated > today && /\bCURRENT\b/.test(sentence.shape) && !/\bFUTURE\b/.test(sentence.shape)
      ? today
      : stated;
  const isContradicted = base.start && base.end && base.end < base.start;
  if (
    isContradicted &&
    start &&
    !end &&
    start > (base.start ?? "") &&
    !/\b(?:bought|from|since)\b/.test(sentence.shape)
  )
    return { start: base.start, end: startsBy };
  if (start)
    return {
      start,
      end: end ?? (span ? shift(start, span, 1) : impliedEnd(sentence.shape, start, startsBy, base, today)),
    };
  if (span?.endsHolding && base.start && !end) return { start: base.start, end: shift(base.start, span, 1) };
  if (span?.moves && base.start) return { start: shift(base.start, span, span.moves), end: base.end };
  if (span) return { start: shift(end ?? today, span, -1), end };
  return { start: base.start, end: end ?? (STILL_HELD.test(sentence.shape) ? undefined : base.end) };
}

/** "How did Tesla do in 2022?" is about that year alone. Otherwise an earlier sale date stands while it still can. */
function impliedEnd(
  shape: string,
  start: IsoDate,
  startsBy: IsoDate | undefined,
  base: Dates,
  today: IsoDate,
): IsoDate | undefined {
  const isOneStretch =
    HOW_IT_DID.test(shape) &&
    /\b(?:in|during|do|perform) PAST/.test(shape) &&
    !/\b(?:bought|invested|put|SUM|SHARES)\b/.test(shape);
  if (isOneStretch && startsBy && startsBy > start && startsBy < today) return startsBy;
  return base.end && base.end > start && !STILL_HELD.test(shape) ? base.end : undefined;
}
