import { daysBetween, type IsoDate } from "../../../domain/dates.js";
import type { Gap, Source } from "../../../domain/ledger.js";
import type { Instrument, PriceHistory } from "../../../domain/market.js";
import type { Outcome } from "../../../domain/results.js";
import { type Backtest, backtest, purchasesOf } from "../../../finance/what-if/backtest.js";
import { type Luck, luckOf } from "../../../finance/what-if/luck.js";
import { type Pacing, pacingOf } from "../../../finance/what-if/pacing.js";
import { Track } from "../../../finance/what-if/track.js";
import type { Stake, Terms } from "../../../finance/what-if/trading.js";
import { MAX_CLOSURE_DAYS, type Window, windowOf } from "../../../finance/what-if/window.js";
import type { WhatIfPlan } from "../plan.js";
import { realValueOf } from "./inflation.js";
import type { Inputs, Priced } from "./inputs.js";
import { explainObstacle, seriesName } from "./obstacles.js";

/** The plan, carried out on one instrument or one mix. */
export interface Run extends Backtest {
  window: Window;
  /** One for each part, in order, and then those of the exchange rates. */
  sources: [Source, ...Source[]];
}

export interface SubjectRun extends Run {
  luck?: Luck;
  pacing?: Pacing;
  realValue?: number;
  /** How much more it gained than the benchmark. Absent unless the two had the same money and the same period. */
  vsBenchmark?: number;
}

export interface Study {
  plan: WhatIfPlan;
  today: IsoDate;
  currency: string;
  /** In the plan's order. */
  runs: [SubjectRun, ...SubjectRun[]];
  benchmark?: Run;
  inflationSource?: Source;
  gaps: Gap[];
}

/** In a comparison, a subject that cannot be worked out is a gap and the rest stand. A mix needs every part. */
export function studyOf(plan: WhatIfPlan, inputs: Inputs, today: IsoDate): Study | { refusals: Gap[] } {
  const { currency, subjects, consumerPrices } = inputs;
  const { start, every, firstDeposit, rebalance } = plan;
  const stake: Stake = plan.shares === undefined ? { amount: plan.amount ?? 0 } : { shares: plan.shares };
  const end = plan.end && plan.end < today ? plan.end : today;
  const terms: Terms = { start, end, stake, every, firstDeposit, rebalance };

  const holdings = plan.weights ? [subjects] : subjects.map((subject) => [subject]);
  const attempts = holdings.flatMap((parts): (Run | Gap)[] => {
    if (parts.some(isGap)) return parts.filter(isGap);
    return [runOf(parts.filter(isPresent), terms, { ...plan, currency })];
  });
  const [refusals, runs] = [attempts.filter(isGap), attempts.filter(isPresent)];
  const [first, ...others] = runs;
  if (!first) return { refusals };

  const longest = others.reduce((a, b) => (coversMore(b.window, a.window) ? b : a), first);
  const dividends = plan.dividends && !runs.flatMap(historiesOf).every(lacksDividends);
  const attempt =
    inputs.benchmark && (isGap(inputs.benchmark) ? inputs.benchmark : mirror(longest, inputs.benchmark, dividends));
  const benchmark = attempt && isPresent(attempt) ? attempt : undefined;
  const complete = (run: Run): SubjectRun => {
    const isMirrored = run === longest || ("amount" in stake && !coversMore(longest.window, run.window));
    return {
      ...run,
      luck: luckOf(run),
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
    benchmark,
    inflationSource: consumerPrices?.source,
    gaps: [...refusals, ...(attempt && isGap(attempt) ? [attempt] : []), ...inputs.failures],
  };
}

function runOf(
  parts: Priced[],
  asked: Terms,
  how: { currency: string; dividends: boolean; weights?: number[] },
): Run | Gap {
  const { currency, dividends, weights = [1] } = how;
  const pricings = parts.map(({ history, exchanges }) => ({ history, exchanges, dividends }));
  const window = windowOf(pricings, { start: asked.start, end: asked.end }, asked.every !== undefined);
  if ("cause" in window) return { text: explainObstacle(window), failed: false };
  const totalWeight = weights.reduce((sum, weight) => sum + weight);
  const tracks = pricings.map((pricing, i) => ({
    track: new Track(pricing, window.soundFrom, window.end),
    weight: (weights[i] ?? 0) / totalWeight,
  }));
  const result = backtest(tracks, { ...asked, start: window.start, end: window.end }, currency);
  const [source, ...sources] = [...parts.map((part) => part.source), ...parts.flatMap((part) => part.rateSources)];
  if (!source || !Number.isFinite(result.outcome.totalReturn + result.outcome.peakValue)) {
    return {
      text: `The amount or the data for ${result.outcome.symbols.join(", ")} gives no usable sum.`,
      failed: false,
    };
  }
  return { ...result, window, sources: [source, ...sources] };
}

/** The same money on the same due days, in the benchmark. */
function mirror({ terms, positions, outcome }: Run, benchmark: Priced, dividends: boolean): Run | Gap {
  const amounts: number[] = [];
  for (const purchases of "shares" in terms.stake ? positions.map(purchasesOf) : []) {
    for (const [nth, { amount }] of purchases.entries()) amounts[nth] = (amounts[nth] ?? 0) + amount;
  }
  const same = amounts.length > 0 ? { ...terms, stake: { amounts }, firstDeposit: undefined } : terms;
  const run = runOf([benchmark], same, { currency: outcome.currency, dividends });
  if (isGap(run)) return { ...run, text: `There is no benchmark. ${run.text}` };
  const { start, beginsLate, stopsEarly } = run.window;
  const short = stopsEarly ?? (daysBetween(terms.start, start) > MAX_CLOSURE_DAYS ? beginsLate : undefined);
  return short
    ? { text: `There is no benchmark: my ${seriesName(short)} do not cover the whole period.`, failed: false }
    : run;
}

function coversMore(a: Window, b: Window): boolean {
  return a.start < b.start || (a.start === b.start && a.end > b.end);
}

function isGap(value: object): value is Gap {
  return "failed" in value;
}

function isPresent<T extends object>(value: T): value is Exclude<T, Gap> {
  return !isGap(value);
}

export function gainOf({ finalValue, invested }: Outcome): number {
  return finalValue - invested;
}

export function historiesOf({ positions }: Backtest): PriceHistory[] {
  return positions.map(({ track }) => track.pricing.history);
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
