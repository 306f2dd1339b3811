import { describe, expect, it } from "vitest";
import { sourceOfLine } from "../../src/domain/accounts.js";
import { mergeAccounts } from "../../src/vendors/accounts/merge.js";
import { ALL_LINES, accountsOf } from "../../src/vendors/accounts/periods.js";
import { trailingYearOf } from "../../src/vendors/accounts/trailing.js";
import { AAPL, openMarket } from "./market.js";

const periods = (name, byEnd = {}) => Object.entries(byEnd).map(([end, lines]) => ({ end, lines, source: { name } }));
const from = (name, { currency = "USD", years, quarters }) =>
  accountsOf({ currency, years: periods(name, years), quarters: periods(name, quarters) });
const merged = (...all) => mergeAccounts(all.map((accounts) => ({ accounts, lines: ALL_LINES })));

describe("through the vendors", () => {
  it("takes the newest 10-Q, and fills the lines that the SEC lacks from Yahoo", async () => {
    const { get, yahoo } = await openMarket({ use: ["sec"] });
    // The two stand-ins' figures are unrelated, so Yahoo's cash flow is left with no total to disagree on.
    yahoo.rewrite(({ timeseries }) => {
      timeseries.result = timeseries.result.filter(({ meta }) => !meta.type[0].endsWith("OperatingCashFlow"));
    });
    const { years, quarters, trailing } = (await get("accounts", AAPL)).data;
    expect(years[0]).toMatchObject({
      fiscalYear: 2025,
      filed: "2026-02-15",
      form: "10-K",
      lines: { revenue: 25e9, debt: 12.5e9 },
    });
    expect(quarters[0]).toMatchObject({ fiscalYear: 2026, quarter: 1, filed: "2026-05-01", lines: { revenue: 6.5e9 } });
    expect(trailing).toMatchObject({ end: "2026-03-31", lines: { revenue: 25.25e9, debt: 13e9 } });
    for (const period of [years[0], trailing]) {
      expect(["revenue", "buybacks"].map((line) => sourceOfLine(period, line).name)).toEqual([
        "SEC EDGAR",
        "Yahoo Finance",
      ]);
    }
  });

  it("gives one vendor's accounts when the other fails, and says so", async () => {
    const { get, sec } = await openMarket({ use: ["sec"] });
    sec.failNext("server-error");
    expect(await get("accounts", AAPL)).toMatchObject({
      source: { name: "Yahoo Finance" },
      failures: ["SEC EDGAR answered with an error (HTTP 500)."],
    });
  });

  it("knows a period from the day it was filed, or else 90 days after its end", async () => {
    const { get } = await openMarket({ use: ["sec"] });
    const newest = async (symbol, asOf) => (await get("accounts", { symbol }, asOf)).data.years[0].fiscalYear;
    expect([await newest("AAPL", "2025-02-14"), await newest("AAPL", "2025-02-15")]).toEqual([2023, 2024]);
    expect([await newest("KO", "2025-03-30"), await newest("KO", "2025-03-31")]).toEqual([2023, 2024]);
    expect((await get("accounts", { symbol: "KO" }, "2026-06-01")).data.trailing.end).toBe("2025-12-31");
  });

  it("follows the operator's order of vendors for each statement", async () => {
    const { get } = await openMarket({ use: ["sec"], env: { AKINATOR_VENDORS: "balanceSheet=yahoo" } });
    const [year] = (await get("accounts", AAPL)).data.years;
    expect(["revenue", "debt"].map((line) => sourceOfLine(year, line).name)).toEqual(["SEC EDGAR", "Yahoo Finance"]);
  });

  it("spends none of a vendor's daily allowance while another has the accounts", async () => {
    const { get, alphavantage } = await openMarket({ use: ["alphavantage"] });
    expect((await get("accounts", AAPL)).ok).toBe(true);
    expect(alphavantage.calls).toEqual([]);
  });

  it("takes the last twelve months from Yahoo's summary for a company with no quarters", async () => {
    const { get, yahoo } = await openMarket();
    yahoo.rewrite(({ timeseries, quoteSummary }, { query }) => {
      if (query.type?.startsWith("quarterly")) timeseries.result = [];
      if (!quoteSummary) return;
      quoteSummary.result[0].financialData.totalRevenue = 130e9;
      quoteSummary.result[0].defaultKeyStatistics.mostRecentQuarter = Date.parse("2026-03-31") / 1000;
    });
    expect((await get("accounts", AAPL)).data.trailing).toMatchObject({ end: "2026-03-31", lines: { revenue: 130e9 } });
  });
});

