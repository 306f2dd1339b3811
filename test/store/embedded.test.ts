import { randomBytes } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { open } from "lmdb";
import { describe, expect, it, onTestFinished } from "vitest";
import { readConfig } from "../../src/config.js";
import { ConfigError, NewerFormat } from "../../src/domain/errors.js";
import { FORMAT_VERSION } from "../../src/domain/store.js";
import { checkStore } from "../../src/store/index.js";
import { temporaryQueue, watch } from "../queue/open.js";
import { ageLock, eventually, startProcess } from "../support/deployments.js";
import { temporaryFolder, temporaryStore } from "../support/store.js";

const settingsIn = (folder = temporaryFolder()) => ({ AKINATOR_DATA_DIR: folder });
const contentsOf = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "hex")]);

describe("the embedded store", () => {
  it("opens a store written in format 1, and runs the job left in it", async () => {
    const settings = settingsIn();
    cpSync(new URL("fixtures/format-1", import.meta.url), settings.AKINATOR_DATA_DIR, { recursive: true });
    const store = await temporaryStore(settings);
    expect(await store.get({ name: "small" })).toEqual({ symbol: "HSBA.L", price: "£6.50" });
    expect(await store.get({ name: "large" })).toEqual(Array.from({ length: 2000 }, (_, index) => index));
    expect(await store.get({ name: "long".repeat(200) })).toBe(true);
    expect(await store.rows({ table: "calls" })).toEqual(new Map([["first", { view: "up" }]]));
    const started = watch(await temporaryQueue(settings), "read", 1);
    await eventually(() => expect(started).toEqual(["waiting"]));
  });

  it("refuses a newer store and leaves it untouched", async () => {
    const folder = temporaryFolder();
    await (await temporaryStore(settingsIn(folder))).close();
    writeFileSync(join(folder, "store.format"), `${FORMAT_VERSION + 1}\n`);
    const before = contentsOf(folder);
    await expect(temporaryStore(settingsIn(folder))).rejects.toThrow(NewerFormat);
    expect(await checkStore(readConfig(settingsIn(folder)))).toMatchObject([
      { outcome: "failed", detail: expect.stringMatching(/AKINATOR_DATA_DIR is in format \d.*Upgrade/) },
    ]);
    expect(contentsOf(folder)).toEqual(before);
  });

  it("names the setting when its folder cannot be made", async () => {
    const file = join(temporaryFolder(), "file");
    writeFileSync(file, "");
    const error = await temporaryStore(settingsIn(join(file, "data"))).catch((error) => error);
    expect(error).toBeInstanceOf(ConfigError);
    expect(error.message).toContain("AKINATOR_DATA_DIR");
  });

  it("passes its check in a folder that does not exist yet", async () => {
    const config = readConfig(settingsIn(join(temporaryFolder(), "new.folder")));
    expect(await checkStore(config)).toMatchObject([{ outcome: "ok" }]);
  });

  it("removes expired data that nobody asks for again", async () => {
    const settings = settingsIn();
    const first = await temporaryStore(settings);
    await Promise.all([
      ...Array.from({ length: 450 }, (_, index) => first.setRow({ table: `old${index}`, ttlMs: 1 }, "row", index)),
      first.set({ name: "kept", ttlMs: 60_000 }, true),
    ]);
    await first.close();
    const store = await temporaryStore(settings);
    const file = open({ path: join(settings.AKINATOR_DATA_DIR, "store.mdb") });
    onTestFinished(() => file.close());
    const parts = ["cells", "expiries", "by-expiry"].map((name) => file.openDB({ name }));
    await eventually(() => expect(parts.map((part) => part.getCount())).toEqual([1, 1, 1]));
    expect(await store.get({ name: "kept" })).toBe(true);
  });

  it("loses no write while other processes open and close it", async () => {
    const settings = settingsIn();
    const writers = await Promise.all(
      [1, 2, 3].map(() => startProcess(new URL("writer.ts", import.meta.url), settings, "reopen", "40")),
    );
    expect(await Promise.all(writers.map((writer) => writer.exited))).toEqual([0, 0, 0]);
    expect(await (await temporaryStore(settings)).get({ name: "count" })).toBe(120);
  });

  it("loses no call while it reopens a large file to give memory back", async () => {
    const store = await temporaryStore();
    await store.set({ name: "ballast" }, randomBytes(9e6).toString("base64"));
    const count = { name: "count" };
    await Promise.all(
      Array.from({ length: 4500 }, () => [store.update(count, (n = 0) => n + 1), store.get(count)]).flat(),
    );
    expect(await store.get(count)).toBe(4500);
  });

  it("leaves the process's signals alone", async () => {
    await temporaryStore();
    expect(process.listenerCount("SIGXFSZ")).toBe(0);
  });

  it("takes over the lock of a process that died holding it", async () => {
    const settings = settingsIn();
    mkdirSync(join(settings.AKINATOR_DATA_DIR, "store.mdb.lock"));
    ageLock(settings);
    expect(await (await temporaryStore(settings)).addRow({ table: "calls" }, "a", 1)).toBe(true);
  });
});
