import { expect, it } from "vitest";
import { periodChart } from "../../src/answer/price-chart.js";
import { pricesOf } from "../support/made-up-prices.js";

const acme = pricesOf("ACME", {
  "2023-12-28": 9,
  "2023-12-29": 10,
  "2024-03-01": 30,
  "2024-12-31": 20,
  "2025-01-02": 99,
});
const period = { start: "2023-12-31", end: "2024-12-31" };

it("charts a period from the close before it, with its high and low", () => {
  expect(periodChart([acme], period)).toMatchObject({
    subtitle: "Price, 29 Dec 2023 to 31 Dec 2024",
    lines: [{ values: [10, 30, 20] }],
    points: [
      { label: "High", date: "2024-03-01", value: 30 },
      { label: "Low", date: "2023-12-29", value: 10 },
    ],
  });
});

it("starts every line of a comparison from 100, on the first day that all have", () => {
  const { lines } = periodChart([acme, pricesOf("NEW", { "2024-03-01": 4, "2024-12-31": 5 })], period);
  expect(lines.map(({ values }) => values.map(Math.round))).toEqual([
    [100, 67],
    [100, 125],
  ]);
});
