import { describe, expect, it, onTestFinished } from "vitest";
import { secretsOf } from "../../src/config.js";
import { serve } from "../stand-ins/vendors-server.js";
import { AAPL, APPLE, openMarket, passMinutes } from "./market.js";

const ASKS = {
  serpapi: ["companyNews", APPLE],
  sec: ["accounts", AAPL],
  fred: ["macro", { series: "unemployment" }],
  alphavantage: ["prices", AAPL],
  finnhub: ["companyNews", APPLE],
  tavily: ["companyNews", APPLE],
  stocktwits: ["social", AAPL],
};

const alone = (vendor, targets, options) =>
  openMarket({
    use: [vendor],
    env: { AKINATOR_VENDORS: targets.map((each) => `${each}=${vendor}`).join(";") },
    ...options,
  });

describe.each(Object.entries(ASKS))("%s", (vendor, [capability, query]) => {
  it("names each kind of failure, recovers, and never shows its key", async () => {
    const world = await alone(vendor, [capability === "accounts" ? "statements" : capability]);
    const faults = {
      "rate-limit": /rate limit/,
      "server-error": /an error/,
      garbage: /could not be read/,
      reset: /reached/,
    };
    const shown = [world.log.lines];
    for (const [fault, words] of Object.entries(faults)) {
      world[vendor].failNext(fault);
      shown.push(await world.get(capability, query));
      expect(shown.at(-1)).toMatchObject({ reason: "unavailable", message: expect.stringMatching(words) });
      passMinutes(1);
    }
    shown.push(await world.get(capability, query));
    expect(shown.at(-1)).toMatchObject({ failures: [], source: { url: expect.stringMatching(/^https:/) } });
    const everything = JSON.stringify([shown, [...world.store.values]]);
    expect(secretsOf(world.config).filter((key) => everything.includes(key))).toEqual([]);
  });

  it("stops reading a reply at its size limit", async () => {
    const world = await alone(vendor, [capability === "accounts" ? "statements" : capability]);
    world[vendor].failNext("oversized");
    expect((await world.get(capability, query)).message).toMatch(/over the size limit \([13]0 MB\)/);
  });
});

it.each(["finnhub", "tavily", "alphavantage"])("%s gives dated headlines, now and for a past day", async (vendor) => {
  const { get } = await alone(vendor, ["companyNews"]);
  const dates = async (asOf) => (await get("companyNews", APPLE, asOf)).data.map(({ date }) => date);
  expect(await dates()).toEqual(["2026-06-22", "2026-06-20"]);
  passMinutes(1);
  expect(await dates("2026-05-10")).toEqual(["2026-05-04"]);
});

describe("SerpApi", () => {
  it("unpacks groups of stories, reads both kinds of date and keeps only web links", async () => {
    const stories = [{ title: "Apple one" }, { title: "Two", daysAgo: 2, link: "javascript:void(0)" }];
    const { get } = await openMarket({ use: ["serpapi"], serpapi: { headlines: [{ title: "Heading", stories }] } });
    expect((await get("companyNews", APPLE)).data).toEqual([
      { title: "Apple one", publisher: "Ticker Daily", url: "https://news.example.com/0", date: "2026-06-22" },
      { title: "Two", publisher: "Ticker Daily", date: "2026-06-21" },
    ]);
  });

  it("dates web pages from their age", async () => {
    const { get } = await openMarket({ use: ["serpapi"], serpapi: { headlines: [{ title: "Guide", daysAgo: 3 }] } });
    expect((await get("webSearch", { text: "averaging" })).data).toMatchObject([
      { title: "Guide", date: "2026-06-20" },
    ]);
  });
});

it("SEC EDGAR is told who is asking", async () => {
  const { get, sec } = await openMarket({ use: ["sec"] });
  await get("accounts", AAPL);
  expect(sec.calls.map(({ headers }) => headers["user-agent"])).toEqual(Array(2).fill(sec.env.SEC_USER_AGENT));
});

describe("FRED", () => {
  it("gives rates as fractions, oldest first, without missing months", async () => {
    const { get } = await openMarket({ use: ["fred"] });
    const { data } = await get("macro", { series: "inflation" });
    expect(data.at(-1)).toEqual({ date: "2026-05-01", value: 0.039 });
    expect(data.map(({ date }) => date)).not.toContain("2025-10-01");
    expect((await get("macro", { series: "consumerPrices" })).data[0]).toEqual({ date: "1985-01-01", value: 100 });
  });

  it("gives only what had been published by a past day", async () => {
    const { get } = await openMarket({ use: ["fred"] });
    expect((await get("macro", { series: "unemployment" }, "2020-04-02")).data.at(-1).date).toBe("2020-02-01");
    expect((await get("macro", { series: "unemployment" }, "1987-10-19")).reason).toBe("not-found");
  });
});

