import { setImmediate as tick } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { StoreUnavailable } from "../../src/domain/errors.js";
import { readUsage, UsageMeter } from "../../src/runtime/usage.js";
import { recordingLog } from "../support/log.js";
import { temporaryStore } from "../support/store.js";

async function openMeter(now = "2026-03-01T23:59:00Z") {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(now) });
  onTestFinished(() => vi.useRealTimers());
  const store = await temporaryStore();
  return { store, meter: new UsageMeter(store, recordingLog()) };
}

it("keeps interleaved workspaces, background work and days apart, and adds up processes", async () => {
  const { store, meter } = await openMeter();
  const other = new UsageMeter(store, recordingLog());
  const ask = (each, workspace, tokens) =>
    each.during(workspace, async () => {
      each.add("questions");
      await tick();
      each.add("modelTokens", tokens);
    });
  await Promise.all([ask(meter, "slack:T1", 100), ask(meter, "discord:1", 20), ask(other, "slack:T1", 3)]);
  vi.setSystemTime("2026-03-02T00:01:00Z");
  meter.add("vendorCalls");
  await Promise.all([meter.flush(), other.flush()]);

  expect(await readUsage(store, 30)).toEqual([
    { day: "2026-03-01", workspace: "discord:1", questions: 1, modelTokens: 20, vendorCalls: 0 },
    { day: "2026-03-01", workspace: "slack:T1", questions: 2, modelTokens: 103, vendorCalls: 0 },
    { day: "2026-03-02", workspace: "background", questions: 0, modelTokens: 0, vendorCalls: 1 },
  ]);
  expect(await readUsage(store, 1)).toHaveLength(1);
});

it("saves by itself, and keeps counts through an outage", async () => {
  const { store, meter } = await openMeter();
  vi.spyOn(store, "update").mockRejectedValueOnce(new StoreUnavailable("Down"));
  meter.add("questions");
  await meter.flush();
  vi.useFakeTimers({ toFake: ["Date", "setTimeout"], now: Date.now() });
  meter.add("questions");
  vi.advanceTimersByTime(2000);
  await expect.poll(() => readUsage(store, 1)).toMatchObject([{ questions: 2 }]);
});
