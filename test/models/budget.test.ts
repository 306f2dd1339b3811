import { describe, expect, it, vi } from "vitest";
import { RateLimited, StoreUnavailable } from "../../src/domain/errors.js";
import { admit, readyAt, settle, UNKNOWN_QUOTA } from "../../src/models/quota.js";
import { parseDuration } from "../../src/models/rate-headers.js";
import { gatewayFor, LARGE, rig, SMALL, stopClock } from "./rig.js";

const ALONE = { AKINATOR_MODEL_DEEP: `groq:${LARGE}` };
const big = { replyTokens: 2100 };
const refusals = ({ calls }) => calls.filter((call) => call.status !== 200);

describe("a rate limit that is met", () => {
  it("gives the earliest time, and no worker sends anything until then", async () => {
    const now = stopClock();
    const { ask, asked, models, store } = await rig();
    models.failNext("rate_limit", { wait: "2h3m0s", limit: "tpd" });
    models.failNext("rate_limit", { wait: "1m26.4s" });
    await expect(ask()).rejects.toEqual(new RateLimited(now + 86_400));

    const otherWorker = await gatewayFor(models.env, store);
    await expect(otherWorker.ask()).rejects.toEqual(new RateLimited(now + 86_400));
    vi.setSystemTime(now + 86_400);
    await otherWorker.ask();
    expect(asked()).toEqual([LARGE, SMALL, SMALL]);
  });

  it("is remembered while the store is down", async () => {
    const store = { update: vi.fn(() => Promise.reject(new StoreUnavailable("Down"))) };
    const { ask, asked, models } = await rig({}, {}, store);
    models.failNext("rate_limit", { wait: "10m0s" });
    await ask();
    await ask();
    expect(asked()).toEqual([LARGE, SMALL, SMALL]);
    expect(store.update).toHaveBeenCalledOnce();
  });
});

describe("a rate limit that is foreseen", () => {
  it.each([60_000, 10_000])(
    "uses both models, then waits just long enough, when a minute is %i ms",
    async (minuteMs) => {
      const now = stopClock();
      const { ask, asked, models } = await rig({ limits: "free", minuteMs });
      for (let call = 0; call < 4; call++) await ask(big);
      const { resumeAtMs } = await ask(big).catch((error) => error);
      expect((resumeAtMs - now) / minuteMs).toBeCloseTo(1000 / 8000, 1);
      vi.setSystemTime(resumeAtMs);
      await ask(big);
      expect([asked(), refusals(models)]).toEqual([[LARGE, LARGE, SMALL, SMALL, LARGE], []]);
    },
  );

  it("lets parallel calls from two workers spend the quota without overdrawing it", async () => {
    const start = stopClock();
    const { ask, models, store } = await rig({ limits: { tpm: 8000 } });
    const workers = [ask, (await gatewayFor(models.env, store)).ask];
    await Promise.all([ask(), ask({ tier: "quick" })]);
    models.respond((call) => new Promise((resolve) => setTimeout(resolve, (call.index * 7) % 20)));
    async function attempt(job) {
      const error = await workers[job % 2]({ replyTokens: 1100 }).then(
        () => undefined,
        (thrown) => thrown,
      );
      if (!error) return undefined;
      expect(error).toBeInstanceOf(RateLimited);
      return { job, at: error.resumeAtMs };
    }
    let waiting = Array.from({ length: 24 }, (_, job) => ({ job, at: start }));
    while (waiting.length > 0) {
      vi.setSystemTime(Math.min(...waiting.map(({ at }) => at)));
      waiting = (await Promise.all(waiting.map(({ job }) => attempt(job)))).filter(Boolean);
    }
    expect(refusals(models)).toEqual([]);
    // 48,000 tokens, less the 16,000 in hand, take two minutes to refill.
    expect(Date.now() - start).toBeLessThan(150_000);
  });

  it("holds nothing back before any header has been seen", async () => {
    const { ask, asked } = await rig();
    await Promise.all(Array.from({ length: 5 }, () => ask(big)));
    expect(asked()).toEqual(Array(5).fill(LARGE));
  });

  it("keeps half of the minute from background work", async () => {
    const { ask } = await rig({ limits: "free" }, ALONE);
    await ask({ ...big, background: true });
    await expect(ask({ ...big, background: true })).rejects.toThrow(RateLimited);
    await expect(ask(big)).resolves.toBeDefined();
  });

  it("waits when the day's requests have run out", async () => {
    const now = stopClock();
    const { ask, models } = await rig({ limits: { rpd: 2 } }, ALONE);
    await ask();
    await ask();
    await expect(ask()).rejects.toEqual(new RateLimited(now + 12 * 3_600_000));
    expect(refusals(models)).toEqual([]);
  });
});

