import { expect, it } from "vitest";
import { ACME, ask, inYears, last, onDay } from "./acme.js";

const SEC = { name: "SEC", url: "https://example.com/sec" };
const YAHOO = { name: "Yahoo", url: "https://example.com/yahoo" };
const period = (end, fiscalYear, quarter, lines, more = {}) => ({
  end,
  fiscalYear,
  quarter,
  lines,
  source: SEC,
  ...more,
});

const accounts = {
  currency: "EUR",
  trailing: period("2024-12-28", 2025, undefined, { revenue: 1300, netIncome: 260, equity: 700 }),
  years: [
    period(
      "2024-09-28",
      2024,
      undefined,
      { revenue: 1200, netIncome: 240, grossProfit: 600, equity: 900, debt: 500, cash: 10 },
      { filledFrom: { grossProfit: YAHOO } },
    ),
    period("2023-09-30", 2023, undefined, {
      revenue: 1000,
      netIncome: -50,
      equity: 700,
      operatingCashFlow: 300,
      capitalSpending: 80,
    }),
    period("2022-09-24", 2022, undefined, { revenue: 800, netIncome: 100 }),
  ],
  quarters: [
    period("2024-12-28", 2025, 1, { revenue: 400, debt: 100, cash: 30, shortTermInvestments: 150 }),
    period("2024-09-28", 2024, 4, { revenue: 310 }),
    period("2024-06-29", 2024, 3, { revenue: 300, cash: 25 }),
    period("2024-03-30", 2024, 2, { revenue: 290 }),
    period("2023-12-30", 2024, 1, { revenue: 320, equity: 600 }),
  ],
};

it.each([
  ["the trailing twelve months, then the last year", "revenue", {}, [1300, 1200]],
  ["the newest balance", "debt", {}, [100]],
  ["a fiscal year", "revenue", inYears(2022), [800]],
  ["the last years, oldest first", "revenue", last(2, "year"), [1000, 1200]],
  ["the past year", "revenue", last(12, "month"), [1300]],
  ["last year", "revenue", { period: { kind: "previous", unit: "year" } }, [1200]],
  ["last quarter", "revenue", { period: { kind: "previous", unit: "quarter" } }, [400]],
  ["a fiscal quarter", "revenue", { period: { kind: "quarter", quarter: 1, year: 2024 } }, [320]],
  ["a year by quarter", "revenue", { ...inYears(2024), by: "quarter" }, [320, 290, 300, 310]],
  ["the quarter that ended on a day", "revenue", { ...onDay("2024-09-30"), by: "quarter" }, [310]],
  ["the year that ended on a day", "revenue", onDay("2024-09-28"), [1200]],
  ["the last balance before a day", "cash", onDay("2024-08-01"), [25]],
  [
    "growth on the same quarter a year before",
    "revenueGrowth",
    { period: { kind: "previous", unit: "quarter" } },
    [0.25],
  ],
  ["growth by year", "revenueGrowth", inYears(2023, 2024), [0.25, 0.2]],
  ["returns on mean equity", "returnOnEquity", {}, [0.4, 0.3]],
  ["free cash flow", "freeCashFlow", inYears(2023), [220]],
  ["net debt, after short-term investments", "netDebt", {}, [-80]],
  ["net cash", "netCash", {}, [80]],
])("gives %s", async (_, metric, scope, values) => {
  expect(await ask({ accounts }, metric, scope)).toMatchObject({ values, gaps: "" });
});

it.each([
  ["a year that it lacks", "revenue", inYears(2019), "for fiscal 2019, only for fiscal 2022 to fiscal 2024"],
  ["a missing line", "buybacks", inYears(2024), "no buybacks for ACME in fiscal 2024"],
  ["growth with nothing before it", "revenueGrowth", inYears(2022), "lack the earlier period"],
  ["growth from a loss", "netIncomeGrowth", inYears(2024), "against a loss"],
  ["a month's revenue", "revenue", { period: { kind: "calendar", start: "2024-06-01", end: "2024-06-30" } }, "a month"],
  ["a quarter's return on equity", "returnOnEquity", { period: { kind: "previous", unit: "quarter" } }, "over a year"],
  ["a fund's accounts", "revenue", { instrument: { ...ACME, type: "fund" } }, "not a company"],
])("names the gap, and gives no substitute, for %s", async (_, metric, scope, cause) => {
  expect(await ask({ accounts }, metric, scope)).toMatchObject({ facts: [], gaps: expect.stringContaining(cause) });
});

it("says when it has fewer years than were asked for", async () => {
  expect(await ask({ accounts }, "revenue", last(10, "year"))).toMatchObject({
    values: [800, 1000, 1200],
    gaps: expect.stringContaining("for 10 years"),
  });
});

it("gives each figure its period, currency and the sources of its own lines", async () => {
  expect((await ask({ accounts }, "grossProfit", inYears(2024))).facts).toMatchObject([
    {
      period: "year to 2024-09-28",
      covers: { kind: "fiscalYear", year: 2024 },
      currency: "EUR",
      source: "Yahoo",
      url: YAHOO.url,
    },
  ]);
  expect((await ask({ accounts }, "grossMargin", inYears(2024))).facts).toMatchObject([
    { source: "Computed from Yahoo and SEC" },
  ]);
});
