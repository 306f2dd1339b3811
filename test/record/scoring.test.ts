import { expect, it } from "vitest";
import { wasRight } from "../../src/record/call.js";
import { horizonOf, scoreCall } from "../../src/record/scoring.js";
import { closesOn, everyDay, pricesOf, weekdays } from "../support/made-up-prices.js";

const DAYS = weekdays("2026-01-01", "2026-03-31");
const [FRIDAY, ENTRY, EXIT] = ["2026-01-09", "2026-01-12", "2026-02-10"];

/** Flat, but for a jump on the entry day, which must not count, and a step to `exit` on the exit day. */
const pathOf = (symbol, exit, { days = DAYS, ...changes } = {}) =>
  pricesOf(
    symbol,
    closesOn(days, (_, day) => (day < ENTRY ? 50 : day < EXIT ? 100 : day === EXIT ? exit : 999)),
    changes,
  );
const SPY = pathOf("SPY", 125);
const scoreOf = (own, lastClosedDay = "2026-03-31", benchmark = SPY) =>
  scoreCall({ symbol: own.instrument.symbol, madeOn: FRIDAY }, own, benchmark, lastClosedDay);

it("runs from the first close after the call, for 21 trading days", () => {
  expect(scoreOf(pathOf("ACME", 150))).toEqual({
    entryDate: ENTRY,
    exitDate: EXIT,
    return: 0.5,
    benchmarkReturn: 0.25,
  });
});

it("counts dividends", () => {
  expect(scoreOf(pathOf("ACME", 100, { adjClose: pathOf("ACME", 150).close })).return).toBe(0.5);
});

it("scores the market against zero", () => {
  expect(scoreOf(pathOf("VOO", 125))).toMatchObject({ return: 0.25, benchmarkReturn: 0 });
});

it("holds a coin to the stock market's calendar", () => {
  const instrument = { symbol: "COIN-USD", name: "Coin", type: "crypto" };
  const coin = pathOf("COIN-USD", 150, { days: everyDay("2026-01-01", "2026-03-31"), instrument });
  expect(scoreOf(coin)).toMatchObject({ entryDate: ENTRY, exitDate: EXIT });
});

it("gives no score before the last close is final, or from prices that cannot be trusted", () => {
  const own = pathOf("ACME", 150);
  expect(scoreOf(own, "2026-02-09")).toBeUndefined();
  expect(scoreOf(own, EXIT, pathOf("SPY", 125, { days: DAYS.filter((day) => day < EXIT) }))).toBeUndefined();
  expect(scoreOf({ ...own, adjustment: "none" })).toBeUndefined();
});

it.each([
  ["bullish", -0.02, -0.05, true],
  ["bullish", 0.02, 0.05, false],
  ["bearish", 0.02, 0.05, true],
  ["bearish", 0.05, 0.05, false],
  ["neutral", 0.1, 0, undefined],
])("judges %s on %d against %d as %s", (view, own, benchmarkReturn, right) => {
  expect(wasRight({ view, score: { return: own, benchmarkReturn } })).toBe(right);
});

it("says which calls are measured against the market", () => {
  expect([["KO"], ["SPY"], ["SPY", "KO"]].map(horizonOf)).toEqual([
    "for the next month, against the S&P 500",
    "for the next month",
    "for the next month, with KO judged against the S&P 500",
  ]);
});
