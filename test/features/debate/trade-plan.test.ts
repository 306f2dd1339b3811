import { expect, it } from "vitest";
import { describePlan, fitsRating, soundPlan } from "../../../src/features/debate/trade-plan.js";

const LONG = { entry: 100, stop: 92, target: 115, size: 0.05 };
const SHORT = { entry: 100, stop: 108, target: 85, size: 0.05 };

it("keeps a plan that is near the price and in order, either way round", () => {
  expect([soundPlan(LONG, 101), soundPlan(SHORT, 101)]).toEqual([LONG, SHORT]);
  expect(describePlan(LONG, "GBP")).toBe("entry £100.00 · stop £92.00 · target £115.00 · size 5.0% of a portfolio");
});

it.each([
  ["an entry far from the price", { entry: 130, target: 140 }],
  ["a target far from the price", { target: 999 }],
  ["a stop on the target's side", { stop: 105 }],
  ["a stop at the entry", { stop: 100 }],
  ["a zero for no stop", { stop: 0 }],
  ["a missing level", { target: null }],
])("drops a plan with %s", (_, changes) => {
  expect(soundPlan({ ...LONG, ...changes }, 101)).toBeUndefined();
});

it.each([4, 0.3, 0, null])("keeps the levels but not a size of %s", (size) => {
  expect(soundPlan({ ...LONG, size }, 101)).toEqual({ ...LONG, size: undefined });
});

it("fits a plan only to the ratings that face its way", () => {
  const ratingsFor = (plan) =>
    ["BUY", "OVERWEIGHT", "HOLD", "UNDERWEIGHT", "SELL"].filter((rating) => fitsRating(plan, rating));
  expect(ratingsFor(LONG)).toEqual(["BUY", "OVERWEIGHT"]);
  expect(ratingsFor(SHORT)).toEqual(["UNDERWEIGHT", "SELL"]);
});