describe("merging", () => {
  it("matches a year of 52 weeks with its month end, and adds a period that the first vendor has not got yet", () => {
    const sec = from("SEC", { years: { "2024-09-28": { revenue: 10 } } });
    const yahoo = from("Yahoo", { years: { "2025-09-30": { revenue: 12 }, "2024-09-30": { revenue: 10.5, debt: 3 } } });
    expect(merged(sec, yahoo).years).toMatchObject([
      { end: "2025-09-30", source: { name: "Yahoo" } },
      { end: "2024-09-28", lines: { revenue: 10, debt: 3 }, filledFrom: { debt: { name: "Yahoo" } } },
    ]);
  });

  it("fills no line of a statement whose total the vendors disagree on", () => {
    const restated = from("SEC", { years: { "2024-12-31": { revenue: 25, netIncome: 5, equity: 50 } } });
    const lines = { revenue: 125, grossProfit: 56, netIncome: 5, dilutedEps: 2, equity: 51, debt: 3 };
    expect(merged(restated, from("Yahoo", { years: { "2024-12-31": lines } })).years[0].lines).toEqual({
      revenue: 25,
      netIncome: 5,
      dilutedEps: 2,
      equity: 50,
      debt: 3,
    });
  });

  it("never mixes currencies", () => {
    const old = from("SEC", { years: { "2022-12-31": { revenue: 10 } } });
    const { currency, years } = merged(
      old,
      from("Yahoo", { currency: "EUR", years: { "2024-12-31": { revenue: 9 } } }),
    );
    expect([currency, years.length]).toEqual(["EUR", 1]);
  });

  it("never mixes figures per share from before and after a split", () => {
    const before = from("SEC", { years: { "2023-12-31": { dilutedEps: 12 } } });
    const after = from("Yahoo", { years: { "2023-12-31": { dilutedEps: 1.2, sharesOutstanding: 900, debt: 3 } } });
    expect(merged(before, after).years[0].lines).toEqual({ dilutedEps: 12, debt: 3 });
  });
});

it.each([
  ["2024-09-28", "2024-12-28", 2025, 1],
  ["2025-01-26", "2024-04-28", 2025, 1],
  ["2025-01-26", "2025-01-26", 2025, 4],
  ["2023-01-01", "2022-10-02", 2022, 3],
  ["2024-09-01", "2025-05-11", 2025, 3],
])("with a year that ends on %s, the quarter to %s is in fiscal %i, Q%i", (yearEnd, end, fiscalYear, quarter) => {
  const { quarters } = from("SEC", { years: { [yearEnd]: { revenue: 4 } }, quarters: { [end]: { revenue: 1 } } });
  expect(quarters).toMatchObject([{ fiscalYear, quarter }]);
});

it("sums twelve months only from four quarters in a row that all have the line", () => {
  const three = {
    "2025-06-30": { revenue: 4, netIncome: 1, cash: 7 },
    "2025-03-31": { revenue: 3 },
    "2024-12-31": { revenue: 2 },
  };
  const trailing = (end) => trailingYearOf(from("SEC", { quarters: { ...three, [end]: { revenue: 1, cash: 5 } } }));
  expect(trailing("2024-09-30").lines).toEqual({ revenue: 10, cash: 7 });
  expect(trailing("2024-06-30")).toBeUndefined();
});
