import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { readConfig } from "../../src/config.js";
import { DAY_MS } from "../../src/domain/dates.js";
import { NewerFormat, UsageError } from "../../src/domain/errors.js";
import { backUpStore, restoreStore } from "../../src/store/index.js";
import { skip } from "../runtime/time.js";
import { DEPLOYMENTS } from "../support/deployments.js";
import { hasRedis, inspect, startRedis } from "../support/redis.js";
import { temporaryFolder, temporaryStore } from "../support/store.js";

const calls = { table: "calls" };
const thread = { name: "conversation:日本\u2028", ttlMs: 2 * DAY_MS };
const [embedded] = DEPLOYMENTS;
const PAIRS = DEPLOYMENTS.flatMap((from) => DEPLOYMENTS.map((to) => ({ from, to })));

async function open({ deploy } = embedded) {
  const settings = await deploy();
  return { store: await temporaryStore(settings), config: readConfig(settings), settings };
}

async function backupOf({ config }) {
  const path = join(temporaryFolder(), "backup");
  await backUpStore(config, path);
  return path;
}

describe("a backup", () => {
  it.for(PAIRS)("carries all but caches from a running $from.name store to $to.name", async ({ from, to }, context) => {
    context.skip(!from.available || !to.available);
    const [source, target] = [await open(from), await open(to)];
    const long = "line\u2029".repeat(5000);
    const many = Array.from({ length: 450 }, (_, i) => ({ name: `a-feature-yet-to-come:${i}` }));
    await Promise.all([
      ...many.map((key) => source.store.set(key, key.name)),
      source.store.set(thread, { long }),
      source.store.setRow(calls, "ü", { view: "up" }),
      source.store.setRow(calls, "", null),
      ...["market:AAPL", "cache:x", "lease:y"].map((name) => source.store.set({ name }, 1)),
      target.store.set({ name: "market:TSLA" }, 1),
    ]);

    expect(await restoreStore(target.config, await backupOf(source))).toMatchObject({ entries: 452 });
    expect(await Promise.all(many.map((key) => target.store.get(key)))).toEqual(many.map(({ name }) => name));
    expect(await target.store.get(thread)).toEqual({ long });
    expect(await target.store.rows(calls)).toEqual(await source.store.rows(calls));
    expect(await target.store.get({ name: "market:AAPL" })).toBeUndefined();

    const expiryIn = async (bot) => {
      const lines = gunzipSync(readFileSync(await backupOf(bot)))
        .toString()
        .trim()
        .split("\n");
      return lines
        .flatMap((line) => JSON.parse(line).expiresAtMs ?? [])
        .map((ms) => Math.round((ms - Date.now()) / DAY_MS));
    };
    expect(await expiryIn(target)).toEqual([2]);
  });

  it.for(DEPLOYMENTS)("replaces a $name store's data only when forced", async (deployment, context) => {
    context.skip(!deployment.available);
    const [source, target] = [await open(), await open(deployment)];
    await source.store.setRow(calls, "theirs", 1);
    await Promise.all([target.store.setRow(calls, "ours", 2), target.store.set(thread, 3)]);
    const path = await backupOf(source);
    await expect(restoreStore(target.config, path)).rejects.toThrow(/already has data.*--force/);
    expect([...(await target.store.rows(calls)).keys()]).toEqual(["ours"]);
    await restoreStore(target.config, path, { force: true });
    expect([[...(await target.store.rows(calls)).keys()], await target.store.get(thread)]).toEqual([
      ["theirs"],
      undefined,
    ]);
  });

  it("is refused whole if it is damaged, foreign, missing or newer", async () => {
    const [source, target] = [await open(), await open()];
    await Promise.all(Array.from({ length: 300 }, (_, i) => source.store.set({ name: `key${i}` }, i)));
    await target.store.setRow(calls, "ours", 1);
    const path = await backupOf(source);
    const sound = readFileSync(path);
    const restoring = (bytes) => {
      writeFileSync(path, bytes);
      return restoreStore(target.config, path, { force: true });
    };
    const flipped = sound.map((byte, at) => (at === sound.length >> 1 ? ~byte : byte));
    for (const bytes of [sound.subarray(0, -1), flipped, "", "a,b\n1,2\n", gzipSync(""), gzipSync('{"a":1}\n')]) {
      await expect(restoring(bytes)).rejects.toThrow(/is damaged, or is not a backup/);
    }
    const newer = gzipSync(gunzipSync(sound).toString().replace('"akinatorBackup":1', '"akinatorBackup":99'));
    await expect(restoring(newer)).rejects.toThrow(NewerFormat);
    await expect(restoreStore(target.config, `${path}-absent`)).rejects.toThrow(/could not be read \(ENOENT/);
    expect([(await target.store.rows(calls)).size, await target.store.get({ name: "key0" })]).toEqual([1, undefined]);
  });

  it("brings back nothing that has expired since", async () => {
    const [source, target] = [await open(), await open()];
    await source.store.set(thread, 1);
    const path = await backupOf(source);
    skip(3 * DAY_MS);
    expect(await restoreStore(target.config, path)).toMatchObject({ entries: 0 });
  });

  it("is private to its owner, and leaves no part behind when it cannot be written", async () => {
    const source = await open();
    expect(statSync(await backupOf(source)).mode & 0o077).toBe(0);
    const folder = temporaryFolder();
    await expect(backUpStore(source.config, join(folder, "absent", "file"))).rejects.toThrow(UsageError);
    expect(readdirSync(folder)).toEqual([]);
  });

  it("holds a store written in format 1, and counts what that store did not name", async () => {
    const folder = temporaryFolder();
    cpSync(new URL("fixtures/format-1", import.meta.url), folder, { recursive: true });
    const path = join(temporaryFolder(), "backup");
    expect(await backUpStore(readConfig({ AKINATOR_DATA_DIR: folder }), path)).toMatchObject({
      entries: 3,
      leftOut: 1,
    });
    const target = await open();
    await restoreStore(target.config, path);
    expect(await target.store.get({ name: "small" })).toEqual({ symbol: "HSBA.L", price: "£6.50" });
  });

  it.skipIf(!hasRedis)("can be made of a full Redis, but not restored into one", async () => {
    const { url } = await startRedis();
    const full = await open({ deploy: async () => ({ REDIS_URL: url }) });
    await full.store.setRow(calls, "a", 1);
    await inspect(url).config("SET", "maxmemory", "1");
    await expect(restoreStore(full.config, await backupOf(full), { force: true })).rejects.toThrow(/REDIS_URL is full/);
    expect((await full.store.rows(calls)).size).toBe(1);
  });
});
