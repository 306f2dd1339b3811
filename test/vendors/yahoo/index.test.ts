import { expect, it, onTestFinished, vi } from "vitest";
import { AAPL, APPLE, openMarket } from "../market.js";

const OF_COMPANIES = ["profile", "ratings", "insiders", "income", "balanceSheet", "cashFlow"];
const EVERYTHING = ["prices", "ratios", "options", "companyNews", ...OF_COMPANIES];
const routesOf = (calls) => calls.map(({ route }) => route).sort();

it("gives a whole history with its split and dividends", async () => {
  const { get, yahoo } = await openMarket();
  const { data, source } = await get("prices", AAPL);
  expect(data).toMatchObject({
    instrument: { symbol: "AAPL", name: "Apple Inc.", type: "equity" },
    currency: "USD",
    adjustment: "total",
    splits: [{ date: "2020-08-31", ratio: 4 }],
  });
  const { close, adjClose } = yahoo.bar("AAPL", data.dates[0]);
  expect([data.close[0], data.adjClose[0], data.dates.at(-1)]).toEqual([close, adjClose, "2026-06-23"]);
  expect(source.url).toBe("https://finance.yahoo.com/quote/AAPL/history/");
});

it.each(["EURUSD=X", "7203.T", "BTC-USD", "^VIX"])("dates %s by its exchange, winter and summer", async (symbol) => {
  for (const today of ["2026-01-20", "2026-06-23"]) {
    const { get, yahoo } = await openMarket({ today, yahoo: { years: 1 } });
    const { dates, close } = (await get("prices", { symbol })).data;
    expect(close).toEqual(dates.map((date) => yahoo.bar(symbol, date).close));
  }
});

it("normalises a company's data", async () => {
  const { get } = await openMarket();
  const data = async (capability) => (await get(capability, APPLE)).data;
  expect(await data("profile")).toMatchObject({ sector: "Technology", nextEarnings: "2026-08-02" });
  expect(await data("ratios")).toMatchObject({ currency: "USD", pe: 28.5, pb: 9.1, dividendYield: 0.006 });
  expect(await data("ratings")).toEqual({ buy: 24, hold: 12, sell: 4 });
  expect(await data("insiders")).toEqual([
    { date: "2026-06-11", side: "sell", shares: 4000 },
    { date: "2026-05-09", side: "buy", shares: 1500 },
  ]);
  expect((await data("cashFlow")).years[0]).toEqual({
    end: "2025-12-31",
    operatingCashFlow: 35e9,
    capitalSpending: 7.5e9,
  });
  expect(await data("options")).toEqual({ impliedVolatility: 0.25, expiry: "2026-07-17" });
  expect((await data("companyNews"))[0]).toMatchObject({ publisher: "Market Wire", date: "2026-06-23" });
  expect((await get("search", { text: "coca" })).data).toMatchObject([
    { symbol: "KO", type: "equity", exchange: "NYSE" },
  ]);
});

it("keeps pence, pounds and the accounts' dollars apart", async () => {
  const { get, yahoo } = await openMarket();
  const data = async (capability) => (await get(capability, { symbol: "HSBA.L" })).data;
  const [prices, ratios] = [await data("prices"), await data("ratios")];
  expect([prices.currency, prices.close.at(-1)]).toEqual(["GBP", yahoo.bar("HSBA.L").close / 100]);
  expect([ratios.currency, ratios.ps, ratios.pb, ratios.evToEbitda]).toEqual(["GBP", undefined, undefined, undefined]);
  expect((await data("income")).currency).toBe("USD");
});

it("needs five requests for everything about a company, once it has the crumb", async () => {
  const { get, yahoo } = await openMarket();
  await get("ratios", { symbol: "KO" });
  yahoo.calls.length = 0;
  await Promise.all(EVERYTHING.map((capability) => get(capability, APPLE)));
  expect(routesOf(yahoo.calls)).toEqual(["chart", "options", "quoteSummary", "search", "timeseries"]);
});

it("treats what a fund or coin does not have as not found", async () => {
  const { get, errors } = await openMarket();
  for (const capability of OF_COMPANIES) expect((await get(capability, { symbol: "SPY" })).reason).toBe("not-found");
  expect((await get("options", { symbol: "BTC-USD" })).reason).toBe("not-found");
  expect(errors).toEqual([]);
});

it("replaces a stale crumb once for all the calls that met it", async () => {
  const { get, yahoo } = await openMarket();
  await get("ratios", AAPL);
  yahoo.expireCrumb();
  const results = await Promise.all(["KO", "JNJ", "CRM"].map((symbol) => get("ratios", { symbol })));
  expect(results.map(({ failures }) => failures)).toEqual([[], [], []]);
  expect(yahoo.calls.filter(({ route }) => route === "crumb")).toHaveLength(2);
});

it("gives prices while the crumb is refused, and recovers", async () => {
  const { get, yahoo } = await openMarket();
  yahoo.failNext("rate-limit", 1, "crumb");
  expect((await get("ratios", AAPL)).message).toMatch(/rate limit/);
  expect((await get("prices", AAPL)).ok).toBe(true);
  expect((await get("ratios", AAPL)).ok).toBe(true);
});

it.each(["rate-limit", "server-error", "garbage", "not-found"])("prints nothing after a %s", async (fault) => {
  const spies = ["log", "info", "warn", "error", "dir"].map((method) => vi.spyOn(console, method));
  onTestFinished(() => vi.restoreAllMocks());
  const { get, yahoo } = await openMarket();
  yahoo.failNext(fault, Number.POSITIVE_INFINITY);
  await Promise.all(EVERYTHING.map((capability) => get(capability, APPLE)));
  expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([]);
});

it("does not take a proxy's 404 for an unknown symbol", async () => {
  const { yahoo } = await openMarket();
  const { get } = await openMarket({ env: { YAHOO_BASE_URL: `${yahoo.env.YAHOO_BASE_URL}/wrong` } });
  expect((await get("prices", AAPL)).reason).toBe("unavailable");
});
