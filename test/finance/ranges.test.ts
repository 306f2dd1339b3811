import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { forecasterFor, forecastRange } from "../../src/finance/ranges.js";
import { randomWalk } from "./random-walks.js";

const closes = randomWalk(1500);
const width = ({ low, high }: { low: number; high: number }) => Math.log(high / low);

describe("forecastRange", () => {
  it.each([0.5, 0.8, 0.95])("holds about %f of a random walk's outcomes", (coverage) => {
    const walk = randomWalk(60_000, { growth: 0, seed: 7 });
    const hits = [];
    for (let now = 1000; now + 21 < walk.length; now += 21) {
      const { low, high } = forecastRange(walk.slice(now - 1000, now + 1), 21, coverage);
      hits.push(low <= walk[now + 21] && walk[now + 21] <= high);
    }
    // The walk's returns are normal, and the ranges are shaped for fatter tails.
    expect(Math.abs(hits.filter(Boolean).length / hits.length - coverage)).toBeLessThan(0.07);
  });

  it("is finite, above zero, nested and wider with time, from a day to thirty years", () => {
    const volatilities = fc.double({ min: 0.001, max: 1.5, noNaN: true });
    fc.assert(
      fc.property(volatilities, fc.integer({ min: 1, max: 7560 }), (volatility, days) => {
        const past = randomWalk(300, { volatility });
        const [inner, outer] = [forecastRange(past, days, 0.5), forecastRange(past, days, 0.95)];
        const edges = [0, outer.low, inner.low, inner.high, outer.high, Number.POSITIVE_INFINITY];
        expect(edges.slice(1).every((edge, i) => edge > edges[i])).toBe(true);
        expect(width(forecastRange(past, days + 1, 0.5))).toBeGreaterThan(width(inner));
      }),
    );
  });

  it("widens the next week after a storm far more than the next year", () => {
    const stormy = [...closes, ...randomWalk(20, { volatility: 1, start: closes.at(-1) })];
    const widening = (days: number) =>
      width(forecastRange(stormy, days, 0.8)) / width(forecastRange(closes, days, 0.8));
    expect(widening(5)).toBeGreaterThan(2);
    expect(widening(252)).toBeLessThan(0.75 * widening(5));
  });

  it("carries a cash fund's growth forward, but not a boom", () => {
    const yearlyGrowth = (past: number[]) => {
      const { low, high } = forecastRange(past, 252, 0.5);
      return Math.log(Math.sqrt(low * high) / past[past.length - 1]);
    };
    expect(yearlyGrowth(randomWalk(1500, { growth: 0.03, volatility: 0.003 }))).toBeCloseTo(0.03, 2);
    expect(yearlyGrowth(randomWalk(1500, { growth: 0.8, volatility: 0.6 }))).toBeLessThan(0.09);
  });

  it("expects no change in a price that never moved", () => {
    expect(forecastRange(Array(100).fill(5), 21, 0.95)).toEqual({ low: 5, high: 5 });
  });

  it.each([
    ["too few closes", [1, 2, 3], 21, 0.8, /at least 60 closes; got 3/],
    ["a close of zero", closes.with(4, 0), 21, 0.8, /closes\[4\] is 0/],
    ["a close that is no number", closes.with(9, Number.NaN), 21, 0.8, /closes\[9\] is NaN/],
    ["no horizon", closes, 0, 0.8, /tradingDays/],
    ["a percentage for coverage", closes, 21, 80, /such as 0.8; got 80/],
    ["certainty", closes, 21, 1, /coverage/],
  ])("refuses %s", (_, past, days, coverage, message) => {
    expect(() => forecastRange(past, days, coverage)).toThrow(RangeError);
    expect(() => forecastRange(past, days, coverage)).toThrow(message);
  });
});

describe("forecasterFor", () => {
  it("gives the same ranges as forecastRange", () => {
    expect(forecasterFor(closes)?.(63, 0.8)).toEqual(forecastRange(closes, 63, 0.8));
  });

  it("takes a coin's year to be 365 bars", () => {
    const fund = Array.from({ length: 731 }, (_, day) => 1.05 ** (day / 365));
    expect(forecasterFor(fund, 365)?.(365, 0.01).low).toBeCloseTo(1.05 ** 3, 3);
  });

  it("is undefined for a short history", () => {
    expect(forecasterFor(closes.slice(0, 59))).toBeUndefined();
  });
});
