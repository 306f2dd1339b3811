import { expect, it } from "vitest";
import { savingsChart } from "../../src/answer/savings-chart.js";
import { projectSavings } from "../../src/finance/savings.js";
import { randomWalk } from "../finance/random-walks.js";

const about = { title: "Saving", currency: "USD" };
const plan = { closes: randomWalk(2000), periodsPerYear: 252, amount: 100, from: "2026-06-23", until: "2036-06-23" };

it.each([undefined, "month" as const])("ends at the horizon, on the figures of the projection (every: %s)", (every) => {
  const { lines, fan } = savingsChart({ ...plan, every }, about);
  const { median, paidIn, low, high } = projectSavings({ ...plan, every });
  const ends = [...lines.map(({ values }) => values), fan.bands[0].low, fan.bands[0].high].map((values) =>
    values.at(-1),
  );
  expect(ends).toEqual([median, paidIn, low, high]);
  expect(fan.dates.at(-1)).toBe(plan.until);
  expect(fan.dates).toEqual([...new Set(fan.dates)].sort());
});

it("is absent when the history is too short to project", () => {
  expect(savingsChart({ ...plan, closes: [1, 2] }, about)).toBeUndefined();
});
