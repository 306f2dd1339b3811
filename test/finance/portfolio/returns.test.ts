import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addDays } from "../../../src/domain/dates.js";
import { growthOf, xirr } from "../../../src/finance/portfolio/returns.js";

const flowsOf = (amounts) => Object.entries(amounts).map(([date, amount]) => ({ date, amount }));
const day = (value, flows = {}) => ({ date: "", value, paidIn: 0, takenOut: 0, transferred: 0, ...flows });
const LATER = { "2022-01-14": -84, "2022-09-30": -67, "2023-06-12": 426.82 };

describe("the money-weighted return", () => {
  // The first is the example for Excel's XIRR, and the rest are from Portfolio Performance's manual and tests.
  it.for([
    [
      { "2008-01-01": -1e4, "2008-03-01": 2750, "2008-10-30": 4250, "2009-02-15": 3250, "2009-04-01": 2750 },
      0.373362535,
      8,
    ],
    [{ "2021-01-15": -155, ...LATER }, 0.2028, 4],
    [{ "2021-06-12": -177.94, ...LATER }, 0.1763, 4],
    [{ "2021-01-15": -153, "2022-01-14": -83, "2022-12-15": 30, "2023-04-12": 107, "2023-06-12": 190.06 }, 0.18, 4],
    [{ "2019-05-24": -1560.94, "2020-01-13": -1160, "2020-06-29": 42.8 }, -0.999251643, 6],
  ])("reproduces published example %#", ([amounts, published, digits]) => {
    expect(xirr(flowsOf(amounts))).toBeCloseTo(published, digits);
  });

  it("finds the rate at which any payments grew", () => {
    const payments = fc.array(
      fc.record({ wait: fc.integer({ min: 1, max: 900 }), paid: fc.integer({ min: 1, max: 1e6 }) }),
      { minLength: 1 },
    );
    fc.assert(
      fc.property(payments, fc.double({ min: -0.9, max: 3, noNaN: true }), (each, rate) => {
        let [date, value] = ["2000-01-01", 0];
        const flows = each.map(({ wait, paid }) => {
          const flow = { date, amount: -paid };
          [date, value] = [addDays(date, wait), (value + paid) * (1 + rate) ** (wait / 365)];
          return flow;
        });
        expect(xirr([...flows, { date, amount: value }])).toBeCloseTo(rate, 6);
      }),
    );
  });

  it("is not given for one day's flows, or for flows that all go one way", () => {
    expect(xirr(flowsOf({ "2024-01-01": -5 }))).toBeUndefined();
    expect(xirr(flowsOf({ "2024-01-01": -5, "2025-01-01": -5 }))).toBeUndefined();
  });
});

describe("the time-weighted return", () => {
  it("reproduces Portfolio Performance's example", () => {
    const days = [
      day(177.94, { transferred: 177.94 }),
      day(160.26),
      day(264.57, { paidIn: 84 }),
      day(426.82, { paidIn: 67 }),
    ];
    expect(growthOf(days).at(-1) - 1).toBeCloseTo(0.2558, 4);
  });

  it("survives taking everything out", () => {
    expect(growthOf([day(1000, { paidIn: 1000 }), day(0, { takenOut: 1100 }), day(0)]).at(-1)).toBeCloseTo(1.1);
  });
});
