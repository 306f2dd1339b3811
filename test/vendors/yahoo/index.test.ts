import { expect, it, onTestFinished, vi } from "vitest";
import { AAPL, APPLE, openMarket } from "../market.js";

const OF_COMPANIES = ["profile", "ratings", "targets", "earnings", "insiders", "accounts"];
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
  const { open, volume } = yahoo.bar("AAPL");
  expect([data.open.at(-1), data.volume.at(-1)]).toEqual([open, volume]);
  expect(data.dividends.at(-1)).toEqual({ date: "2026-05-13", amount: yahoo.bar("AAPL", "2026-05-13").dividend });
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
  expect(await data("ratings")).toEqual({ buy: 24, hold: 12, sell: 4, consensus: "buy" });
  expect(await data("insiders")).toEqual([
    {
      date: "2026-06-11",
      side: "sell",
      shares: 4000,
      name: "DOE JANE",
      role: "Chief Executive Officer",
      value: 406_000,
      currency: "USD",
    },
    {
      date: "2026-05-09",
      side: "buy",
      shares: 1500,
      name: "ROE RICHARD",
      role: "Director",
      value: 144_150,
      currency: "USD",
    },
  ]);
  expect((await data("accounts")).years[0]).toMatchObject({
    end: "2025-12-31",
    lines: { operatingCashFlow: 35e9, capitalSpending: 7.5e9 },
  });
  expect(await data("targets")).toMatchObject({ currency: "USD", low: 160, median: 225, high: 300, analysts: 38 });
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
  expect((await data("accounts")).currency).toBe("USD");
  expect(await data("targets")).toMatchObject({ currency: "GBP", high: 12 });
  expect((await data("earnings")).results[0].currency).toBe("USD");
  expect(prices.dividends.at(-1).amount).toBe(yahoo.bar("HSBA.L", "2026-05-13").dividend / 100);
});

it("needs six requests for everything about a company, once it has the crumb", async () => {
  const { get, yahoo } = await openMarket();
  await get("ratios", { symbol: "KO" });
  yahoo.calls.length = 0;
  await Promise.all(EVERYTHING.map((capability) => get(capability, APPLE)));
  expect(routesOf(yahoo.calls)).toEqual(["chart", "options", "quoteSummary", "search", "timeseries", "timeseries"]);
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

it("names the company's chief executive, not a division's, and says whether its next results are confirmed", async () => {
  const { get } = await openMarket();
  expect((await get("profile", AAPL)).data).toMatchObject({
    chiefExecutive: "Jane Doe",
    chiefExecutiveAge: 58,
    employees: 120_000,
    description: expect.stringContaining("designs"),
    exDividendDate: "2026-05-13",
    nextEarningsConfirmed: false,
  });
  expect((await get("profile", { symbol: "CRM" })).data.nextEarningsConfirmed).toBe(true);
});

it("gives results against estimates, newest first, and the estimates ahead", async () => {
  const { results, estimates } = (await (await openMarket()).get("earnings", AAPL)).data;
  expect(results[0]).toEqual({ quarterEnd: "2026-03-31", currency: "USD", eps: 1.65, estimate: 1.5, surprise: 0.1 });
  expect(estimates[0]).toMatchObject({ span: "quarter", end: "2026-06-30", eps: 1.7, revenue: 33e9, analysts: 25 });
  expect(estimates.map(({ span }) => span)).toEqual(["quarter", "quarter", "year", "year"]);
});

it("describes a fund, and takes a fee of nothing as unknown", async () => {
  const { get, yahoo } = await openMarket();
  const { data } = await get("fund", { symbol: "QQQ" });
  expect(data).toMatchObject({ fee: 0.002, size: 300e9, holdings: [{ symbol: "AAPL", weight: 0.09 }, {}, {}] });
  expect(data.sectors.map(({ name }) => name)).toEqual(["Technology", "Consumer cyclical", "Real estate"]);
  expect((await get("fund", AAPL)).reason).toBe("not-found");
  yahoo.rewrite((body) =>
    Object.assign(body.quoteSummary.result[0].fundProfile.feesExpensesInvestment, { annualReportExpenseRatio: 0 }),
  );
  expect((await get("fund", { symbol: "SPY" })).data.fee).toBeUndefined();
});

it("counts as peers only companies of the same industry", async () => {
  const { get } = await openMarket();
  expect((await get("peers", { symbol: "MSFT" })).data).toMatchObject({
    industry: "Software",
    companies: [{ symbol: "CRM" }],
  });
  expect((await get("peers", { symbol: "TSLA" })).data.companies).toMatchObject([{ symbol: "7203.T" }]);
  expect((await get("peers", AAPL)).reason).toBe("not-found");
});

it("finds news of a listing outside the US by its name", async () => {
  const { data } = await (await openMarket()).get("companyNews", { symbol: "HSBA.L", name: "HSBC" });
  expect(data[0].title).toMatch(/^HSBC /);
});

it("resolves an ISIN, in either case, to a ticker before a listing that is named after it", async () => {
  const { get, yahoo } = await openMarket();
  yahoo.rewrite((body) => body.quotes.unshift({ symbol: "GB0005405286.SG", quoteType: "EQUITY" }));
  expect((await get("search", { text: "gb0005405286" })).data[0].symbol).toBe("HSBA.L");
});

it("cuts a name or headline of any length down to size", async () => {
  const { get, yahoo } = await openMarket();
  const long = "Apple ".repeat(200_000);
  yahoo.rewrite(({ chart, news }) =>
    Object.assign(chart?.result[0].meta ?? news[0], { longName: long, title: long, publisher: long }),
  );
  const [prices, news] = [await get("prices", AAPL), await get("companyNews", APPLE)];
  expect(prices.data.instrument.name.length).toBeLessThanOrEqual(200);
  expect(JSON.stringify(news.data[0]).length).toBeLessThan(600);
});

it("prints nothing when a field has a form that the library does not expect", async () => {
  const log = vi.spyOn(console, "log");
  onTestFinished(() => vi.restoreAllMocks());
  const { get, yahoo } = await openMarket();
  yahoo.rewrite((body) => {
    if (body.quoteSummary) body.quoteSummary.result[0].earningsTrend = "none";
    for (const series of body.timeseries?.result ?? []) delete series.annualInventory?.[0].periodType;
  });
  expect((await get("accounts", AAPL)).ok).toBe(true);
  expect((await get("profile", AAPL)).ok).toBe(true);
  expect(log).not.toHaveBeenCalled();
});
