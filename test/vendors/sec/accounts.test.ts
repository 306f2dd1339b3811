import { expect, it } from "vitest";
import { netDebtOf } from "../../../src/domain/accounts.js";
import { readAccounts } from "../../../src/vendors/sec/accounts.js";

const atEnd = (year, val, more) => ({ end: `${year}-12-31`, val, form: "10-K", filed: `${year + 1}-02-20`, ...more });
const overYear = (year, val, more) => atEnd(year, val, { start: `${year}-01-01`, ...more });

function accounts(tags, { day = "2026-06-23", taxonomy = "us-gaap" } = {}) {
  const facts = Object.entries(tags).map(([tag, rows]) => [tag, { units: Array.isArray(rows) ? { USD: rows } : rows }]);
  return readAccounts({ facts: { [taxonomy]: Object.fromEntries(facts) } }, 1234, day);
}

const revenues = ({ years }) => years.map(({ lines }) => lines.revenue);

it("takes as a year neither a quarter nor twelve months from a quarterly report", () => {
  const Revenues = [
    overYear(2024, 30, { start: "2024-10-01" }),
    overYear(2024, 100),
    { start: "2024-04-01", end: "2025-03-31", val: 105, form: "10-Q", filed: "2025-05-01" },
  ];
  expect(accounts({ Revenues }).years).toMatchObject([
    { end: "2024-12-31", filed: "2025-02-20", lines: { revenue: 100 } },
  ]);
});

it("follows a renamed tag", () => {
  const tags = {
    SalesRevenueNet: [overYear(2016, 70), overYear(2017, 80)],
    RevenueFromContractWithCustomerExcludingAssessedTax: [overYear(2018, 90)],
  };
  expect(revenues(accounts(tags))).toEqual([90, 80, 70]);
});

it("knows a report, and a restatement, only from the day it was filed", () => {
  const Revenues = [overYear(2023, 80), overYear(2023, 78, { filed: "2025-02-20" }), overYear(2024, 100)];
  expect(revenues(accounts({ Revenues }, { day: "2025-02-19" }))).toEqual([80]);
  expect(revenues(accounts({ Revenues }, { day: "2025-02-20" }))).toEqual([100, 78]);
  expect(accounts({ Revenues }, { day: "2024-01-31" })).toBeUndefined();
});

it("reads IFRS in the company's own currency, not its convenience dollars", () => {
  const form = { form: "20-F", filed: "2025-04-01" };
  const Revenue = { USD: [overYear(2024, 14, form)], CNY: [overYear(2023, 90, form), overYear(2024, 100, form)] };
  const read = accounts({ Revenue }, { taxonomy: "ifrs-full" });
  expect([read.currency, revenues(read)]).toEqual(["CNY", [100, 90]]);
});

it("takes balances at year ends only", () => {
  const StockholdersEquity = [atEnd(2024, 50), atEnd(2024, 55, { end: "2025-01-31" })];
  expect(accounts({ Revenues: [overYear(2024, 1)], StockholdersEquity }).years).toMatchObject([
    { lines: { equity: 50 } },
  ]);
});

it.each([
  [{ LongTermDebt: 90, LongTermDebtNoncurrent: 80, LongTermDebtCurrent: 10, CommercialPaper: 5 }, 95],
  [{ LongTermDebtNoncurrent: 80, DebtCurrent: 15, LongTermDebtCurrent: 10 }, 95],
  [{ LongTermDebt: 90, ShortTermBorrowings: 5 }, 95],
  [{ LongTermDebt: 5535, DebtCurrent: 2343 }, 7878],
  [{ LongTermDebt: 90, LongTermDebtCurrent: 10, DebtCurrent: 15 }, 95],
  [{ StockholdersEquity: 1 }, undefined],
])("counts each part of the debt once: %j", (balances, debt) => {
  const tags = Object.fromEntries(Object.entries(balances).map(([tag, value]) => [tag, [atEnd(2024, value)]]));
  expect(accounts({ Revenues: [overYear(2024, 1)], ...tags }).years[0].lines.debt).toBe(debt);
});

it.each([
  [{ MarketableSecuritiesCurrent: 89 }, 89],
  [{ CashCashEquivalentsAndShortTermInvestments: 127, ShortTermInvestments: 5 }, 89],
])("finds the short-term investments: %j", (balances, investments) => {
  const all = { CashAndCashEquivalentsAtCarryingValue: 38, LongTermDebt: 79, ...balances };
  const tags = Object.fromEntries(Object.entries(all).map(([tag, value]) => [tag, [atEnd(2024, value)]]));
  const [{ lines }] = accounts({ Revenues: [overYear(2024, 1)], ...tags }).years;
  expect([lines.shortTermInvestments, netDebtOf(lines)]).toEqual([investments, -48]);
});

it("works out gross profit from the cost of revenue", () => {
  const read = accounts({ Revenues: [overYear(2024, 100)], CostOfRevenue: [overYear(2024, 42)] });
  expect(read.years[0].lines.grossProfit).toBe(58);
});

const toDate = (end, val, filed, start = "2024-01-01") => ({ start, end, val, form: "10-Q", filed });

it("works out quarters from the year to date, but never a quarter's EPS", () => {
  const rows = (...values) => [
    toDate("2024-03-31", values[0], "2024-05-01"),
    toDate("2024-06-30", values[1], "2024-08-01"),
    toDate("2024-09-30", values[2], "2024-11-01"),
    overYear(2024, values[3]),
  ];
  const restated = overYear(2024, 60, { filed: "2026-02-20" });
  const { quarters } = accounts({
    Revenues: [...rows(10, 30, 60, 100), restated],
    EarningsPerShareDiluted: { "USD/shares": rows(1, 3, 6, 10) },
  });
  expect(quarters.map(({ quarter, form, lines }) => [quarter, form, lines])).toEqual([
    [4, "10-K", { revenue: 40 }],
    [3, "10-Q", { revenue: 30 }],
    [2, "10-Q", { revenue: 20 }],
    [1, "10-Q", { revenue: 10, dilutedEps: 1 }],
  ]);
});

it("adjusts EPS and share counts that no filing has restated since a split", () => {
  const later = { filed: "2025-02-20" };
  const read = accounts({
    NetIncomeLoss: [overYear(2022, 800), overYear(2023, 1193), overYear(2023, 1193, later), overYear(2024, 2000)],
    EarningsPerShareDiluted: {
      "USD/shares": [overYear(2022, 8), overYear(2023, 11.93), overYear(2023, 1.19, later), overYear(2024, 2)],
    },
    WeightedAverageNumberOfDilutedSharesOutstanding: { shares: [overYear(2022, 100), overYear(2024, 1000)] },
  });
  expect(read.years.map(({ lines }) => lines.dilutedEps)).toEqual([2, 1.19, 0.8]);
  expect(read.years.at(-1).lines.dilutedShares).toBe(1000);
});

it("does not take restated earnings for a split", () => {
  const later = { filed: "2025-02-20" };
  const read = accounts({
    NetIncomeLoss: [overYear(2022, 800), overYear(2023, 1000), overYear(2023, 500, later)],
    EarningsPerShareDiluted: { "USD/shares": [overYear(2022, 8), overYear(2023, 10), overYear(2023, 5, later)] },
  });
  expect(read.years.map(({ lines }) => lines.dilutedEps)).toEqual([5, 8]);
});