describe("Alpha Vantage", () => {
  it("marks its prices as unadjusted, and spends no call on a listing abroad", async () => {
    const { get, alphavantage } = await alone("alphavantage", ["prices"]);
    const { data } = await get("prices", AAPL);
    expect([data.adjustment, data.dates.at(-1), data.close.at(-1)]).toEqual(["none", "2026-06-23", 180.5]);
    expect((await get("prices", { symbol: "HSBA.L" })).reason).toBe("not-found");
    expect(alphavantage.calls).toHaveLength(1);
  });

  it("reads numbers from text, and gaps as gaps", async () => {
    const { get } = await openMarket({
      use: ["alphavantage"],
      env: {
        AKINATOR_VENDORS: "fundamentals=alphavantage; ratings=alphavantage; search=alphavantage",
        AKINATOR_VENDOR_LIMITS: "alphavantage=75/minute",
      },
    });
    const data = async (capability, query = AAPL) => {
      passMinutes(1);
      return (await get(capability, query)).data;
    };
    expect(await data("ratios")).toEqual({ currency: "USD", pe: 31.5, pb: 45 });
    expect(await data("profile")).toEqual({ sector: "TECHNOLOGY", country: "USA" });
    expect(await data("ratings")).toEqual({ buy: 20, hold: 0, sell: 0 });
    expect((await data("accounts")).years[0].lines).toEqual({
      revenue: 900,
      netIncome: -40,
      debt: 300,
      shortTermInvestments: 70,
      equity: 500,
      operatingCashFlow: 120,
      capitalSpending: 30,
    });
    expect(await data("search", { text: "apple" })).toEqual([{ symbol: "AAPL", name: "Apple Inc", type: "equity" }]);
  });

  it("stops at 25 calls a day", async () => {
    const { get, alphavantage } = await alone("alphavantage", ["prices"]);
    for (const symbol of "ABCDEFGHIJKLMNOPQRSTUVWXY") {
      expect((await get("prices", { symbol })).reason).toBe("not-found");
      passMinutes(1);
    }
    expect((await get("prices", AAPL)).message).toBe("Alpha Vantage is over its rate limit.");
    expect(alphavantage.calls).toHaveLength(25);
  });
});

describe("Finnhub", () => {
  it("counts open-market trades from the day they were filed", async () => {
    const { get } = await openMarket({ use: ["finnhub"] });
    const sides = async (asOf) =>
      (await get("insiders", AAPL, asOf)).data.map(({ side, shares }) => `${side} ${shares}`);
    expect(await sides("2026-06-14")).toEqual(["buy 300"]);
    expect(await sides("2026-06-15")).toEqual(["sell 700", "buy 300"]);
  });

  it("names insiders and values their trades", async () => {
    const { get } = await alone("finnhub", ["insiders"]);
    expect((await get("insiders", AAPL)).data[0]).toMatchObject({ name: "Doe Jane", value: 70_000, currency: "USD" });
  });

  it("gives peers where Yahoo has none of the same industry", async () => {
    const { get } = await openMarket({ use: ["finnhub"] });
    expect((await get("peers", AAPL)).data.companies.map(({ symbol }) => symbol)).toEqual(["DELL", "HPQ"]);
  });

  it("gives the latest ratings, a profile, world news and our spelling of symbols", async () => {
    const { get } = await alone("finnhub", ["ratings", "profile", "worldNews", "search"]);
    expect((await get("ratings", AAPL)).data).toEqual({ buy: 10, hold: 5, sell: 0 });
    expect((await get("profile", AAPL)).data.industry).toBe("Technology");
    expect((await get("profile", { symbol: "ZZZ" })).reason).toBe("not-found");
    expect((await get("worldNews", { topic: "markets" })).data).toHaveLength(3);
    expect((await get("search", { text: "berkshire" })).data).toMatchObject([{ symbol: "BRK-B", type: "equity" }]);
  });
});

it("Tavily names the site as the publisher", async () => {
  const { get } = await openMarket({ use: ["tavily"] });
  expect((await get("webSearch", { text: "averaging" })).data[0].publisher).toBe("paper.example");
});

it("StockTwits gives the authors' own tags, for shares and coins", async () => {
  const { get } = await openMarket({ use: ["stocktwits"] });
  const { data } = await get("social", { symbol: "BTC-USD" });
  expect(data.map(({ view }) => view)).toEqual(["bullish", "bullish", "bearish", null]);
  expect((await get("social", { symbol: "ZZZ" })).reason).toBe("not-found");
});

it("says so when StockTwits answers with a browser check", async () => {
  const page = await serve(() => [403, "<!DOCTYPE html><html><title>Just a moment...</title></html>"]);
  onTestFinished(page.stop);
  const { get } = await openMarket({ env: { AKINATOR_STOCKTWITS: "true", STOCKTWITS_BASE_URL: page.url } });
  expect((await get("social", AAPL)).message).toBe("StockTwits lets only web browsers in (HTTP 403).");
});
