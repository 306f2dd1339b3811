import { describe, expect, it } from "vitest";
import { HOUR_MS } from "../../src/domain/dates.js";
import { DEPLOYMENTS, eventually, startProcess } from "../support/deployments.js";
import { temporaryFolder } from "../support/store.js";
import { gate, read, reason, temporaryQueue, WORKER, watch } from "./open.js";

const leaseMs = 300;

describe.for(DEPLOYMENTS)("the $name queue, across processes", ({ available, deploy }) => {
  const test = it.skipIf(!available);

  test("finishes a job after kill -9, before the next of its group", async () => {
    const settings = await deploy();
    const queue = await temporaryQueue(settings, { leaseMs });
    await Promise.all([read("first"), read("second")].map(queue.add));
    const worker = startProcess(WORKER, settings, "hang", `${leaseMs}`);
    await worker.printed("first");
    await worker.kill();
    const started = watch(queue, "read", 2);
    await eventually(() => expect([...new Set(started)]).toEqual(["first", "second"]));
  });

  test("gives a last attempt to a job that has killed worker after worker", async () => {
    const settings = await deploy();
    await (await temporaryQueue(settings)).add(reason("poison"));
    const workers = [1, 2, 3, 4, 5].map(() => startProcess(WORKER, settings, "crash", `${leaseMs}`));
    const attempts = () => workers.flatMap(({ lines }) => lines).filter((line) => line.startsWith("poison"));
    await eventually(() => expect(attempts()).toContain("poison for the last time"));
    expect(attempts().filter((line) => line === "poison").length).toBeLessThanOrEqual(4);
  });

  test("holds a kill against a job less than a throw", async () => {
    const settings = await deploy();
    await (await temporaryQueue(settings)).add(reason("unlucky"));
    const workers = [1, 2, 3, 4, 5].map(() => startProcess(WORKER, settings, "crash", `${leaseMs}`, "2"));
    const attempts = () => workers.flatMap(({ lines }) => lines).filter((line) => line.startsWith("unlucky"));
    await eventually(() => expect(attempts()).toEqual(Array(5).fill("unlucky")));
  });

  test("aborts a job that was given to another worker while its own stood still", async () => {
    const settings = await deploy();
    const queue = await temporaryQueue(settings, { leaseMs });
    await queue.add(reason("a"));
    const worker = startProcess(WORKER, settings, "stall", `${leaseMs}`);
    await worker.printed("a");
    const { open, opened } = gate();
    const started = watch(queue, "reason", 1, () => opened);
    await eventually(() => expect(started).toEqual(["a"]));
    await worker.printed("a aborted");
    open();
    await eventually(async () => expect(await queue.depth("reason")).toBe(0));
  });

  test("shares jobs between two processes and runs none twice", async () => {
    const settings = await deploy();
    const workers = [1, 2].map(() => startProcess(WORKER, settings, "work", "10000"));
    const queue = await temporaryQueue(settings);
    await Promise.all(workers.map((worker) => worker.printed("working")));
    const ids = Array.from({ length: 150 }, (_, index) => `job${index}`);
    await Promise.all(ids.map((id) => queue.add(reason(id))));
    await eventually(async () => expect(await queue.depth("reason")).toBe(0));
    expect(await Promise.all(workers.map((worker) => worker.kill("SIGTERM")))).toEqual([0, 0]);
    expect(workers.flatMap(({ lines }) => lines.slice(1)).sort()).toEqual(ids.sort());
  });
});

it("resumes a killed process's job in the embedded queue without waiting for its lease", async () => {
  const settings = { AKINATOR_DATA_DIR: temporaryFolder() };
  const queue = await temporaryQueue(settings);
  await queue.add(reason("a"));
  const worker = startProcess(WORKER, settings, "hang", `${HOUR_MS}`);
  await worker.printed("a");
  await worker.kill();
  const started = watch(queue, "reason", 1);
  await eventually(() => expect(started).toEqual(["a"]));
});
