import { addDays } from "../src/domain/dates.js";
import type { PriceHistory } from "../src/domain/market.js";
import type { TradingRule } from "../src/domain/what-if-rules.js";
import { type Backtest, backtest, heldTerms } from "../src/finance/what-if/backtest.js";
import { luckOf } from "../src/finance/what-if/luck.js";
import { pacingOf } from "../src/finance/what-if/pacing.js";
import { trialsOf } from "../src/finance/what-if/rule-luck.js";
import { Track } from "../src/finance/what-if/track.js";
import type { Terms } from "../src/finance/what-if/trading.js";

const INSTRUMENTS = 10;
const ROUNDS = 5;
const FIRST_MONDAY = "1981-01-05";
const WEEKS = 45 * 52;
const TERMS: Terms = { start: "1995-11-06", end: "2025-11-06", stake: { amount: 100 }, every: "week" };
const RULES: TradingRule[] = [
  { kind: "stop", fall: 0.6, trailing: true },
  { kind: "dip", fall: 0.03 },
  { kind: "average", days: 20 },
  { kind: "crossover", fastDays: 50, slowDays: 200 },
  { kind: "rsi", buyBelow: 45, sellAbove: 55 },
];

/**
 * Times 30 years of weekly purchases in ten instruments, from raw histories to results. It includes "was it luck",
 * which reruns the plan from 178 earlier months. The figure is the median round of the slower of two forms: ten
 * holdings compared, and one mix rebalanced every quarter.
 */
export function measureEngine(): { ms: number } {
  const dates = tradingDays();
  const histories = Array.from({ length: INSTRUMENTS }, (_, seed) => historyOf(dates, seed));
  const compared = (): void => {
    for (const history of histories) work([history], TERMS);
  };
  const mixed = (): void => work(histories, { ...TERMS, rebalance: "quarter" });
  return { ms: Math.max(medianMs(compared), medianMs(mixed)) };
}

/**
 * Times each trading rule over 30 years, from the raw history to its result and buy-and-hold's, and gives the slowest
 * rule's median round. The luck test can pause after each trial, so its longest trial is how long it blocks.
 */
export function measureRules(): { ms: number; longestTrialMs: number } {
  const history = historyOf(tradingDays(), 0);
  const run = (rule: TradingRule): Backtest => {
    const parts = [
      { track: new Track({ history, exchanges: [], dividends: true }, FIRST_MONDAY, TERMS.end), weight: 1 },
    ];
    const result = backtest(parts, { ...TERMS, every: undefined, rule }, "USD");
    backtest(parts, heldTerms(result.terms, result.positions), "USD");
    return result;
  };
  const ms = Math.max(...RULES.map((rule) => medianMs(() => run(rule))));
  let longestTrialMs = 0;
  for (const result of RULES.map(run)) {
    let began = performance.now();
    for (const _ of trialsOf(result)) {
      longestTrialMs = Math.max(longestTrialMs, performance.now() - began);
      began = performance.now();
    }
  }
  return { ms, longestTrialMs };
}

function tradingDays(): string[] {
  return Array.from({ length: 5 * WEEKS }, (_, i) => addDays(FIRST_MONDAY, 7 * Math.floor(i / 5) + (i % 5)));
}

function work(histories: PriceHistory[], terms: Terms): void {
  const parts = histories.map((history) => ({
    track: new Track({ history, exchanges: [], dividends: true }, FIRST_MONDAY, terms.end),
    weight: 1 / histories.length,
  }));
  const result = backtest(parts, terms, "USD");
  if (!luckOf(result) || !pacingOf(result)) throw new Error("The benchmark's histories are too short for its plan");
}

function medianMs(run: () => void): number {
  const times = Array.from({ length: ROUNDS }, () => {
    const began = performance.now();
    run();
    return performance.now() - began;
  });
  return times.sort((a, b) => a - b)[ROUNDS >> 1] ?? Number.NaN;
}

/** Made-up prices that drift upwards in waves. */
function historyOf(dates: string[], seed: number): PriceHistory {
  const close = dates.map(
    (_, i) => 20 * Math.exp(i / 3000 + 0.3 * Math.sin(i / (90 + 17 * seed)) + 0.02 * Math.sin(i)),
  );
  const instrument = { symbol: `S${seed}`, name: `Stock ${seed}`, type: "equity" } as const;
  return {
    instrument,
    currency: "USD",
    adjustment: "total",
    dates,
    close,
    adjClose: close,
    high: close,
    low: close,
    splits: [],
    notes: [],
  };
}
