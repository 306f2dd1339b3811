import { expect, it } from "vitest";
import { openMarket, passMinutes } from "./market.js";

const requests = (yahoo) =>
  yahoo.calls.filter(({ route }) => route === "quote").map(({ query }) => query.symbols.split(","));
const symbolsIn = ({ data }) => data.map(({ instrument }) => instrument.symbol);
const unknown = (length) => Array.from({ length }, (_, index) => `NOPE${index}`);

it("gives fractions, pounds and the exchange's own day", async () => {
  const { get, yahoo } = await openMarket();
  const [apple, hsbc, toyota, fund] = (await get("quotes", { symbols: ["AAPL", "HSBA.L", "7203.T", "QQQ"] })).data;
  const [last, previous] = [yahoo.bar("AAPL"), yahoo.bar("AAPL", "2026-06-22")];
  expect(apple).toMatchObject({
    price: last.close,
    dayChange: last.close / previous.close - 1,
    timeMs: Date.parse("2026-06-23T20:00:00Z"),
    marketState: "closed",
    dividendYield: 0.006,
    analystRating: 2.1,
    nextEarnings: "2026-08-02",
    nextEarningsConfirmed: false,
  });
  expect(hsbc).toMatchObject({
    currency: "GBP",
    price: yahoo.bar("HSBA.L").close / 100,
    pb: undefined,
    delayMinutes: 15,
  });
  expect([toyota.date, fund.fee, fund.fundSize]).toEqual(["2026-06-23", 0.002, 300e9]);
});

it("asks for 100 symbols at a time, and gives those that exist in the order asked", async () => {
  const { get, yahoo } = await openMarket();
  const fetched = await get("quotes", { symbols: ["KO", ...unknown(248), "A,B", "aapl", "KO"] });
  expect(symbolsIn(fetched)).toEqual(["KO", "AAPL"]);
  expect(
    requests(yahoo)
      .map(({ length }) => length)
      .sort(),
  ).toEqual([100, 100, 50]);
});

it("shares requests between lists that overlap", async () => {
  const { get, yahoo } = await openMarket();
  await Promise.all(
    [
      ["AAPL", "KO"],
      ["KO", "MSFT"],
    ].map((symbols) => get("quotes", { symbols })),
  );
  expect(symbolsIn(await get("quotes", { symbols: ["MSFT", "AAPL"] }))).toEqual(["MSFT", "AAPL"]);
  expect(requests(yahoo).flat().sort()).toEqual(["AAPL", "KO", "MSFT"]);
});

it("never gives a quote older than the caller allows, even when the vendor is down", async () => {
  const { get, yahoo } = await openMarket();
  await get("quotes", { symbols: ["AAPL"] });
  passMinutes(2);
  yahoo.failNext("server-error");
  expect((await get("quotes", { symbols: ["AAPL"], maxAgeMs: 180_000 })).data).toHaveLength(1);
  expect((await get("quotes", { symbols: ["AAPL"] })).reason).toBe("unavailable");
  expect((await get("quotes", { symbols: ["AAPL"] })).data).toHaveLength(1);
});

it("gives the batches that arrived, and names the failure of the rest", async () => {
  const { get, yahoo } = await openMarket();
  await get("quotes", { symbols: ["AAPL"] });
  yahoo.failNext("rate-limit");
  const fetched = await get("quotes", { symbols: ["AAPL", "KO"] });
  expect([symbolsIn(fetched), fetched.failures]).toEqual([
    ["AAPL"],
    ["Yahoo Finance is over its rate limit (HTTP 429)."],
  ]);
});

it("lists the day's gainers and losers, the largest move first", async () => {
  const { get } = await openMarket();
  for (const [list, sign] of [
    ["gainers", 1],
    ["losers", -1],
  ]) {
    const sizes = (await get("movers", { list })).data.map(({ dayChange }) => sign * dayChange);
    expect(sizes.at(-1)).toBeGreaterThan(0);
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  }
});
