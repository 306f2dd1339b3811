import { expect, it } from "vitest";
import { openWorld } from "../../support/akinator.js";
import { priceFileSettings, run } from "../scripts.js";

it("gives the dated price, its changes, range, size, P/E, yield and chart, with no model call", async () => {
  const world = await openWorld();
  const { card, report, status } = await run(world, "quote", "AAPL");
  const [today, yesterday] = ["2026-06-23", "2026-06-22"].map((day) => world.yahoo.bar("AAPL", day).close);

  expect(status).toBe("ok");
  expect(card).toContain(`Apple: $${today.toFixed(2)} on 23 Jun 2026`);
  expect(card).toContain(`${Math.abs(100 * (today / yesterday - 1)).toFixed(2)}% on the day`);
  expect(card).toMatch(/1-year return.*52-week low.*52-week high.*Market cap.*P\/E.*Dividend yield/);
  expect(report.chart.lines[0].dates.at(-1)).toBe("2026-06-23");
  expect(world.models.calls).toEqual([]);
});

it("shows pence as pounds", async () => {
  const world = await openWorld();
  const { card } = await run(world, "quote", "HSBA.L");
  expect(card).toContain(`£${(world.yahoo.bar("HSBA.L").close / 100).toFixed(2)}`);
});

it("shows an index as a level, with no currency", async () => {
  const world = await openWorld();
  const { card, report } = await run(world, "quote", "^VIX");
  expect(card).toContain(`: ${world.yahoo.bar("^VIX").close.toFixed(2)} on 23 Jun 2026`);
  expect(card).not.toContain("$");
  expect(report.chart.currency).toBeUndefined();
});

it("warns that a series which stops early is out of date", async () => {
  const world = await openWorld({ settings: { AKINATOR_TODAY: "2026-09-01" } });
  expect((await run(world, "quote", "KO")).card).toContain("These prices stop on 23 Jun 2026");
});

it("starts compared lines from 100 on the first day that all of them have", async () => {
  const world = await openWorld({ settings: priceFileSettings("MSFT", "2026-03-02", "2026-06-23") });
  const { lines } = (await run(world, "quote", "AAPL MSFT")).report.chart;
  expect(lines.map(({ dates }) => dates[0])).toEqual(["2026-03-02", "2026-03-02"]);
  for (const { values } of lines) expect(values[0]).toBeCloseTo(100);
});

it("tells an unknown symbol from an outage", async () => {
  const world = await openWorld();
  expect(await run(world, "quote", "$ZZQX")).toMatchObject({
    status: "failed",
    card: expect.stringContaining("I found no prices for ZZQX"),
  });
  world.yahoo.failNext("rate-limit", Infinity);
  expect((await run(world, "quote", "KO")).card).toContain("I could not get prices for KO");
});

it("keeps the price when the ratios fail, and says that they did", async () => {
  const world = await openWorld();
  world.yahoo.failNext("server-error", Infinity, "quoteSummary");
  const { status, card } = await run(world, "quote", "AAPL");
  expect(status).toBe("partial");
  expect(card).toMatch(/Apple: \$.*⚠ AAPL valuation/s);
});

it("charts the period asked for, and keeps it for the next instrument", async () => {
  const world = await openWorld();
  const ask = (text) => run(world, "ask", text, {}, { conversation: "thread" });
  await ask("chart AAPL in 2024");
  const { report, card } = await ask("and KO?");
  const { dates } = report.chart.lines[0];
  expect([dates[0], dates.at(-1)]).toEqual(["2023-12-29", "2024-12-31"]);
  expect(card).toMatch(/Coca-Cola: .*% in price from 29 Dec 2023 to 31 Dec 2024/);
});

it("names the span of a move across missing days", async () => {
  const world = await openWorld();
  world.yahoo.rewrite((body, { route }) => {
    const [chart] = route === "chart" ? body.chart.result : [];
    const columns = chart
      ? [chart.timestamp, ...Object.values({ ...chart.indicators.quote[0], ...chart.indicators.adjclose[0] })]
      : [];
    for (const column of columns) column.splice(-6, 5);
  });
  const { card } = await run(world, "quote", "KO");
  expect(card).toContain("% since 15 Jun 2026)");
  expect(card).not.toContain("on the day");
});

it("says what a number of shares is worth", async () => {
  const world = await openWorld();
  const { facts } = await run(world, "ask", "what are 100 shares of coca-cola worth?");
  expect(facts.find(({ metric }) => metric === "sharesWorth").value).toBeCloseTo(100 * world.yahoo.bar("KO").close, 1);
});

it("sets several side by side, and does not give a fund's price as its index's", async () => {
  const world = await openWorld();
  const { card } = await run(world, "quote", "AAPL KO bitcoin");
  expect(card).toMatch(/^## AAPL, KO and BTC-USD on 23 Jun 2026\n+```\n +Price +Change +1 year\nAAPL .*Market cap/s);
  expect(card).toMatch(new RegExp(`\\nKO +\\$${world.yahoo.bar("KO").close.toFixed(2)} `));
  const fund = await run(world, "quote", "SPY");
  expect(fund.card).toMatch(/^## The S&P 500 \(SPY\): \$/);
  expect(fund.report.chart.title).toBe("The S&P 500 (SPY)");
});
