import { setImmediate } from "node:timers/promises";
import type { IsoDate } from "../../../domain/dates.js";
import type { Gap, Source } from "../../../domain/ledger.js";
import type { Instrument, PriceHistory } from "../../../domain/market.js";
import type { Outcome } from "../../../domain/results.js";
import { backtest, heldTerms } from "../../../finance/what-if/backtest.js";
import { type Luck, luckOf } from "../../../finance/what-if/luck.js";
import { type Pacing, pacingOf } from "../../../finance/what-if/pacing.js";
import { type Trial, trialsOf } from "../../../finance/what-if/rule-luck.js";
import type { Terms } from "../../../finance/what-if/trading.js";
import type { Window } from "../../../finance/what-if/window.js";
import type { WhatIfPlan } from "../plan.js";
import { realValueOf } from "./inflation.js";
import type { Inputs, Priced } from "./inputs.js";
import { atOtherPace } from "./other-pace.js";
import { historiesOf, isGap, mirror, type Run, runOf, type Setting } from "./run.js";

export { historiesOf, type Run };

/** The longest that a rule's luck test keeps other work waiting. */
const SLICE_MS = 15;

export interface SubjectRun extends Run {
  luck?: Luck;
  pacing?: Pacing;
  realValue?: number;
  /** How much more it gained than the benchmark. Absent unless the two had the same money and the same period. */
  vsBenchmark?: number;
  /** How much more it would have gained without the yearly fee. */
  costOfFee?: number;
}

export interface Study {
  plan: WhatIfPlan;
  today: IsoDate;
  currency: string;
  /** In the plan's order. */
  runs: [SubjectRun, ...SubjectRun[]];
  /** With a trading rule that paid something in: the same money bought and held, and the rule's luck test. */
  held?: Run;
  trials: Trial[];
  /** Where the plan asks for it: the same total at once, or by the month. */
  otherPace?: Run;
  benchmark?: Run;
  inflationSource?: Source;
  gaps: Gap[];
}

/** In a comparison, a subject that cannot be worked out is a gap and the rest stand. A mix needs every part. */
export async function studyOf(plan: WhatIfPlan, inputs: Inputs, today: IsoDate): Promise<Study | { refusals: Gap[] }> {
  const { currency, subjects, consumerPrices } = inputs;
  const setting: Setting = { ...plan, currency };
  const holdings = plan.weights ? [subjects] : subjects.map((subject) => [subject]);
  const attempts = holdings.flatMap((parts): (SubjectRun | Gap)[] =>
    parts.some(isGap) ? parts.filter(isGap) : [subjectRunOf(parts.filter(isPresent), termsOf(plan, today), setting)],
  );
  const [refusals, runs] = [attempts.filter(isGap), attempts.filter(isPresent)];
  const [first, ...others] = runs;
  if (!first) return { refusals };

  const held = plan.rule && first.outcome.invested > 0 ? heldBeside(first) : undefined;
  const longest = others.reduce((a, b) => (coversMore(b.window, a.window) ? b : a), first);
  const mirrored = plan.rule ? held : longest;
  const dividends = plan.dividends && !runs.flatMap(historiesOf).every(lacksDividends);
  const priced = mirrored && inputs.benchmark;
  const attempt = priced && (isGap(priced) ? priced : mirror(mirrored, priced, { ...setting, dividends }));
  const benchmark = attempt && isPresent(attempt) ? attempt : undefined;

  const complete = (run: SubjectRun): SubjectRun => {
    const isSameMoney = plan.shares === undefined && !plan.goal;
    const isMirrored = run === longest || (isSameMoney && !coversMore(longest.window, run.window));
    return {
      ...run,
      luck: plan.rule ? undefined : luckOf(run),
      pacing: pacingOf(run),
      realValue: consumerPrices && realValueOf(run.outcome, consumerPrices.data),
      vsBenchmark: benchmark && isMirrored ? gainOf(run.outcome) - gainOf(benchmark.outcome) : undefined,
    };
  };
  return {
    plan,
    today,
    currency,
    runs: [complete(first), ...others.map(complete)],
    held,
    otherPace: plan.asksPace && atOtherPace(first),
    trials: await inSlices(trialsOf(first)),
    benchmark,
    inflationSource: consumerPrices?.source,
    gaps: [...refusals, ...(attempt && isGap(attempt) ? [attempt] : []), ...inputs.failures],
  };
}

function termsOf(plan: WhatIfPlan, today: IsoDate): Terms {
  const { start, every, firstDeposit, rebalance, withdrawal, sales, taxRate, tradeCost, cashRate, rule } = plan;
  const stake = plan.shares === undefined ? { amount: plan.amount ?? 0 } : { shares: plan.shares };
  const end = plan.end && plan.end < today ? plan.end : today;
  return { start, end, stake, every, firstDeposit, rebalance, withdrawal, sales, taxRate, tradeCost, cashRate, rule };
}

function subjectRunOf(parts: Priced[], terms: Terms, setting: Setting): SubjectRun | Gap {
  const run = runOf(parts, terms, setting);
  if (isGap(run) || !setting.yearlyFee) return run;
  const free = runOf(parts, run.terms, { ...setting, yearlyFee: undefined, goal: undefined });
  return isGap(free) ? run : { ...run, costOfFee: gainOf(free.outcome) - gainOf(run.outcome) };
}

function heldBeside({ positions, terms, outcome, window, sources }: Run): Run {
  return { ...backtest(positions, heldTerms(terms, positions), outcome.currency), window, sources };
}

async function inSlices<T>(work: Iterable<T>): Promise<T[]> {
  const results: T[] = [];
  let sliceBegan = performance.now();
  for (const result of work) {
    results.push(result);
    if (performance.now() - sliceBegan < SLICE_MS) continue;
    await setImmediate();
    sliceBegan = performance.now();
  }
  return results;
}

function coversMore(a: Window, b: Window): boolean {
  return a.start < b.start || (a.start === b.start && a.end > b.end);
}

function isPresent<T extends object>(value: T): value is Exclude<T, Gap> {
  return !isGap(value);
}

/** What was withdrawn counts as money got back. */
export function gainOf({ finalValue, withdrawn = 0, invested }: Outcome): number {
  return finalValue + withdrawn - invested;
}

export function canPayDividends({ type }: Instrument): boolean {
  return type === "equity" || type === "fund" || type === "other";
}

/** The instrument may have paid dividends, but its data does not say. */
export function lacksDividends({ instrument, adjustment }: PriceHistory): boolean {
  return adjustment !== "total" && canPayDividends(instrument);
}

export function allRunsOf({ runs, benchmark }: Study): Run[] {
  return benchmark ? [...runs, benchmark] : runs;
}
