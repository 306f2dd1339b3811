import { setImmediate as settle } from "node:timers/promises";
import { expect, it } from "vitest";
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
