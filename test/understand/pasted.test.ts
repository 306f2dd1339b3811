import { expect, it } from "vitest";
import { converse, found, marketWith, planOf } from "./conversation.js";

it.each([
  ["NYSE:KO", "KO"],
  ["NYSE: KO", "KO"],
  ["nasdaq:msft", "MSFT"],
  ["NYSE:BRK.B", "BRK-B"],
  ["LON:VOD", "VOD.L"],
  ["ETR:SAP", "SAP.DE"],
  ["HKEX:5", "0005.HK"],
  ["09988.HK", "9988.HK"],
  ["601318.SH", "601318.SS"],
  ["TSLA.US", "TSLA"],
  ["SOLUSDT", "SOL-USD"],
  ["BINANCE:DOGEUSDC", "DOGE-USD"],
  ["btc/usd", "BTC-USD"],
  ["BTCEUR", "BTC-EUR"],
  ["GBPUSD", "GBPUSD=X"],
  ["USD/JPY", "USDJPY=X"],
  ["XAGUSD", "SI=F"],
  ["TON11419-USD", "TON11419-USD"],
  ["US500", "^GSPC"],
  ["amd's", "AMD"],
  ["$PLTR's", "PLTR"],
])("reads %s as %s", async (pasted, symbol) => {
  expect(await planOf(`/quote ${pasted}`)).toMatchObject({ kind: "quote", symbols: [symbol] });
});

it("finds an ISIN through the vendors' search", async () => {
  const market = marketWith(found([{ symbol: "SAP.DE", name: "SAP SE", type: "equity" }]));
  expect((await converse(["price of DE0007164600"], { market })).plan.symbols).toEqual(["SAP.DE"]);
});

it("takes no amount from an index's name", async () => {
  expect(await planOf("what if I had bought SPX500 in 2018")).toMatchObject({ symbols: ["SPY"], assumed: ["amount"] });
});

it.each(["should I buy Nike after FY2023", "should I buy Nike on its TTM EPS", "is Nike a good buy or is it ALL hype"])(
  "finds only Nike in %s",
  async (text) => expect((await planOf(text)).symbols).toEqual(["NKE"]),
);
