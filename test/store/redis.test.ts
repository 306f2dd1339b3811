import { once } from "node:events";
import { createServer } from "node:tls";
import { describe, expect, it, onTestFinished } from "vitest";
import { readConfig } from "../../src/config.js";
import { ConfigError, NewerFormat, StoreUnavailable } from "../../src/domain/errors.js";
import { FORMAT_VERSION } from "../../src/domain/store.js";
import { checkStore } from "../../src/store/index.js";
import { eventually } from "../support/deployments.js";
import { recordingLog } from "../support/log.js";
import { freePort, hasRedis, inspect, startFailover, startRedis } from "../support/redis.js";
import { temporaryStore } from "../support/store.js";

const key = { name: "greeting" };
const check = (url) => checkStore(readConfig({ REDIS_URL: url }));

async function inspectedRedis() {
  const { url } = await startRedis();
  return { url, client: inspect(url) };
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
    expect(log.lines.map(({ level }) => level).join()).toBe("error,info,error,info");
  });

  it("gives up on a Redis that has stopped answering, for every caller at once", async () => {
    const redis = await startRedis();
    const store = await temporaryStore({ REDIS_URL: `${redis.url}?socketTimeout=300` });
    await eventually(() => store.checkWritable());
    redis.freeze();
    const outcomes = await Promise.allSettled(Array.from({ length: 50 }, () => store.update(key, () => 1)));
    expect(outcomes.map(({ reason }) => reason?.name)).toEqual(Array(50).fill("StoreUnavailable"));
  });

  it("is not ready while Redis is full, says so once, and still reads and deletes", async () => {
    const { url, client } = await inspectedRedis();
    const log = recordingLog();
    const store = await temporaryStore({ REDIS_URL: url }, log);
    await store.set(key, 1);
    await client.config("SET", "maxmemory", "1");
    const full = /REDIS_URL is full.*maxmemory/;
    await expect(store.update(key, () => 2)).rejects.toThrow(full);
    expect(await store.get(key)).toBe(1);
    await store.delete(key);
    expect(await store.isReady()).toBe(false);
    expect(await check(url)).toMatchObject([{ outcome: "failed", detail: expect.stringMatching(full) }]);
    await client.config("SET", "maxmemory", "0");
    expect(await store.isReady()).toBe(true);
    expect(log.lines).toMatchObject([{ level: "error", message: expect.stringMatching(full) }, { level: "info" }]);
  });

  it("follows a failover that leaves its connection on the old primary", async () => {
    const { url, failOver } = await startFailover();
    const store = await temporaryStore({ REDIS_URL: url });
    await failOver();
    await expect(store.set(key, 1)).rejects.toThrow(/REDIS_URL is a read-only replica/);
    await eventually(() => store.set(key, 2));
    expect(await store.get(key)).toBe(2);
  });

  it("refuses a cluster, at start-up and in its check", async () => {
    const { url } = await startRedis("--cluster-enabled", "yes", "--cluster-port", `${await freePort()}`);
    await expect(temporaryStore({ REDIS_URL: url })).rejects.toThrow(ConfigError);
    expect(await check(url)).toMatchObject([
      { outcome: "failed", detail: expect.stringMatching(/REDIS_URL.*cluster/) },
    ]);
  });

  it("names the host in its TLS handshake", async () => {
    const names = [];
    const SNICallback = (name, answer) => names.push(name) && answer(new Error("This server has no certificate."));
    const server = createServer({ SNICallback }).listen(0, "localhost");
    await once(server, "listening");
    onTestFinished(() => void server.close());
    await temporaryStore({ REDIS_URL: `rediss://localhost:${server.address().port}` });
    expect(names).toContain("localhost");
  });

  it("names the setting when a value is damaged, and fails its check", async () => {
    const { url, client } = await inspectedRedis();
    await client.set("akinator:value:greeting", Buffer.from("\x01\x00{my words"));
    const error = await (await temporaryStore({ REDIS_URL: url })).get(key).catch((error) => error);
    expect(error.message).toMatch(/REDIS_URL is damaged/);
    expect(error.message).not.toContain("my words");
    expect((await check(url)).at(-1)).toMatchObject({ outcome: "failed", detail: error.message });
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
