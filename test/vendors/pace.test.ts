import { expect, it, onTestFinished, vi } from "vitest";
import { OptionalStore } from "../../src/vendors/optional-store.js";
import { createPace } from "../../src/vendors/pace.js";
import { recordingLog } from "../support/log.js";
import { mapStore, passMinutes } from "./market.js";

const paceWith = (store, ...limits) => createPace({ id: "test", limits }, new OptionalStore(store, recordingLog()));
const THREE_AN_HOUR = { calls: 3, perMs: 3_600_000 };

it("shares a limit between processes, and frees it as time passes", async () => {
  const store = mapStore();
  const [one, other] = [paceWith(store, THREE_AN_HOUR), paceWith(store, THREE_AN_HOUR)];
  await Promise.all([one(), other(), one()]);
  await expect(other()).rejects.toMatchObject({ fault: "limited" });
  passMinutes(61);
  await expect(other()).resolves.toBeUndefined();
});

it("spreads a burst over the shorter limit", async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => vi.useRealTimers());
  const pace = paceWith(mapStore(), { calls: 2, perMs: 1000 }, { calls: 100, perMs: 60_000 });
  const sent = Promise.all(Array.from({ length: 5 }, () => pace().then(Date.now)));
  await vi.runAllTimersAsync();
  expect(await sent).toEqual([0, 0, 1000, 1000, 2000]);
});

it("goes on counting by itself when the store fails", async () => {
  const store = mapStore();
  const pace = paceWith(store, THREE_AN_HOUR);
  await pace();
  store.update = () => Promise.reject(new Error("Down"));
  await Promise.all([pace(), pace()]);
  await expect(pace()).rejects.toMatchObject({ fault: "limited" });
});
