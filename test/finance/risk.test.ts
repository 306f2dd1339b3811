import { describe, expect, it } from "vitest";
import { measureRisk, riskLevel, trailingReturn } from "../../src/finance/risk.js";
import { dailyHistory, randomWalk } from "./random-walks.js";

function compound(returns: number[]) {
  const prices = [100];
  for (const change of returns) prices.push((prices.at(-1) ?? 0) * (1 + change));
  return prices;
}

/** Forty returns with a mean of 0.5%, each 1.5 points from it. */
const zigzag = Array.from({ length: 40 }, (_, i) => (i % 2 ? -0.01 : 0.02));
const zigzagDeviation = 0.015 * Math.sqrt(40 / 39);

describe("measureRisk", () => {
  it.each([
    ["equity", 252],
    ["crypto", 365],
  ] as const)("annualises %s returns over %i bars", (type, bars) => {
    const risk = measureRisk(dailyHistory(compound(zigzag), {}, type));
    expect(risk?.volatility).toBeCloseTo(zigzagDeviation * Math.sqrt(bars), 10);
    expect(risk?.sharpe).toBeCloseTo((0.005 / zigzagDeviation) * Math.sqrt(bars), 10);
  });

  it("finds the worst fall from a peak, within the past year only", () => {
    const closes = [1000, ...Array(362).fill(100), 200, 150, 120, 190];
    expect(measureRisk(dailyHistory(closes))?.maxDrawdown).toBeCloseTo(-0.4);
  });

  it("does not count a dividend as a fall", () => {
    const history = dailyHistory([...Array(20).fill(100), ...Array(20).fill(90)], { adjClose: Array(40).fill(90) });
    expect(measureRisk(history)).toEqual({ volatility: 0, sharpe: 0, maxDrawdown: 0 });
  });

  it("gives a beta of 2 to what moves twice as far as the benchmark", () => {
    const doubled = dailyHistory(compound(zigzag.map((change) => 2 * change)));
    expect(measureRisk(doubled, dailyHistory(compound(zigzag)))?.beta).toBeCloseTo(2, 10);
  });

  it("compares only the days on which both traded", () => {
    const coin = dailyHistory(randomWalk(200));
    const isOpen = (_: unknown, i: number) => i % 7 < 5;
    const market = dailyHistory(coin.close.filter(isOpen), { dates: coin.dates.filter(isOpen) });
    expect(measureRisk(coin, market)?.beta).toBeCloseTo(1, 10);
  });

  it("leaves beta out when the benchmark is too short or never moves", () => {
    const history = dailyHistory(randomWalk(100));
    expect(measureRisk(history, dailyHistory(randomWalk(10)))).not.toHaveProperty("beta");
    expect(measureRisk(history, dailyHistory(Array(100).fill(5)))).not.toHaveProperty("beta");
  });

  it("says nothing of under a month of prices", () => {
    expect(measureRisk(dailyHistory(randomWalk(20)))).toBeUndefined();
  });
});

describe("riskLevel", () => {
  it.each([
    [0.12, -0.1, "Low"],
    [0.25, -0.1, "Moderate"],
    [0.25, -0.4, "High"],
    [0.7, -0.3, "Very high"],
  ])("calls volatility %f with a fall of %f %s", (volatility, maxDrawdown, level) => {
    expect(riskLevel({ volatility, maxDrawdown, sharpe: 0 })).toBe(level);
  });
});

describe("trailingReturn", () => {
  const history = dailyHistory([1, 1, 1], {
    dates: ["2025-03-28", "2025-03-31", "2025-06-30"],
    adjClose: [80, 90, 100],
  });

  it("starts from the last adjusted close on or before the day", () => {
    expect(trailingReturn(history, 3)).toBeCloseTo(0.25);
  });

  it("is undefined when the history starts later", () => {
    expect(trailingReturn(history, 12)).toBeUndefined();
  });
});
