import { setImmediate as settle } from "node:timers/promises";
import { expect, it } from "vitest";
import { ArrivalOrder } from "../../../adapters/chat/arrival-order.js";
import { recordingLog } from "../../support/log.js";

it("keeps each channel in order behind a slow or failed acknowledgement, and lets other channels pass", async () => {
  const submitted = [];
  const order = new ArrivalOrder({ log: recordingLog(), submit: async ({ id }) => void submitted.push(id) });
  let acknowledge = (_request) => {};
  order.add("a", new Promise((resolve) => (acknowledge = resolve)));
  order.add("a", Promise.reject(new Error("too late")));
  order.add("a", { id: "second" });
  order.add("b", { id: "elsewhere" });
  await settle();
  expect(submitted).toEqual(["elsewhere"]);
  acknowledge({ id: "first" });
  await order.drained();
  expect(submitted).toEqual(["elsewhere", "first", "second"]);
});
