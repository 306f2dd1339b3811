import { AsyncLocalStorage } from "node:async_hooks";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { temporaryFolder } from "../support/store.js";
import { AAPL, APPLE, openMarket, passMinutes } from "./market.js";

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

describe("falling back", () => {
  it.each(["rate-limit", "server-error", "garbage", "reset"])(
    "asks the next vendor after a %s, and says so",
    async (fault) => {
      const { get, yahoo, errors } = await openMarket({ use: ["finnhub"] });
      yahoo.failNext(fault);
      expect(await get("companyNews", APPLE)).toMatchObject({
        source: { name: "Finnhub" },
        failures: [expect.stringMatching(/^Yahoo Finance .+\.$/)],
      });
      expect(errors).toEqual(["yahoo"]);
    },
  );

  it("passes over a vendor that lacks a company, which is no failure", async () => {
    const { get, errors } = await openMarket({ use: ["sec"] });
    for (const symbol of ["KO", "MSFT", "HSBA.L"]) {
      expect(await get("accounts", { symbol })).toMatchObject({ source: { name: "Yahoo Finance" }, failures: [] });
    }
    expect(errors).toEqual([]);
  });

  it("does not call a symbol unknown when a vendor that might know it failed", async () => {
    const { get, yahoo } = await openMarket({ use: ["alphavantage"] });
    yahoo.failNext("rate-limit");
    expect(await get("prices", { symbol: "MSFT" })).toEqual({
      ok: false,
      reason: "unavailable",
      message: "Yahoo Finance is over its rate limit (HTTP 429).",
    });
  });

  it("tries on after an empty list, and answers with one only when every vendor did", async () => {
    const { get, yahoo } = await openMarket({ use: ["serpapi"], serpapi: { headlines: [] } });
    expect((await get("companyNews", APPLE)).source.name).toBe("Yahoo Finance");
    expect(await get("companyNews", { symbol: "ZZZ", name: "Zed" })).toMatchObject({
      ok: true,
      data: [],
      failures: [],
    });
    yahoo.failNext("server-error");
    expect((await get("companyNews", { symbol: "YYY", name: "Why" })).reason).toBe("unavailable");
  });

  it("says when no vendor offers something", async () => {
    const { get } = await openMarket();
    expect(await get("macro", { series: "inflation" })).toMatchObject({
      reason: "unsupported",
      message: expect.stringContaining("FRED_API_KEY"),
    });
  });

  it("tries on when none of a vendor's headlines is about the company", async () => {
    const { get } = await openMarket({ use: ["serpapi"], serpapi: { headlines: [{ title: "Ten shares to watch" }] } });
    expect((await get("companyNews", APPLE)).source.name).toBe("Yahoo Finance");
  });

  it.each(["../v7/finance/quote", "AAPL?x=1", "A B", "", "A".repeat(40)])(
    "sends nothing for the symbol %j",
    async (symbol) => {
      const { get, yahoo } = await openMarket();
      expect((await get("prices", { symbol })).reason).toBe("not-found");
      expect(yahoo.calls).toEqual([]);
    },
  );

  it("gives up on each silent vendor, and on them all within 18 s", async () => {
    const { get, ...world } = await openMarket({ use: ["serpapi", "finnhub", "tavily"] });
    const silent = [world.serpapi, world.yahoo, world.finnhub];
    for (const service of silent) service.failNext("hang");
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
    onTestFinished(() => vi.useRealTimers());
    const fetching = get("companyNews", APPLE);
    for (const [index, waitMs] of [8000, 8000, 1900].entries()) {
      while (silent[index].calls.length === 0) await new Promise(setImmediate);
      await vi.advanceTimersByTimeAsync(waitMs);
    }
    expect((await fetching).message).toBe(
      "SerpApi did not answer in time. Yahoo Finance did not answer in time. Finnhub did not answer in time. " +
        "There was no time left to ask Tavily.",
    );
  });
});

describe("the breaker", () => {
  it("rests a failing capability, leaves prices alone, and tries again later", async () => {
    const { get, yahoo } = await openMarket();
    yahoo.failNext("server-error", 5, "search");
    for (let attempt = 0; attempt < 5; attempt++) await get("companyNews", APPLE);
    expect((await get("companyNews", APPLE)).message).toMatch(/repeated failures/);
    expect(yahoo.calls).toHaveLength(5);
    expect((await get("prices", AAPL)).ok).toBe(true);
    passMinutes(1);
    expect((await get("companyNews", APPLE)).ok).toBe(true);
  });

  it("is not tripped by unknown symbols", async () => {
    const { get } = await openMarket();
    await times(8, (index) => get("prices", { symbol: `NOPE${index}` }));
    expect((await get("prices", AAPL)).ok).toBe(true);
  });
});

