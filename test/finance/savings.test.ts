import { cumulativeStdNormalProbability, quantile } from "simple-statistics";
import { describe, expect, it } from "vitest";
import { deviationsFor, fitPriceModel, varianceOfMoves } from "../../src/finance/price-model.js";
import { forecastRange } from "../../src/finance/ranges.js";
import { projectSavings } from "../../src/finance/savings.js";
import { normalDraws, randomWalk } from "./random-walks.js";

const plan = { closes: randomWalk(2000), periodsPerYear: 252, amount: 100, from: "2024-01-31", until: "2044-01-31" };

function simulateMonthly(closes: number[], months: number) {
  const model = fitPriceModel(closes, 252);
  const draw = normalDraws(3);
  const deviations = Array.from({ length: months }, (_, month) =>
    Math.sqrt(varianceOfMoves(model, (month + 1) / 12) - varianceOfMoves(model, month / 12)),
  );
  return Array.from({ length: 10_000 }, () => {
    const growth = model.growth + Math.sqrt(model.growthVariance) * draw();
    return deviations.reduce((pot, deviation) => (pot + 100) * Math.exp(growth / 12 + deviation * draw()), 0);
  });
}

describe("projectSavings", () => {
  it.each([
    [undefined, 100],
    ["year", 2000],
    ["month", 24_000],
    ["week", 104_400],
  ] as const)("counts what is paid in every %s, with no payment on the last day", (every, paidIn) => {
    expect(projectSavings({ ...plan, every })?.paidIn).toBe(paidIn);
  });

  it("gives one sum the price's own range", () => {
    const shares = 100 / plan.closes[1999];
    const { low, high } = forecastRange(plan.closes, 20 * 252, 0.8);
    expect(projectSavings(plan)).toMatchObject({
      coverage: 0.8,
      low: expect.closeTo(shares * low, 6),
      high: expect.closeTo(shares * high, 6),
    });
  });

  it.each([
    [0.17, 0.03],
    [0.35, 0.06],
    [0.6, 0.15],
  ])("at volatility %f is within %f of a simulation of twenty years' monthly saving", (volatility, tolerance) => {
    const closes = randomWalk(2000, { volatility });
    const { low = 0, median = 0, high = 0 } = projectSavings({ ...plan, closes, every: "month" }) ?? {};
    const tail = cumulativeStdNormalProbability(-deviationsFor(0.8, 20));
    const simulated = quantile(simulateMonthly(closes, 240), [tail, 0.5, 1 - tail]);
    for (const [i, value] of [low, median, high].entries()) {
      expect(Math.abs(value / simulated[i] - 1)).toBeLessThan(tolerance);
    }
  });

  it("returns what was paid in when the price never moves", () => {
    const projection = projectSavings({ ...plan, closes: Array(100).fill(1), every: "year" });
    expect(projection).toMatchObject({ low: 2000, median: 2000, high: 2000, yearlyGrowth: 0, volatility: 0 });
  });

  it("is undefined with a short history or no time to run", () => {
    expect(projectSavings({ ...plan, closes: [1, 2, 3] })).toBeUndefined();
    expect(projectSavings({ ...plan, until: plan.from })).toBeUndefined();
  });
});
