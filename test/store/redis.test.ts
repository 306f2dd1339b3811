import { Redis } from "ioredis";
import { describe, expect, it, onTestFinished } from "vitest";
import { readConfig } from "../../src/config.js";
import { NewerFormat, StoreUnavailable } from "../../src/domain/errors.js";
import { FORMAT_VERSION } from "../../src/domain/store.js";
import { checkStore } from "../../src/store/index.js";
import { eventually } from "../support/deployments.js";
import { recordingLog } from "../support/log.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { temporaryStore } from "../support/store.js";

const key = { name: "greeting" };
const check = (url) => checkStore(readConfig({ REDIS_URL: url }));

async function inspectedRedis() {
  const { url } = await startRedis();
  const client = new Redis(url);
  onTestFinished(() => client.disconnect());
  return { url, client };
}

describe.skipIf(!hasRedis)("the Redis store", () => {
  it("prefixes every key, and stamps the format", async () => {
    const { url, client } = await inspectedRedis();
    const store = await temporaryStore({ REDIS_URL: url });
    await Promise.all([store.update(key, () => 1), store.addRow({ table: "calls" }, "a", 1)]);
    expect((await client.keys("*")).sort()).toEqual([
      "akinator:format",
      "akinator:table:calls",
      "akinator:value:greeting",
    ]);
  });

  it("refuses a newer store, and a newer value, without changing them", async () => {
    const { url, client } = await inspectedRedis();
    const store = await temporaryStore({ REDIS_URL: url });
    const newer = Buffer.of(FORMAT_VERSION + 1, 9, 9);
    await client.mset("akinator:value:greeting", newer, "akinator:format", FORMAT_VERSION + 1);
    await expect(store.get(key)).rejects.toThrow(NewerFormat);
    await expect(store.update(key, () => 1)).rejects.toThrow(NewerFormat);
    await expect(temporaryStore({ REDIS_URL: url })).rejects.toThrow(/REDIS_URL is in format \d.*Upgrade/);
    expect(await client.getBuffer("akinator:value:greeting")).toEqual(newer);
    expect(await client.get("akinator:format")).toBe(`${FORMAT_VERSION + 1}`);
  });

  it("opens while Redis is down, refuses calls, logs each outage once, and resumes unaided", async () => {
    const redis = await startRedis();
    await redis.stop();
    const log = recordingLog();
    const store = await temporaryStore({ REDIS_URL: redis.url }, log);
    for (const count of [1, 2]) {
      await expect(store.update(key, () => 99)).rejects.toThrow(StoreUnavailable);
      expect(await store.isReady()).toBe(false);
      await redis.start();
      await eventually(async () => expect(await store.isReady()).toBe(true));
      expect(await store.update(key, (n = 0) => n + 1)).toBe(count);
      await redis.stop();
    }
    await eventually(() => expect(log.lines.map(({ level }) => level).join()).toBe("error,info,error,info,error"));
  });

  it("gives up on a Redis that has stopped answering, for every caller at once", async () => {
    const redis = await startRedis();
    const store = await temporaryStore({ REDIS_URL: redis.url });
    redis.freeze();
    const outcomes = await Promise.allSettled(Array.from({ length: 50 }, () => store.update(key, () => 1)));
    expect(outcomes.map(({ reason }) => reason?.name)).toEqual(Array(50).fill("StoreUnavailable"));
  });

  it("passes its check when set up well, and warns of settings that can lose questions", async () => {
    const [good, lossy] = [
      await startRedis(),
      await startRedis("--appendonly", "no", "--maxmemory-policy", "allkeys-lru"),
    ];
    expect((await check(good.url)).map(({ outcome }) => outcome)).toEqual(["ok", "ok", "ok"]);
    expect(await check(lossy.url)).toMatchObject([
      { outcome: "ok" },
      { outcome: "warning", detail: expect.stringContaining("appendonly yes") },
      { outcome: "warning", detail: expect.stringContaining("noeviction") },
    ]);
  });

  it("fails its check on a wrong password or a stopped Redis, naming the setting and no password", async () => {
    const redis = await startRedis("--requirepass", "right-secret");
    const withPassword = (password) => redis.url.replace("//", `//:${password}@`);
    expect((await check(withPassword("right-secret")))[0].outcome).toBe("ok");
    const refused = await check(withPassword("wrong-secret"));
    await redis.stop();
    const stopped = await check(withPassword("right-secret"));
    expect([...refused, ...stopped]).toMatchObject([
      { outcome: "failed", detail: expect.stringMatching(/REDIS_URL.*WRONGPASS/) },
      { outcome: "failed", detail: expect.stringMatching(/REDIS_URL.*ECONNREFUSED/) },
    ]);
    expect(JSON.stringify([refused, stopped])).not.toContain("secret");
  });
});
