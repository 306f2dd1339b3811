import fc from "fast-check";
import { expect, it } from "vitest";
import { readChart } from "../../../src/vendors/yahoo/prices.js";

const DAY_S = 86_400;
const MONDAY = Date.parse("2026-01-05T08:00:00Z") / 1000;

function read(close, { adjclose = close, timestamp = close.map((_, row) => MONDAY + row * DAY_S), ...meta } = {}) {
  const result = {
    meta: { currency: "USD", instrumentType: "EQUITY", gmtoffset: 0, ...meta },
    timestamp,
    indicators: { quote: [{ close, high: close, low: close }], adjclose: adjclose ? [{ adjclose }] : undefined },
  };
  return readChart("TEST", { chart: { result: [result] } });
}

it("skips null rows and prices of zero", () => {
  expect(read([10, null, 0, 13])).toMatchObject({
    dates: ["2026-01-05", "2026-01-08"],
    close: [10, 13],
    low: [10, 13],
  });
  expect(read([null])).toBeUndefined();
});

it("carries the adjustment over a row that lacks it", () => {
  expect(read([10, 20], { adjclose: [5, null] }).adjClose).toEqual([5, 10]);
});

it("is price only without adjusted closes", () => {
  expect(read([10, 11], { adjclose: null })).toMatchObject({ adjustment: "splits", adjClose: [10, 11] });
});

it("keeps the later of two rows for the last day, even just before midnight", () => {
  const live = MONDAY + 15 * 3600;
  const history = read([10, 11], { timestamp: [MONDAY, live], regularMarketTime: live });
  expect(history).toMatchObject({ dates: ["2026-01-05"], close: [11] });
});

it("dates a Sydney opening by Sydney's calendar", () => {
  const timestamp = [Date.parse("2026-01-04T23:00:00Z") / 1000];
  expect(read([10], { timestamp, gmtoffset: 10 * 3600 }).dates).toEqual(["2026-01-05"]);
});

it("converts by the declared currency, minding its case", () => {
  expect(read([250], { currency: "GBp" })).toMatchObject({ currency: "GBP", close: [2.5] });
  expect(read([250], { currency: "GBP" })).toMatchObject({ currency: "GBP", close: [250] });
});

it("repairs any mix of pence and pounds", () => {
  const rows = fc.array(fc.tuple(fc.integer({ min: 450, max: 550 }), fc.boolean(), fc.boolean()), { minLength: 1 });
  fc.assert(
    fc.property(rows, (days) => {
      const slipped = (column) => days.map((day) => (day[column] ? day[0] / 100 : day[0]));
      const history = read(slipped(1), { adjclose: slipped(2), currency: "GBp", regularMarketPrice: 500 });
      const pounds = days.map(([pence]) => expect.closeTo(pence / 100, 8));
      expect(history).toMatchObject({ close: pounds, adjClose: pounds, high: pounds, low: pounds });
      expect(history.notes.some((note) => note.includes("100 times"))).toBe(days.flat().includes(true));
    }),
  );
});

it("leaves out what precedes a 100-fold step in dollars, and says so", () => {
  expect(read([0.5, 0.51, 50, 52])).toMatchObject({ close: [50, 52], notes: [expect.stringContaining("7 Jan 2026")] });
});

it("leaves a real crash, and a yield's leap from near zero, alone", () => {
  expect(read([100, 5]).close).toEqual([100, 5]);
  expect(read([0.003, 0.3], { instrumentType: "INDEX" }).close).toEqual([0.003, 0.3]);
});

it("refuses columns that are not numbers or do not line up", () => {
  expect(() => read(["10"])).toThrow();
  expect(() => read([10], { timestamp: [MONDAY, MONDAY + DAY_S] })).toThrow(/line up/);
});
