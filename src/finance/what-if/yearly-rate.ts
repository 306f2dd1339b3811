import { DAYS_IN_YEAR, type Day } from "./calendar.js";

const MAX_STEPS = 100;
const TOLERANCE = 1e-12;

interface Flow {
  day: Day;
  amount: number;
}

/**
 * The money-weighted yearly rate: the one at which the money paid in and the money got back are worth the same, as a
 * spreadsheet's XIRR finds it. The last receipt is the final value. Absent under a year, where it would mislead.
 */
export function yearlyRate(payments: Flow[], receipts: Flow[]): number | undefined {
  const end = receipts.findLast(({ amount }) => amount > 0)?.day ?? Number.NaN;
  if (!payments.some(({ day }) => end - day >= 365)) return undefined;
  // With one payment or one receipt, the log of their ratio rises with the rate and bends one way only, so Newton's
  // method cannot go astray.
  let rate = 0;
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const [paid, received] = [grownTo(end, payments, rate), grownTo(end, receipts, rate)];
    const step = Math.log(paid.value / received.value) / (paid.meanYears - received.meanYears);
    rate -= step;
    if (Math.abs(step) < TOLERANCE) return Math.expm1(rate);
  }
  return undefined;
}

/** What flows are worth on `end` at a continuous rate, and their mean age weighted by that worth. */
function grownTo(end: Day, flows: Flow[], rate: number): { value: number; meanYears: number } {
  let [value, weightedYears] = [0, 0];
  for (const { day, amount } of flows) {
    if (amount === 0) continue;
    const years = (end - day) / DAYS_IN_YEAR;
    const grown = amount * Math.exp(rate * years);
    value += grown;
    weightedYears += grown * years;
  }
  return { value, meanYears: weightedYears / value };
}
