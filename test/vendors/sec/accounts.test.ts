import { expect, it } from "vitest";
import { readAccounts } from "../../../src/vendors/sec/accounts.js";

const atEnd = (year, val, more) => ({ end: `${year}-12-31`, val, form: "10-K", filed: `${year + 1}-02-20`, ...more });
const overYear = (year, val, more) => atEnd(year, val, { start: `${year}-01-01`, ...more });

function accounts(tags, { day = "2026-06-23", taxonomy = "us-gaap" } = {}) {
  const facts = Object.entries(tags).map(([tag, rows]) => [tag, { units: Array.isArray(rows) ? { USD: rows } : rows }]);
  return readAccounts({ facts: { [taxonomy]: Object.fromEntries(facts) } }, day);
}

const revenues = ({ income }) => income.years.map(({ revenue }) => revenue);

it("takes full years only: no quarter, and no twelve months from a quarterly report", () => {
  const Revenues = [
    overYear(2024, 30, { start: "2024-10-01" }),
    overYear(2024, 100),
    { start: "2024-04-01", end: "2025-03-31", val: 105, form: "10-Q", filed: "2025-05-01" },
  ];
  expect(accounts({ Revenues }).income).toEqual({
    currency: "USD",
    years: [{ end: "2024-12-31", filed: "2025-02-20", revenue: 100 }],
  });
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
  expect(accounts({ Revenues }, { day: "2024-01-31" }).income).toBeUndefined();
});

it("reads IFRS in the company's own currency, not its convenience dollars", () => {
  const form = { form: "20-F", filed: "2025-04-01" };
  const Revenue = { USD: [overYear(2024, 14, form)], CNY: [overYear(2023, 90, form), overYear(2024, 100, form)] };
  const read = accounts({ Revenue }, { taxonomy: "ifrs-full" });
  expect([read.income.currency, revenues(read)]).toEqual(["CNY", [100, 90]]);
});

it("takes balances at year ends only", () => {
  const StockholdersEquity = [atEnd(2024, 50), atEnd(2024, 55, { end: "2025-01-31" })];
  expect(accounts({ Revenues: [overYear(2024, 1)], StockholdersEquity }).balanceSheet.years).toMatchObject([
    { equity: 50 },
  ]);
});

it.each([
  [{ LongTermDebt: 90, LongTermDebtNoncurrent: 80, LongTermDebtCurrent: 10, CommercialPaper: 5 }, 95],
  [{ LongTermDebtNoncurrent: 80, DebtCurrent: 15, LongTermDebtCurrent: 10 }, 95],
  [{ LongTermDebt: 90, ShortTermBorrowings: 5 }, 95],
  [{ StockholdersEquity: 1 }, undefined],
])("counts each part of the debt once: %j", (balances, debt) => {
  const tags = Object.fromEntries(Object.entries(balances).map(([tag, value]) => [tag, [atEnd(2024, value)]]));
  expect(accounts({ Revenues: [overYear(2024, 1)], ...tags }).balanceSheet.years[0].debt).toBe(debt);
});
