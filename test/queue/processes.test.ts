import { describe, expect, it } from "vitest";
import { HOUR_MS } from "../../src/domain/dates.js";
import { ageLock, DEPLOYMENTS, eventually, startProcess } from "../support/deployments.js";
import { temporaryFolder } from "../support/store.js";
import { gate, read, reason, temporaryQueue, WORKER, watch } from "./open.js";

const leaseMs = 300;

describe.for(DEPLOYMENTS)("the $name queue, across processes", ({ available, deploy }) => {
  const test = it.skipIf(!available);

  test("finishes a job after kill -9, before the next of its group", async () => {
    const settings = await deploy();
    const queue = await temporaryQueue(settings, { leaseMs });
    await Promise.all([read("first"), read("second")].map(queue.add));
    const worker = await startProcess(WORKER, settings, "hang", `${leaseMs}`);
    await worker.printed("first");
    await worker.kill();
    ageLock(settings);
    const started = watch(queue, "read", 2);
    await eventually(() => expect([...new Set(started)]).toEqual(["first", "second"]));
  });

  test("counts each kill as its share of a failure, and gives a last attempt to a job that kills worker after worker", async () => {
    const settings = await deploy();
    await (await temporaryQueue(settings)).add(reason("poison"));
    // The last attempt follows four failures, so at three failures a kill it is the third.
    const attemptBy = () => startProcess(WORKER, settings, "crash", `${leaseMs}`, `${1 / 3}`);
    for (let kills = 0; kills < 2; kills++) {
      const worker = await attemptBy();
      await worker.exited;
      ageLock(settings);
      expect(worker.lines).toEqual(["working", "poison"]);
    }
    await (await attemptBy()).printed("poison for the last time");
  });

  test("aborts a job that was given to another worker while its own stood still", async () => {
    const settings = await deploy();
    const queue = await temporaryQueue(settings, { leaseMs });
    await queue.add(reason("a"));
    const worker = await startProcess(WORKER, settings, "stall", `${leaseMs}`);
    await worker.printed("a");
    const { open, opened } = gate();
    const started = watch(queue, "reason", 1, () => opened);
    await eventually(() => expect(started).toContain("a"));
    worker.resume();
    await worker.printed("a aborted");
    open();
    await eventually(async () => expect(await queue.depth("reason")).toBe(0));
  });

  test("shares jobs between two processes and runs none twice", async () => {
    const settings = await deploy();
    const workers = await Promise.all([1, 2].map(() => startProcess(WORKER, settings, "work", `${HOUR_MS}`)));
    const queue = await temporaryQueue(settings);
    await Promise.all(workers.map((worker) => worker.printed("working")));
    const ids = Array.from({ length: 60 }, (_, index) => `job${index}`);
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
  const worker = await startProcess(WORKER, settings, "hang", `${HOUR_MS}`);
  await worker.printed("a");
  await worker.kill();
  ageLock(settings);
  const started = watch(queue, "reason", 1);
  await eventually(() => expect(started).toEqual(["a"]));
});
