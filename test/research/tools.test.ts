import { expect, it } from "vitest";
import {
  accountsTool,
  headlinesTool,
  newsSearchTool,
  priceFiguresTool,
  strategySearchTool,
} from "../../src/research/tools.js";
import { pricesOf } from "../support/made-up-prices.js";
import { marketWith } from "./fake-market.js";

const today = "2026-06-23";
const market = marketWith({
  prices: ({ symbol }) => pricesOf(symbol, { [today]: 100 }),
  webSearch: [{ title: "Covered calls, explained", publisher: "Guide" }],
});

it.each([
  ["aapl", "AAPL"],
  ["$AAPL", "AAPL"],
  ["Apple", "AAPL"],
  ["BRK.B", "BRK-B"],
  ["SAP.DE", "SAP.DE"],
  ["micro", "MICRO"],
  ["N/A", undefined],
  ["AAPL, MSFT", undefined],
  ["", undefined],
])("reads a model's symbol “%s” as %s", async (typed, symbol) => {
  const { ledger } = await headlinesTool.run({ market, today }, { symbol: typed });
  expect(ledger.instruments[0]?.symbol).toBe(symbol);
});

it("spends no search on an empty query", async () => {
  expect(await newsSearchTool.run({ market, today }, { query: "" })).toMatchObject({
    remarks: ["The query is empty."],
    ledger: { gaps: [] },
  });
});

it("gives undated pages to the model alone, and never as headlines", async () => {
  expect(await strategySearchTool.run({ market, today }, { query: "covered calls" })).toMatchObject({
    remarks: ["Guide: Covered calls, explained"],
    ledger: { headlines: [] },
  });
});

it("gives any line of the accounts by its usual names, and tells the model alone what there is not", async () => {
  const year = (fiscalYear, inventory) => ({
    end: `${fiscalYear}-12-31`,
    fiscalYear,
    lines: { inventory },
    source: { name: "Test" },
  });
  const accounts = { currency: "USD", years: [year(2025, 7), year(2024, 5)], quarters: [] };
  const context = {
    market: marketWith({ accounts, prices: ({ symbol }) => pricesOf(symbol, { [today]: 100 }) }),
    today,
  };
  const { ledger, remarks } = await accountsTool.run(context, {
    symbol: "AAPL",
    lines: ["Inventories", "total_assets", "moat"],
    by: "year",
  });

  expect(ledger.facts.map(({ metric, value }) => [metric, value])).toEqual([
    ["inventory", 5],
    ["inventory", 7],
  ]);
  expect(remarks.join(" ")).toMatch(/No figure is called "moat".*no total assets/);
  expect(ledger.gaps).toEqual([]);
});

it("gives a return over any number of months", async () => {
  const prices = ({ symbol }) => pricesOf(symbol, { "2025-12-23": 80, [today]: 100 });
  const { ledger } = await priceFiguresTool.run(
    { market: marketWith({ prices }), today },
    { symbol: "AAPL", figures: ["return"], months: 6 },
  );
  expect(ledger.facts).toMatchObject([{ metric: "totalReturn", value: 0.25, covers: { start: "2025-12-23" } }]);
});
