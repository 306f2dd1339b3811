import { probit } from "simple-statistics";

/** Three months of closes. A shorter history is mostly a listing's first excitement. */
export const MIN_CLOSES = 60;

/** Usual volatility is measured over this long. */
const USUAL_YEARS = 5;
/** Recent volatility weighs each day this much against the next: RiskMetrics' value. */
const RECENT_DECAY = 0.94;
/** Tomorrow's variance is this much recent and the rest usual. The recent share then fades with this time constant. */
const RECENT_SHARE = 0.6;
const FADE_YEARS = 0.25;

/** What is believed of yearly log growth before seeing an instrument's own past: about that of shares in general. */
const PRIOR_GROWTH = 0.06;
const PRIOR_GROWTH_DEVIATION = 0.03;

/** A few wild days inflate a measured variance, so that ranges taken straight from it cover a little too much. */
const CALIBRATION = 0.97;
/** The horizon at which the shape of returns is half way to normal. */
const HALF_NORMAL_YEARS = 0.5;

/** A random walk of the log price. Every figure is yearly. */
export interface PriceModel {
  growth: number;
  /** How unsure `growth` is. It hardly matters over months, and matters as much as volatility over decades. */
  growthVariance: number;
  recentVariance: number;
  usualVariance: number;
}

/** `closes` are positive, oldest first, and at least `MIN_CLOSES` long. */
export function fitPriceModel(closes: readonly number[], periodsPerYear: number): PriceModel {
  const window = closes.slice(-USUAL_YEARS * periodsPerYear - 1);
  let [total, recentTotal, recentWeight] = [0, 0, 0];
  for (let i = 1; i < window.length; i++) {
    const square = Math.log((window[i] ?? 1) / (window[i - 1] ?? 1)) ** 2;
    total += square;
    recentTotal = RECENT_DECAY * recentTotal + square;
    recentWeight = RECENT_DECAY * recentWeight + 1;
  }
  const usualVariance = (periodsPerYear * total) / (window.length - 1);

  // A past return counts for as much as it is precise: nearly all for a cash fund, next to nothing for a coin.
  const years = (closes.length - 1) / periodsPerYear;
  const pastGrowth = Math.log((closes.at(-1) ?? 1) / (closes[0] ?? 1)) / years;
  const priorVariance = PRIOR_GROWTH_DEVIATION ** 2;
  const trust = priorVariance / (priorVariance + usualVariance / years);
  return {
    growth: trust * pastGrowth + (1 - trust) * PRIOR_GROWTH,
    growthVariance: (1 - trust) * priorVariance,
    recentVariance: (periodsPerYear * recentTotal) / recentWeight,
    usualVariance,
  };
}

/** The variance that daily moves add to the log price over the next `years`. */
export function varianceOfMoves({ recentVariance, usualVariance }: PriceModel, years: number): number {
  const recentYears = RECENT_SHARE * FADE_YEARS * -Math.expm1(-years / FADE_YEARS);
  return recentVariance * recentYears + usualVariance * (years - recentYears);
}

/**
 * How many standard deviations either side of the middle hold `coverage` of outcomes. Over days the shape is logistic:
 * like real returns, it has a narrower middle and fatter tails than the normal. Over years it becomes normal.
 */
export function deviationsFor(coverage: number, years: number): number {
  const logistic = (Math.sqrt(3) / Math.PI) * Math.log((1 + coverage) / (1 - coverage));
  const normalShare = years / (years + HALF_NORMAL_YEARS);
  return CALIBRATION * (normalShare * probit((1 + coverage) / 2) + (1 - normalShare) * logistic);
}
