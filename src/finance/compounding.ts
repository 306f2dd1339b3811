/** Money growing at a stated rate. Payments fall at even steps, and any time after the last full step only earns. */
export interface Growth {
  /** Paid in at the start. */
  start: number;
  payment: number;
  paymentsPerYear: number;
  paidAtStart: boolean;
  /** Nominal and yearly. */
  rate: number;
  /** Infinity for continuous compounding. */
  compoundsPerYear: number;
  years: number;
}

/** Keeps 10 months of monthly payments from counting as 9.999. */
const SLACK = 1e-9;
const RATES_SEARCHED = { low: -0.999999, high: 1000 };
const HALVINGS = 200;

/** What 1 becomes in a year. */
export function yearlyFactor({ rate, compoundsPerYear }: Pick<Growth, "rate" | "compoundsPerYear">): number {
  return Number.isFinite(compoundsPerYear) ? (1 + rate / compoundsPerYear) ** compoundsPerYear : Math.exp(rate);
}

/** The rate from one payment to the next. */
export function ratePerPayment(growth: Growth): number {
  return yearlyFactor(growth) ** (1 / growth.paymentsPerYear) - 1;
}

export function paymentCount({ years, paymentsPerYear, paidAtStart }: Growth): number {
  const steps = years * paymentsPerYear;
  return Math.max(0, paidAtStart ? Math.ceil(steps - SLACK) : Math.floor(steps + SLACK));
}

export function paidIn(growth: Growth): number {
  return growth.start + growth.payment * paymentCount(growth);
}

export function futureValue(growth: Growth): number {
  const { start, payment, paymentsPerYear, paidAtStart, years } = growth;
  const [factor, step, count] = [yearlyFactor(growth), ratePerPayment(growth), paymentCount(growth)];
  if (payment === 0) return start * factor ** years;
  const atLastPayment = payment * (Math.abs(step) < 1e-12 ? count : Math.expm1(count * Math.log1p(step)) / step);
  const lastPaymentYears = (paidAtStart ? count - 1 : count) / paymentsPerYear;
  return start * factor ** years + atLastPayment * factor ** (years - lastPaymentYears);
}

/** Of the payments, and of `due` at the end. */
export function presentValue(growth: Growth, due: number): number {
  return (futureValue({ ...growth, start: 0 }) + due) / yearlyFactor(growth) ** growth.years;
}

/** Zero if the starting sum gets there alone, and undefined if no payment falls in the time. */
export function paymentFor(growth: Growth, goal: number): number | undefined {
  const perUnit = futureValue({ ...growth, start: 0, payment: 1 });
  return perUnit > 0 ? Math.max(0, goal - futureValue({ ...growth, payment: 0 })) / perUnit : undefined;
}

/** With payments, up to the end of the first whole step at which the goal is met. Undefined if it never is. */
export function yearsFor(growth: Growth, goal: number): number | undefined {
  const { start, payment, paymentsPerYear, paidAtStart } = growth;
  if (start >= goal) return 0;
  const step = ratePerPayment(growth);
  const atStepEnd = payment * (paidAtStart ? 1 + step : 1);
  const steps =
    Math.abs(step) < 1e-12
      ? (goal - start) / payment
      : Math.log((goal * step + atStepEnd) / (start * step + atStepEnd)) / Math.log1p(step);
  if (!(steps > 0 && Number.isFinite(steps))) return undefined;
  return (payment > 0 ? Math.ceil(steps - SLACK) : steps) / paymentsPerYear;
}

/** The value rises with the rate, so halving finds it. Undefined if no rate gives the goal. */
export function rateFor(growth: Growth, goal: number): number | undefined {
  const valueAt = (rate: number): number => futureValue({ ...growth, rate });
  let { low, high } = RATES_SEARCHED;
  if (valueAt(low) >= goal || valueAt(high) <= goal) return undefined;
  for (let halvings = 0; halvings < HALVINGS; halvings++) {
    const middle = (low + high) / 2;
    if (valueAt(middle) < goal) low = middle;
    else high = middle;
  }
  return Math.abs(high) < 1e-12 ? 0 : high;
}
