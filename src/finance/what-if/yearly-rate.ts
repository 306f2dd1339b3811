import type { Day } from "./calendar.js";

const DAYS_IN_YEAR = 365.25;
const MAX_STEPS = 100;
const TOLERANCE = 1e-12;

/**
 * The money-weighted yearly rate: the one at which every payment would have grown to `finalValue` by `end`, as a
 * spreadsheet's XIRR finds it. Absent under a year, where it would mislead.
 */
export function yearlyRate(payments: { day: Day; amount: number }[], finalValue: number, end: Day): number | undefined {
  if (!payments.some(({ day }) => end - day >= 365)) return undefined;
  // The log of the grown sum is convex and rising in the continuous rate, so Newton's method cannot go astray.
  let rate = 0;
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    let [grown, slope] = [0, 0];
    for (const { day, amount } of payments) {
      const years = (end - day) / DAYS_IN_YEAR;
      const value = amount * Math.exp(rate * years);
      grown += value;
      slope += value * years;
    }
    const step = (Math.log(grown / finalValue) * grown) / slope;
    rate -= step;
    if (Math.abs(step) < TOLERANCE) return Math.expm1(rate);
  }
  return undefined;
}
