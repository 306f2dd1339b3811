import { expect, it } from "vitest";
import { checkSeries } from "../../../src/vendors/series/index.js";
import { readChart } from "../../../src/vendors/yahoo/prices.js";

const DAY_S = 86_400;
const MONDAY = Date.parse("2026-01-05T08:00:00Z") / 1000;

function read(close, { adjclose = close, timestamp = close.map((_, row) => MONDAY + row * DAY_S), ...meta } = {}) {
  const result = {
    meta: { currency: "USD", instrumentType: "EQUITY", gmtoffset: 0, ...meta },
    timestamp,
    indicators: { quote: [{ close, high: close, low: close }], adjclose: adjclose ? [{ adjclose }] : undefined },
  };
  return checkSeries(readChart("TEST", { chart: { result: [result] } }));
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

it("fills a last day that Yahoo left null from the quote beside it", () => {
  const quote = { regularMarketTime: MONDAY + 2 * DAY_S + 8 * 3600, regularMarketPrice: 10.4 };
  expect(read([10, 10.2, null], quote)).toMatchObject({ close: [10, 10.2, 10.4], adjClose: [10, 10.2, 10.4] });
});

it("adds a last day that Yahoo left out altogether", () => {
  const quote = { regularMarketTime: MONDAY + 2 * DAY_S + 8 * 3600, regularMarketPrice: 10.4 };
  expect(read([10, 10.2], quote)).toMatchObject({ dates: { 2: "2026-01-07" }, close: [10, 10.2, 10.4] });
  expect(read([10, 10.4], quote).close).toEqual([10, 10.4]);
  expect(read([10, 10.2], { ...quote, instrumentType: "MUTUALFUND" }).close).toEqual([10, 10.2]);
});

it('skips a row of "Infinity" and keeps the rest', () => {
  expect(read(["Infinity", 10, 11]).close).toEqual([10, 11]);
});

it("refuses columns that do not line up", () => {
  expect(() => read([10], { timestamp: [MONDAY, MONDAY + DAY_S] })).toThrow(/line up/);
});
