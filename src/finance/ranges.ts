import type { Range } from "../domain/results.js";
import { deviationsFor, fitPriceModel, MIN_CLOSES, varianceOfMoves } from "./price-model.js";

type Bounds = Pick<Range, "low" | "high">;

/** `tradingDays` counts the instrument's own bars, so a coin's year is 365. */
type Forecaster = (tradingDays: number, coverage: number) => Bounds;

/**
 * The range expected to hold the price `tradingDays` bars after the last of `closes`, with probability `coverage`.
 *
 * @param closes At least 60 daily closes, oldest first, adjusted for splits.
 * @param coverage A fraction, such as 0.8.
 * @throws RangeError when an argument is out of range.
 */
export function forecastRange(closes: readonly number[], tradingDays: number, coverage: number): Bounds {
  const forecast = forecasterFor(closes);
  if (!forecast) throw new RangeError(`A range needs at least ${MIN_CLOSES} closes; got ${closes.length}.`);
  return forecast(tradingDays, coverage);
}

/** Fits once, for many ranges. Undefined when the history is too short. */
export function forecasterFor(closes: readonly number[], periodsPerYear = 252): Forecaster | undefined {
  const bad = closes.findIndex((close) => !isPositive(close));
  if (bad >= 0) throw new RangeError(`Every close must be a positive number; closes[${bad}] is ${closes[bad]}.`);
  const price = closes.at(-1);
  if (price === undefined || closes.length < MIN_CLOSES) return undefined;
  const model = fitPriceModel(closes, periodsPerYear);

  return (tradingDays, coverage) => {
    if (!isPositive(tradingDays)) throw new RangeError(`tradingDays must be a positive number; got ${tradingDays}.`);
    if (!(isPositive(coverage) && coverage < 1)) {
      throw new RangeError(`coverage must be a fraction between 0 and 1, such as 0.8; got ${coverage}.`);
    }
    const years = tradingDays / periodsPerYear;
    const middle = model.growth * years;
    const reach =
      deviationsFor(coverage, years) * Math.sqrt(varianceOfMoves(model, years) + model.growthVariance * years ** 2);
    return { low: price * Math.exp(middle - reach), high: price * Math.exp(middle + reach) };
  };
}

function isPositive(value: number): boolean {
  return Number.isFinite(value) && value > 0;
}
