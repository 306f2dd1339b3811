import { addDays, addPeriods, daysBetween, type IsoDate, type Period } from "../domain/dates.js";
import { deviationsFor, fitPriceModel, MIN_CLOSES, type PriceModel, varianceOfMoves } from "./price-model.js";

const COVERAGE = 0.8;
const DAYS_PER_YEAR = 365.25;
const PATH_POINTS = 40;

export interface SavingsPlan {
  /** Adjusted closes, oldest first. */
  closes: readonly number[];
  periodsPerYear: number;
  amount: number;
  /** Absent for one sum. Payments start on `from` and stop before `until`. */
  every?: Period;
  from: IsoDate;
  until: IsoDate;
}

export interface SavingsProjection {
  paidIn: number;
  low: number;
  median: number;
  high: number;
  coverage: number;
  /** The assumptions, as yearly fractions. Growth is the middle outcome's, before inflation. */
  yearlyGrowth: number;
  volatility: number;
}

/** What a plan may be worth at its end. Undefined when the history is too short or the plan has no time to run. */
export function projectSavings(plan: SavingsPlan): SavingsProjection | undefined {
  if (plan.closes.length < MIN_CLOSES || plan.until <= plan.from) return undefined;
  return projectWith(fitPriceModel(plan.closes, plan.periodsPerYear), plan);
}

/** The same projection at dates spread from the plan's first day to its last. Empty where there is no projection. */
export function projectSavingsPath(plan: SavingsPlan): (SavingsProjection & { date: IsoDate })[] {
  if (plan.closes.length < MIN_CLOSES || plan.until <= plan.from) return [];
  const model = fitPriceModel(plan.closes, plan.periodsPerYear);
  // Just before a payment each time, so that the steps are even.
  const dates = plan.every ? paymentDates(plan).slice(1) : daysWithin(plan);
  const stride = Math.ceil(dates.length / PATH_POINTS);
  const stops = [...dates.filter((_, nth) => (nth + 1) % stride === 0), plan.until];
  return stops.map((date) => ({ date, ...projectWith(model, { ...plan, until: date }) }));
}

function daysWithin({ from, until }: SavingsPlan): IsoDate[] {
  const days = daysBetween(from, until);
  const offsets = new Set(Array.from({ length: PATH_POINTS }, (_, nth) => Math.floor((nth * days) / PATH_POINTS)));
  return [...offsets].slice(1).map((offset) => addDays(from, offset));
}

function projectWith(model: PriceModel, plan: SavingsPlan): SavingsProjection {
  const yearsHeld = paymentDates(plan).map((date) => daysBetween(date, plan.until) / DAYS_PER_YEAR);
  const payments = projectPayments(model, yearsHeld);
  const reach = deviationsFor(COVERAGE, yearsHeld[0] ?? 0);
  const valueAt = (deviations: number): number =>
    plan.amount * sum(payments.map(({ middle, spread }) => Math.exp(middle + spread * deviations)));
  return {
    paidIn: plan.amount * payments.length,
    low: valueAt(-reach),
    median: valueAt(0),
    high: valueAt(reach),
    coverage: COVERAGE,
    yearlyGrowth: Math.expm1(model.growth),
    volatility: Math.sqrt(model.usualVariance),
  };
}

function paymentDates({ every, from, until }: SavingsPlan): IsoDate[] {
  if (!every) return [from];
  const dates: IsoDate[] = [];
  for (let date = from; date < until; date = addPeriods(from, every, dates.length)) dates.push(date);
  return dates;
}

/**
 * Each payment's log growth, given the one factor that best explains the pot. All then rise and fall together, so the
 * pot's quantile is the sum of theirs and nothing is simulated. This is the comonotonic lower bound for a sum of
 * lognormals; for one payment it is exact.
 */
function projectPayments(model: PriceModel, yearsHeld: readonly number[]): { middle: number; spread: number }[] {
  const term = yearsHeld[0] ?? 0;
  const payments = yearsHeld.map((years) => ({
    years,
    weight: Math.exp(model.growth * years),
    moves: varianceOfMoves(model, term) - varianceOfMoves(model, term - years),
  }));
  const weightedYears = sum(payments.map(({ weight, years }) => weight * years));

  // Two payments share the moves of the later one, and any error in the growth rate.
  let earlierWeight = 0;
  let laterMoves = sum(payments.map(({ weight, moves }) => weight * moves));
  const linked = payments.map((payment) => {
    const { years, weight, moves } = payment;
    const covariance = earlierWeight * moves + laterMoves + model.growthVariance * years * weightedYears;
    earlierWeight += weight;
    laterMoves -= weight * moves;
    return { ...payment, covariance };
  });

  const factorDeviation = Math.sqrt(sum(linked.map(({ weight, covariance }) => weight * covariance)));
  return linked.map(({ years, moves, covariance }) => {
    const spread = factorDeviation > 0 ? covariance / factorDeviation : 0;
    const unexplained = moves + model.growthVariance * years ** 2 - spread ** 2;
    return { middle: model.growth * years + unexplained / 2, spread };
  });
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
