import { expect, it } from "vitest";
import { headlinesTool, newsSearchTool, strategySearchTool } from "../../src/research/tools.js";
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
