import { expect, it } from "vitest";
import { describe } from "../../../src/research/catalogue/attributes.js";
import { pricesOf } from "../../support/made-up-prices.js";
import { marketWith } from "../fake-market.js";
import { ACME, ask, inYears, onDay, TODAY } from "./acme.js";

const ratios = { currency: "USD", pe: 30 };

it("gives today's ratio, and never as that of another date", async () => {
  expect((await ask({ ratios }, "pe")).values).toEqual([30]);
  for (const scope of [onDay("2022-12-30"), inYears(2024), { by: "year" }]) {
    expect(await ask({ ratios }, "pe", scope)).toMatchObject({
      facts: [],
      gaps: expect.stringContaining("only as it stands today"),
    });
  }
});

it("falls back on the quote for a ratio that the fuller source lacks", async () => {
  const quotes = [{ instrument: ACME, currency: "USD", price: 10, date: TODAY, marketCap: 5e9 }];
  expect(await ask({ ratios, quotes }, "marketCap")).toMatchObject({ values: [5e9], gaps: "" });
  expect((await ask({ ratios, quotes }, "marketCap", inYears(2020))).facts).toEqual([]);
});

it("keeps results apart from estimates", async () => {
  const earnings = {
    results: [
      { quarterEnd: "2024-12-31", currency: "CNY", eps: 2.2, estimate: 2 },
      { quarterEnd: "2024-09-30", currency: "CNY", eps: 1.5, estimate: 1.6 },
    ],
    estimates: [
      { span: "quarter", end: "2025-03-31", currency: "CNY", eps: 2.5 },
      { span: "year", end: "2025-12-31", currency: "CNY", eps: 11 },
    ],
  };
  expect((await ask({ earnings }, "reportedEps")).facts).toMatchObject([
    { value: 1.5, currency: "CNY" },
    { value: 2.2 },
  ]);
  expect((await ask({ earnings }, "estimatedEps", { period: { kind: "previous", unit: "quarter" } })).values).toEqual([
    2,
  ]);
  expect((await ask({ earnings }, "expectedEps", inYears(2025))).values).toEqual([11]);
  expect((await ask({ earnings }, "expectedEps", inYears(2030))).facts).toEqual([]);
});

it("names insiders and adds up their trades, but does not count none in years that its list lacks", async () => {
  const sale = (date, value) => ({
    date,
    side: "sell",
    shares: 1,
    name: "A. Officer",
    role: "CFO",
    value,
    currency: "USD",
  });
  const insiders = [sale("2025-01-10", 300), sale("2024-12-01", 200), sale("2024-03-01", 50)];
  expect((await ask({ insiders }, "insiderSold")).values).toEqual([500]);
  expect((await ask({ insiders }, "insiderTradeValue")).facts[0]).toMatchObject({
    label: "Sale by A. Officer (CFO)",
    asOf: "2025-01-10",
  });
  expect(await ask({ insiders }, "insiderSells", inYears(2019))).toMatchObject({
    facts: [],
    gaps: expect.stringContaining("only from 1 Mar 2024"),
  });
});

it("lists a fund's holdings by name", async () => {
  const fund = {
    currency: "USD",
    holdings: [
      { name: "Big", weight: 0.1 },
      { name: "Small", weight: 0.05 },
    ],
    sectors: [],
  };
  expect((await ask({ fund }, "holdingWeight")).facts.map(({ label, value }) => [label, value])).toEqual([
    ["Big", 0.1],
    ["Small", 0.05],
  ]);
  expect((await ask({ fund }, "expenseRatio")).gaps).toContain("no yearly fee");
});

it("gives the economy's last reading of a period, and a yield as a fraction with no symbol", async () => {
  const macro = [
    { date: "2022-06-01", value: 0.09 },
    { date: "2022-12-01", value: 0.065 },
    { date: "2025-01-01", value: 0.03 },
  ];
  expect((await ask({ macro }, "inflation")).values).toEqual([0.03]);
  expect((await ask({ macro }, "inflation", inYears(2022))).facts).toMatchObject([
    { value: 0.065, period: "month of 2022-12" },
  ]);
  expect((await ask({ macro }, "inflation", inYears(2010))).facts).toEqual([]);
  const { facts, values } = await ask({ prices: pricesOf("^TNX", { [TODAY]: 4.42 }) }, "bondYield");
  expect([values, facts[0].symbol, facts[0].unit]).toEqual([[0.0442], undefined, "fraction"]);
});

it("marks an estimated earnings date, and does not call a past ex-date the next", async () => {
  const wording = async (profile, attribute) =>
    (await describe({ market: marketWith({ profile }), today: TODAY, instrument: ACME }, attribute)).description;
  expect((await wording({ nextEarnings: "2025-04-30" }, "nextEarnings")).text).toBe("30 Apr 2025 (estimated)");
  expect(await wording({ nextEarnings: "2025-01-30" }, "nextEarnings")).toBeUndefined();
  expect((await wording({ exDividendDate: "2025-02-10" }, "exDividendDate")).label).toBe("Last ex-dividend date");
});
