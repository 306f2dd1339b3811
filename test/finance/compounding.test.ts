import fc from "fast-check";
import { expect, it } from "vitest";
import { futureValue, paymentFor, presentValue, rateFor, yearsFor } from "../../src/finance/compounding.js";

const lump = {
  start: 1000,
  payment: 0,
  paymentsPerYear: 1,
  paidAtStart: false,
  rate: 0.07,
  compoundsPerYear: 1,
  years: 10,
};
const monthly = { ...lump, start: 0, payment: 300, paymentsPerYear: 12, compoundsPerYear: 12, rate: 0.08, years: 25 };

const anyGrowth = fc.record({
  start: fc.integer({ min: 0, max: 1e5 }),
  payment: fc.integer({ min: 1, max: 5000 }),
  paymentsPerYear: fc.constantFrom(1, 4, 12, 52),
  paidAtStart: fc.boolean(),
  rate: fc.integer({ min: 0, max: 200 }).map((permille) => permille / 1000),
  compoundsPerYear: fc.constantFrom(1, 2, 12, 365),
  years: fc.integer({ min: 2, max: 40 }),
});

it.each([
  [lump, 1967.15],
  [{ ...lump, compoundsPerYear: 12 }, 2009.66],
  [{ ...lump, compoundsPerYear: Number.POSITIVE_INFINITY }, 2013.75],
  [monthly, 285_307.92],
  [{ ...monthly, paidAtStart: true }, 287_209.97],
  [{ ...monthly, rate: 0 }, 90_000],
])("grows %j to %d", (growth, value) => expect(futureValue(growth)).toBeCloseTo(value, 2));

it("equals each payment grown by itself, also when the time ends between two", () => {
  fc.assert(
    fc.property(anyGrowth, fc.constantFrom(0, 0.3), (whole, extra) => {
      const growth = { ...whole, years: whole.years + extra };
      const { start, payment, paymentsPerYear, paidAtStart, rate, compoundsPerYear, years } = growth;
      const grown = (sum, from) => sum * (1 + rate / compoundsPerYear) ** (compoundsPerYear * (years - from));
      let total = grown(start, 0);
      for (let nth = paidAtStart ? 0 : 1; nth < years * paymentsPerYear + (paidAtStart ? 0 : 1e-9); nth++) {
        total += grown(payment, nth / paymentsPerYear);
      }
      expect(futureValue(growth) / total).toBeCloseTo(1, 9);
    }),
  );
});

it("finds again the payment, the time and the rate that gave a value", () => {
  fc.assert(
    fc.property(anyGrowth, (growth) => {
      const goal = futureValue(growth);
      expect(paymentFor(growth, goal) / growth.payment).toBeCloseTo(1, 6);
      expect(yearsFor(growth, goal * (1 - 1e-9))).toBeCloseTo(growth.years, 9);
      expect(rateFor(growth, goal)).toBeCloseTo(growth.rate, 7);
    }),
  );
});

it("discounts a sum and a stream of payments", () => {
  expect(presentValue({ ...lump, rate: 0.04, years: 5 }, 20_000)).toBeCloseTo(16_438.54, 2);
  expect(presentValue({ ...lump, payment: 100, rate: 0.05, years: 3 }, 0)).toBeCloseTo(272.32, 2);
});

it("has no answer for a goal that is out of reach", () => {
  expect(yearsFor({ ...lump, rate: 0 }, 2000)).toBeUndefined();
  expect(yearsFor({ ...lump, rate: -0.1 }, 2000)).toBeUndefined();
  expect(yearsFor({ ...monthly, rate: -0.5 }, 1e6)).toBeUndefined();
  expect(rateFor(monthly, 100)).toBeUndefined();
  expect(paymentFor({ ...lump, years: 0.5 }, 5000)).toBeUndefined();
});
