import { describe, expect, it } from "vitest";
import { StoreUnavailable } from "../../src/domain/errors.js";
import { ReplyCache, slotOf } from "../../src/vendors/cache.js";
import { OptionalStore } from "../../src/vendors/optional-store.js";
import { recordingLog } from "../support/log.js";
import { AAPL, APPLE, openMarket, passMinutes } from "./market.js";

it("answers from memory, and from the store in another process", async () => {
  const { get, another, yahoo } = await openMarket();
  const first = await get("prices", AAPL);
  expect((await get("prices", AAPL)).data).toBe(first.data);
  expect(await another().get("prices", AAPL)).toEqual(first);
  expect(yahoo.calls).toHaveLength(1);
});

it("refreshes prices sooner than statements", async () => {
  const { get, yahoo } = await openMarket();
  for (const minutes of [0, 20]) {
    passMinutes(minutes);
    await get("prices", AAPL);
    await get("accounts", AAPL);
  }
  expect(yahoo.calls.map(({ route }) => route)).toEqual(["chart", "timeseries", "timeseries", "chart"]);
});

it("fetches the whole history again on a new day, so that a dividend reaches every bar", async () => {
  const before = await openMarket({ today: "2026-05-12" });
  const after = await openMarket({ today: "2026-05-13", store: before.store });
  const [old, fresh] = [await before.get("prices", { symbol: "KO" }), await after.get("prices", { symbol: "KO" })];
  const adjusted = ({ data }) => data.adjClose[data.dates.indexOf("2022-03-01")];
  expect(adjusted(fresh) / adjusted(old)).toBeCloseTo(1 - 0.03 / 4, 3);
});

it("uses yesterday's copy as the last resort, and dates it", async () => {
  const yesterday = await openMarket({ today: "2026-06-22" });
  await yesterday.get("prices", AAPL);
  const { get, yahoo } = await openMarket({ store: yesterday.store });
  yahoo.failNext("rate-limit");
  const { data, failures, copiedOn } = await get("prices", AAPL);
  expect([data.dates.at(-1), copiedOn]).toEqual(["2026-06-22", "2026-06-22"]);
  expect(failures).toEqual([
    "Yahoo Finance is over its rate limit (HTTP 429).",
    "Using a cached copy of Yahoo Finance's data from 22 Jun 2026.",
  ]);
  expect(await get("prices", AAPL)).toMatchObject({ failures: [] });
});

it("never uses a later day's copy, even as the last resort", async () => {
  const { get, yahoo, clock } = await openMarket();
  await get("ratios", AAPL);
  clock.today = "2026-06-01";
  yahoo.failNext("server-error");
  expect((await get("ratios", AAPL)).reason).toBe("unavailable");
});

it("remembers an unknown symbol briefly", async () => {
  const { get, yahoo } = await openMarket();
  yahoo.failNext("not-found");
  expect([(await get("prices", AAPL)).reason, (await get("prices", AAPL)).reason]).toEqual(["not-found", "not-found"]);
  passMinutes(6);
  expect((await get("prices", AAPL)).ok).toBe(true);
});

it.each([
  ["is down", () => Promise.reject(new StoreUnavailable("Down"))],
  ["never answers", () => new Promise(() => {})],
])("fetches, paces and caches when the store %s", async (_, call) => {
  const { get, serpapi } = await openMarket({ use: ["serpapi"], store: { get: call, set: call, update: call } });
  expect(await get("companyNews", APPLE)).toMatchObject({ ok: true, failures: [] });
  await get("companyNews", APPLE);
  expect(serpapi.calls).toHaveLength(1);
});

it("drops the least used histories when memory is full", () => {
  const cache = new ReplyCache(new OptionalStore({ set: async () => {} }, recordingLog()));
  const slot = (index) => ({ capability: "prices", name: `S${index}`, day: "2026-06-23" });
  for (let index = 0; index < 100; index++) cache.keep(slot(index), { data: { dates: { length: 10_000 } } });
  expect(cache.freshInMemory(slot(0))).toBeUndefined();
  expect(cache.freshInMemory(slot(90))).toBeDefined();
});

it("keeps queries apart that differ only in which field holds which value", () => {
  const nameOf = (query) => slotOf("yahoo", { capability: "companyNews", query, day: "2026-06-23" }).name;
  expect(nameOf({ symbol: "A", name: "B" })).toBe(nameOf({ name: "B", symbol: "A" }));
  expect(nameOf({ symbol: "A", name: "B" })).not.toBe(nameOf({ symbol: "B", name: "A" }));
  expect(nameOf({ symbol: "A|B", name: "C" })).not.toBe(nameOf({ symbol: "A", name: "B|C" }));
});

describe("replies cached in format 1", () => {
  async function withCopies(copies) {
    const world = await openMarket();
    for (const [name, data] of Object.entries(copies)) {
      await world.store.set({ name: `market:yahoo:${name}` }, { data, day: "2026-06-23", fetchedAtMs: Date.now() });
    }
    return world;
  }

  it("are not taken for fresh ones, which have more in them, but serve when the vendor fails", async () => {
    const bars = {
      dates: ["2026-06-22", "2026-06-23"],
      close: [10, 11],
      adjClose: [10, 11],
      high: [10, 11],
      low: [10, 11],
    };
    const instrument = { symbol: "AAPL", name: "Apple", type: "equity" };
    const history = { instrument, currency: "USD", adjustment: "total", ...bars, splits: [], notes: [] };
    const { get, yahoo } = await withCopies({ "prices:AAPL": history });
    yahoo.failNext("server-error");
    const old = await get("prices", AAPL);
    expect([old.data.close, old.data.dividends, old.copiedOn]).toEqual([[10, 11], undefined, "2026-06-23"]);
    expect((await get("prices", AAPL)).data.dividends.length).toBeGreaterThan(0);
  });

  it("give their three statements as one set of accounts", async () => {
    const statement = (lines) => ({ currency: "USD", years: [{ end: "2025-09-30", ...lines }] });
    const { get, yahoo } = await withCopies({
      "income:AAPL": statement({ revenue: 9 }),
      "balanceSheet:AAPL": statement({ debt: 4 }),
    });
    yahoo.failNext("server-error", 2);
    expect((await get("accounts", AAPL)).data.years).toMatchObject([
      { fiscalYear: 2025, lines: { revenue: 9, debt: 4 } },
    ]);
  });
});