describe("the line for a model", () => {
  /** A call that comes back whenever it is told to. `served` lists the names as they get their replies. */
  async function race(askers) {
    const start = stopClock();
    const { ask } = await rig({ limits: { tpm: 8000 } }, ALONE);
    await ask({ replyTokens: 6500 });
    const served = [];
    const waiting = askers.map(([name, workspace, afterS, replyTokens]) => {
      const askedAtMs = start + afterS * 1000;
      return { name, atMs: askedAtMs, request: { replyTokens, asker: { workspace, askedAtMs } } };
    });
    while (waiting.length > 0) {
      const next = waiting.sort((a, b) => a.atMs - b.atMs).shift();
      vi.setSystemTime(next.atMs);
      await ask(next.request).then(
        () => served.push(next.name),
        ({ resumeAtMs }) => waiting.push({ ...next, atMs: resumeAtMs }),
      );
    }
    return served;
  }
  const stream = Array.from({ length: 12 }, (_, index) => [`small ${index}`, "club", 1 + 5 * index, 100]);

  it("serves a large question before the small ones that came after it", async () => {
    expect((await race([["large", "club", 0, 5000], ...stream]))[0]).toBe("large");
  });

  it("lets another workspace take its turn", async () => {
    const flood = stream.map(([name], index) => [name, "club", index / 100, 2000]);
    expect((await race([...flood, ["other", "class", 1, 5000]])).indexOf("other")).toBe(1);
  });

  it("gives up the place of a waiter who does not come back", async () => {
    const start = stopClock();
    const { ask } = await rig({ limits: { tpm: 8000 } }, ALONE);
    await ask({ replyTokens: 6500 });
    const large = { replyTokens: 5000, asker: { workspace: "club", askedAtMs: start } };
    const { resumeAtMs } = await ask(large).catch((error) => error);
    vi.setSystemTime(resumeAtMs);
    await expect(ask({ replyTokens: 4000 })).rejects.toThrow(RateLimited);
    vi.setSystemTime(resumeAtMs + 10_000);
    await expect(ask({ replyTokens: 4000 })).resolves.toBeDefined();
  });
});

describe("the count of tokens", () => {
  const claim = (id, atMs, tokens = 3000) => ({ id, tokens, atMs, expiresAtMs: atMs + 30_000, background: false });
  const left = (remaining) => ({ tokens: { limit: 8000, remaining, resetMs: (8000 - remaining) * 10 } });

  it("is not raised by a slow reply that was counted earlier", () => {
    const afterQuick = settle(UNKNOWN_QUOTA, claim("quick", 1), left(2000), 100);
    const afterSlow = settle(afterQuick, claim("slow", 0), left(5000), 200);
    expect(readyAt(afterSlow, claim("next", 200))).toBe(10_100);
  });

  it("is raised by a request sent later", () => {
    const before = settle(UNKNOWN_QUOTA, claim("first", 0), left(2000), 100);
    expect(readyAt(settle(before, claim("later", 150), left(5000), 200), claim("next", 200))).toBe(200);
  });

  it("frees what a dead worker had reserved", () => {
    const quota = admit(settle(UNKNOWN_QUOTA, claim("first", 0), left(8000), 0), claim("dead", 0, 6000));
    expect(readyAt(quota, claim("next", 1000))).toBeGreaterThan(1000);
    expect(readyAt(quota, claim("next", 30_000))).toBe(30_000);
  });
});

it.each([
  ["580ms", 580],
  ["45.5s", 45_500],
  ["2h3m0s", 7_380_000],
  ["2026-01-01T00:00:00Z", undefined],
])("reads the duration %s as %s ms", (text, ms) => {
  expect(parseDuration(text)).toBe(ms);
});
