import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { StoreUnavailable } from "../../src/domain/errors.js";
import { ageLock, DEPLOYMENTS, startProcess } from "../support/deployments.js";
import { temporaryStore } from "../support/store.js";

const WRITER = new URL("writer.ts", import.meta.url);
const key = { name: "greeting" };
const table = { table: "calls" };

describe.for(DEPLOYMENTS)("the $name store", ({ available, deploy }) => {
  const test = it.skipIf(!available);
  const open = async () => temporaryStore(await deploy());

  test("gives back what was set, falsy and large values included, until it is deleted", async () => {
    const store = await open();
    const history = { close: Array.from({ length: 40_000 }, (_, day) => 100 + Math.cos(day)) };
    for (const value of [{ text: "£5 → 🚀" }, 0, false, "", null, history]) {
      await store.set(key, value);
      expect(await store.get(key)).toEqual(value);
    }
    await store.delete(key);
    expect(await store.get(key)).toBeUndefined();
  });

  test("keeps long and odd names apart, and a table apart from a value of its name", async () => {
    const store = await open();
    const long = "x".repeat(5000);
    const names = ["", "a", "a\0", "a\0b", "a:b", "a*", "~", "__proto__", "format", "日本", `${long}1`, `${long}2`];
    for (const name of names) {
      await store.set({ name }, name);
      await Promise.all(names.map((id) => store.setRow({ table: name }, id, name + id)));
    }
    for (const name of names) {
      expect(await store.get({ name })).toBe(name);
      expect(await store.rows({ table: name })).toEqual(new Map(names.map((id) => [id, name + id])));
    }
  });

  test("replaces, deletes and drops rows", async () => {
    const store = await open();
    await Promise.all([store.setRow(table, "a", 1), store.setRow(table, "b", 2), store.setRow(table, "a", 3)]);
    await store.deleteRow(table, "b");
    expect(await store.rows(table)).toEqual(new Map([["a", 3]]));
    await store.delete(table);
    expect(await store.rows(table)).toEqual(new Map());
  });

  test("reads and updates one row atomically, and leaves the others alone", async () => {
    const settings = await deploy();
    const stores = [await temporaryStore(settings), await temporaryStore(settings)];
    await stores[0].setRow(table, "other", 7);
    await Promise.all(Array.from({ length: 40 }, (_, i) => stores[i % 2].updateRow(table, "a", (n = 0) => n + 1)));
    expect([await stores[0].row(table, "a"), await stores[0].row(table, "absent")]).toEqual([40, undefined]);
    await stores[0].updateRow(table, "a", () => undefined);
    expect(await stores[1].rows(table)).toEqual(new Map([["other", 7]]));
  });

  test("lets only the first of many add a row", async () => {
    const store = await open();
    expect(await Promise.all([1, 2, 3].map((row) => store.addRow(table, "a", row)))).toEqual([true, false, false]);
    expect((await store.rows(table)).get("a")).toBe(1);
  });

  test("forgets what has expired, and does not bring old rows back with a new one", async () => {
    const store = await open();
    await store.set({ ...key, ttlMs: 20.5 }, 1);
    await store.update({ name: "counter", ttlMs: 20 }, () => 1);
    await store.setRow({ ...table, ttlMs: 20 }, "old", 1);
    await sleep(40);
    expect(await store.get(key)).toBeUndefined();
    expect(await store.update({ name: "counter" }, (count = 0) => count + 1)).toBe(1);
    expect(await store.rows(table)).toEqual(new Map());
    await store.addRow(table, "new", 2);
    expect([...(await store.rows(table)).keys()]).toEqual(["new"]);
  });

  test("restarts the lifetime at each write", async () => {
    const store = await open();
    await Promise.all([
      store.set({ ...key, ttlMs: 200 }, 1),
      store.set(key, 2),
      store.setRow({ ...table, ttlMs: 200 }, "a", 1),
      store.setRow({ ...table, ttlMs: 60_000 }, "b", 2),
    ]);
    await sleep(250);
    expect(await store.get(key)).toBe(2);
    expect((await store.rows(table)).size).toBe(2);
  });

  test("deletes when an update returns nothing, and writes nothing when it throws", async () => {
    const store = await open();
    await store.set(key, 1);
    const refusal = new RangeError("over the limit");
    const refuse = () => {
      throw refusal;
    };
    const outcomes = await Promise.allSettled([store.update(key, refuse), store.update(key, (count) => count + 1)]);
    expect(outcomes).toEqual([
      { status: "rejected", reason: refusal },
      { status: "fulfilled", value: 2 },
    ]);
    await store.update(key, () => undefined);
    expect(await store.get(key)).toBeUndefined();
  });

  test("loses no update when processes contend for one value, and lets each exit once closed", async () => {
    const settings = await deploy();
    const store = await temporaryStore(settings);
    const writers = await Promise.all([1, 2].map(() => startProcess(WRITER, settings, "count", "200")));
    await Promise.race(writers.map((writer) => writer.printed("started")));
    const seen = await Promise.all(
      Array.from({ length: 200 }, () => store.update({ name: "count" }, (n = 0) => n + 1)),
    );
    expect(await Promise.all(writers.map((writer) => writer.exited))).toEqual([0, 0]);
    expect(new Set(seen).size).toBe(200);
    expect(await store.get({ name: "count" })).toBe(600);
  });

  test("keeps every write that resolved before kill -9", async () => {
    const settings = await deploy();
    const writer = await startProcess(WRITER, settings, "rows");
    await writer.printed("50");
    await writer.kill();
    ageLock(settings);
    const store = await temporaryStore(settings);
    expect([...(await store.rows({ table: "rows" })).keys()]).toEqual(expect.arrayContaining(writer.lines));
    expect(await store.addRow({ table: "rows" }, "after", 1)).toBe(true);
  });

  test("finishes writes that nobody awaited before it closes, then refuses calls", async () => {
    const settings = await deploy();
    const store = await temporaryStore(settings);
    expect(await store.isReady()).toBe(true);
    void store.update(key, () => "kept");
    await store.close();
    expect(await store.isReady()).toBe(false);
    await expect(store.get(key)).rejects.toThrow(StoreUnavailable);
    expect(await (await temporaryStore(settings)).get(key)).toBe("kept");
  });
});
