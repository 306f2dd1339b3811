import { setImmediate as settle } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { ArrivalOrder } from "../../../adapters/chat/arrival-order.js";
import { recordingLog } from "../../support/log.js";

it("keeps each channel in order behind a slow or failed request, and lets other channels pass", async () => {
  const submitted = [];
  const order = new ArrivalOrder({ log: recordingLog(), submit: async ({ id }) => void submitted.push(id) });
  let finish = (_request) => {};
  order.add("a", new Promise((resolve) => (finish = resolve)));
  order.add("a", Promise.reject(new Error("unreadable")));
  order.add("a", Promise.resolve({ id: "second" }));
  order.add("b", Promise.resolve({ id: "elsewhere" }));
  await settle();
  expect(submitted).toEqual(["elsewhere"]);
  finish({ id: "first" });
  await order.drained();
  expect(submitted).toEqual(["elsewhere", "first", "second"]);
});

it("acknowledges once: when the core has stored the request, or else in time for the platform", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const stored = new Map();
  const submit = async ({ id }, acknowledge) => void stored.set(id, acknowledge);
  const order = new ArrivalOrder({ log: recordingLog(), submit });
  const acknowledged = [];
  for (const id of ["quick", "stalled"]) order.add(id, Promise.resolve({ id }), async () => void acknowledged.push(id));
  await vi.advanceTimersByTimeAsync(1000);
  expect(acknowledged).toEqual([]);
  await stored.get("quick")();
  expect(acknowledged).toEqual(["quick"]);
  await vi.advanceTimersByTimeAsync(1000);
  await stored.get("stalled")();
  expect(acknowledged).toEqual(["quick", "stalled"]);
});