describe("requests at once", () => {
  it("share one call when they are the same, and never swap data when they are not", async () => {
    const { get, yahoo } = await openMarket();
    const asked = [["AAPL"], ["MSFT"], ["AAPL", "2021-03-05"]];
    const results = await times(30, (index) => get("prices", { symbol: asked[index % 3][0] }, asked[index % 3][1]));
    for (const [index, { data }] of results.entries())
      expect(data.close.at(-1)).toBe(yahoo.bar(...asked[index % 3]).close);
    expect(yahoo.calls).toHaveLength(2);
  });
});

it("reports each request that leaves, in the context of whoever asked", async () => {
  const asker = new AsyncLocalStorage();
  const calls = [];
  const { get } = await openMarket({
    use: ["fred"],
    onVendorCall: (vendor) => calls.push(`${asker.getStore()} ${vendor}`),
  });
  await Promise.all([
    asker.run("club", () => get("prices", AAPL)),
    asker.run("class", () => get("macro", { series: "inflation" })),
  ]);
  await asker.run("class", () => get("prices", AAPL));
  expect(calls.sort()).toEqual(["class fred", "club yahoo"]);
});

describe("as of a past day", () => {
  it("gives the same prices whatever the day of asking", async () => {
    const ask = async (today) =>
      (await (await openMarket({ today })).get("prices", { symbol: "KO" }, "2023-03-12")).data;
    const [sooner, later] = await Promise.all(["2023-04-03", "2026-06-23"].map(ask));
    expect(later.dates.at(-1)).toBe("2023-03-10");
    expect(later.adjClose.at(-1)).toBe(later.close.at(-1));
    expect(later.adjClose.at(-500)).toBeCloseTo(sooner.adjClose.at(-500), 4);
  });

  it("finds no prices before the first", async () => {
    const { get } = await openMarket();
    expect((await get("prices", AAPL, "1999-01-04")).reason).toBe("not-found");
  });

  it.each([
    "ratios",
    "ratings",
    "options",
    "profile",
    "insiders",
    "earnings",
    "targets",
    "fund",
    "peers",
    "companyNews",
  ])("leaves out Yahoo's %s, and says why", async (capability) => {
    const { get, yahoo } = await openMarket();
    expect(await get(capability, APPLE, "2024-05-10")).toMatchObject({
      reason: "unsupported",
      message: expect.stringContaining("Yahoo Finance cannot go back"),
    });
    expect(yahoo.calls).toEqual([]);
  });

  it("drops later and undated headlines", async () => {
    const headlines = [
      { title: "Apple later" },
      { title: "Apple undated", daysAgo: null },
      { title: "Apple known", daysAgo: 60 },
    ];
    const { get } = await openMarket({ use: ["serpapi"], serpapi: { headlines } });
    const titles = async (asOf) => (await get("companyNews", APPLE, asOf)).data.map(({ title }) => title);
    expect(await titles()).toEqual(["Apple later", "Apple undated"]);
    expect(await titles("2026-05-01")).toEqual(["Apple known"]);
  });

  it("never looks past the market clock", async () => {
    const { get, clock } = await openMarket({ use: ["sec"] });
    clock.today = "2024-01-10";
    expect((await get("prices", AAPL, "2025-06-02")).data.dates.at(-1)).toBe("2024-01-10");
    expect((await get("accounts", AAPL, "2025-06-02")).data.years[0].end).toBe("2022-12-31");
    expect((await get("companyNews", APPLE)).data).toEqual([]);
  });
});

describe("price files", () => {
  async function withFiles(files) {
    const folder = temporaryFolder();
    for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
    return openMarket({ env: { AKINATOR_PRICE_DIR: folder } });
  }

  it("come before any vendor, stop at today and are not cached", async () => {
    const { get, store } = await withFiles({ "AAPL.csv": "Date,Close\n2026-06-22,10\n2026-06-23,11\n2026-06-24,12\n" });
    expect(await get("prices", AAPL)).toMatchObject({ data: { close: [10, 11] }, source: { name: "Price files" } });
    expect(store.values.size).toBe(0);
    expect((await get("prices", { symbol: "MSFT" })).source.name).toBe("Yahoo Finance");
  });

  it("end the request when one is bad", async () => {
    const { get, yahoo } = await withFiles({ "AAPL.csv": "Colour,Shape\nred,round\n" });
    expect(await get("prices", AAPL)).toMatchObject({
      reason: "unavailable",
      message: expect.stringContaining("AAPL.csv"),
    });
    expect(yahoo.calls).toEqual([]);
  });
});
