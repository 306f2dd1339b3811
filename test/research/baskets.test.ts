import { describe, expect, it } from "vitest";
import { BASKETS } from "../../src/research/baskets/index.js";
import { pricesOf } from "../support/made-up-prices.js";
import { acme } from "../support/subjects.js";
import { marketWith } from "./fake-market.js";

const today = "2026-06-23";
const fill = (name, offers, more) =>
  BASKETS[name]({ market: marketWith(offers), today, instrument: acme().instrument, ...more });
const valuesOf = ({ facts }) => Object.fromEntries(facts.map(({ metric, value }) => [metric, value]));

describe("financials", () => {
  const source = { name: "Test", url: "https://example.com/acme" };
  const year = (end, lines, filed) => ({ end, fiscalYear: Number(end.slice(0, 4)), filed, lines, source });
  const accounts = (...years) => ({ accounts: { currency: "EUR", years, quarters: [] } });

  it("gives each figure its period, currency, filing date and link", async () => {
    const basket = await fill(
      "financials",
      accounts(
        year("2025-09-27", { revenue: 800, netIncome: 200 }, "2025-10-31"),
        year("2024-09-28", { revenue: 640 }),
        year("2022-09-24", { revenue: 100 }),
      ),
    );
    expect(valuesOf(basket)).toEqual({
      revenue: 800,
      revenueGrowth: 0.25,
      revenueGrowth3y: 1,
      netIncome: 200,
      netMargin: 0.25,
    });
    expect(basket.facts[0]).toMatchObject({
      period: "year to 2025-09-27",
      currency: "EUR",
      asOf: "2025-10-31",
      url: source.url,
    });
  });

  it("does not pass off growth across a missing year as a year's", async () => {
    const basket = await fill(
      "financials",
      accounts(year("2025-12-31", { revenue: 9 }), year("2023-12-31", { revenue: 3 })),
    );
    expect(valuesOf(basket)).toEqual({ revenue: 9 });
  });

  it("gives no ratio to negative equity, and names the lines that are missing", async () => {
    const basket = await fill("financials", accounts(year("2025-12-31", { debt: 50, cash: 20, equity: -5 })));
    expect(valuesOf(basket)).toEqual({ netDebt: 30 });
    expect(basket.gaps.map(({ text }) => text).join()).toMatch(/no revenue for ACME.*no free cash flow/);
  });
});

describe("news", () => {
  const article = (title, date, publisher = "Wire") => ({ title, date, publisher });

  it("keeps recent, dated headlines about the firm, newest first, with each story once", async () => {
    const companyNews = [
      article("Acme profit jumps", "2026-06-10"),
      article("ACME profit jumps! - Daily", "2026-06-10", "Daily"),
      article("Acme costs soar", "2026-06-20"),
      article("Acme in the spring", "2026-04-01"),
      article("Acme at some time", undefined),
      article("Markets drift", "2026-06-22"),
    ];
    expect((await fill("news", { companyNews })).headlines).toMatchObject([
      { title: "Acme costs soar", tone: "negative" },
      { title: "Acme profit jumps", tone: "positive" },
    ]);
  });

  it("counts a headline's age from the as-of day", async () => {
    const companyNews = [article("Acme then", "2024-05-01"), article("Acme later", "2024-05-11")];
    const { headlines } = await fill("news", { companyNews }, { asOf: "2024-05-10" });
    expect(headlines.map(({ title }) => title)).toEqual(["Acme then"]);
  });
});

it("gives sentiment no news score without headlines, and counts only recent insider trades", async () => {
  const insiders = [
    { date: "2026-06-01", side: "sell", shares: 5 },
    { date: "2025-06-01", side: "buy", shares: 5 },
  ];
  const basket = await fill("sentiment", { companyNews: [], insiders, ratings: { buy: 3, hold: 1, sell: 0 } });
  expect(valuesOf(basket)).toEqual({ analystCount: 4, analystBuyShare: 0.75, insiderBuys: 0, insiderSells: 1 });
  expect(basket.gaps).toEqual([{ text: "No news found for ACME.", failed: false }]);
});

it("fills macro from Treasury yields only when there is no economic data", async () => {
  const prices = ({ symbol }) => pricesOf(symbol, { [today]: 4 });
  const macro = [{ date: "2026-05-01", value: 0.03 }];
  expect(valuesOf(await fill("macro", { prices }))).toEqual({ billYield: 0.04, bondYield: 0.04 });
  expect(Object.keys(valuesOf(await fill("macro", { prices, macro })))).toEqual([
    "gdpGrowth",
    "policyRate",
    "inflation",
    "unemployment",
  ]);
});

it("measures no risk on prices that a split could distort", async () => {
  const prices = ({ symbol }) => pricesOf(symbol, { [today]: 18 }, { adjustment: "none" });
  const basket = await fill("volatility", { prices });
  expect(valuesOf(basket)).toEqual({ vix: 18 });
  expect(basket.gaps[0].text).toContain("too few split-adjusted prices");
});
