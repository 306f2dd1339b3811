import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { HOUR_MS } from "../../src/domain/dates.js";
import { StoreUnavailable } from "../../src/domain/errors.js";
import { PlatformUnavailable } from "../../src/domain/surface.js";
import { DEPLOYMENTS, eventually } from "../support/deployments.js";
import { recordingLog } from "../support/log.js";
import { gate, read, reason, temporaryQueue, watch } from "./open.js";

const numbered = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
const emptied = (queue, lane) => eventually(async () => expect(await queue.depth(lane)).toBe(0));
const never = new Promise(() => {});

describe.for(DEPLOYMENTS)("the $name queue", ({ available, deploy }) => {
  const test = it.skipIf(!available);
  const open = async (tuning, log) => temporaryQueue(await deploy(), tuning, log);

  test("holds jobs until a worker comes, and runs an id once in each lane however often it is added", async () => {
    const settings = await deploy();
    const front = await temporaryQueue(settings);
    await Promise.all([read("meta"), read("meta"), reason("meta")].map(front.add));
    expect([await front.depth("read"), await front.depth("reason")]).toEqual([1, 1]);

    const seen = [];
    watch(await temporaryQueue(settings), "read", 4, (job) => void seen.push(job));
    await emptied(front, "read");
    await front.add(read("meta"));
    expect([await front.depth("read"), await front.depth("reason")]).toEqual([0, 1]);
    expect(seen).toEqual([read("meta")]);
  });

  test("runs as many jobs at once as it has slots", async () => {
    const queue = await open();
    const { open: release, opened } = gate();
    const started = watch(queue, "reason", 3, () => opened);
    await Promise.all(numbered("a", 5).map((id) => queue.add(reason(id))));
    await eventually(() => expect(started).toHaveLength(3));
    await sleep(60);
    expect([started.length, await queue.depth("reason")]).toEqual([3, 5]);
    release();
    await emptied(queue, "reason");
  });

  test("reads each group in order and one at a time, across workers, waits and throws", async () => {
    const settings = await deploy();
    const queues = [await temporaryQueue(settings), await temporaryQueue(settings)];
    const events = { a: [], b: [], c: [] };
    const tried = new Set();
    for (const queue of queues) {
      watch(queue, "read", 4, async ({ id, group }) => {
        const isFirstTry = !tried.has(id) && tried.add(id);
        if (isFirstTry && id.endsWith("2")) return { retryAtMs: Date.now() + 20 };
        if (isFirstTry && id.endsWith("5")) throw new Error("flaky");
        events[group].push(id);
        await sleep(2);
        events[group].push(id);
      });
    }
    const jobs = Object.keys(events).flatMap((group) => numbered(group, 10).map((id) => read(id, group)));
    await Promise.all(jobs.map(queues[0].add));
    await emptied(queues[0], "read");
    for (const [group, seen] of Object.entries(events)) {
      expect(seen).toEqual(numbered(group, 10).flatMap((id) => [id, id]));
    }
  });

  test("frees the slot of a waiting job, which holds up only its own group until it is woken", async () => {
    const queue = await open();
    const started = watch(queue, "read", 1, ({ id }, _, tries) =>
      id === "first" && tries === 1 ? { retryAtMs: Date.now() + HOUR_MS } : undefined,
    );
    for (const job of [read("first"), read("second"), read("other", "elsewhere")]) await queue.add(job);
    await eventually(async () => expect(await queue.depth("read")).toBe(2));
    await Promise.all(["second", "other", "unknown"].map((id) => queue.wake("read", id)));
    expect(started).toEqual(["first", "other"]);
    await queue.wake("read", "first");
    await emptied(queue, "read");
    expect(started).toEqual(["first", "other", "first", "second"]);
  });

  test("never resumes a job early, and counts neither a wait nor an outage as a failure", async () => {
    const queue = await open();
    const attempts = [];
    let retryAtMs = 0;
    watch(queue, "reason", 1, (_, { isLast }, tries) => {
      attempts.push({ isLast, isEarly: Date.now() < retryAtMs });
      retryAtMs = tries <= 5 ? Date.now() + 20.5 : 0;
      if (tries <= 5) return { retryAtMs };
      if (tries <= 10) throw new StoreUnavailable("down");
      retryAtMs = Date.now() + 5;
      if (tries <= 15) throw new PlatformUnavailable("down", retryAtMs);
    });
    await queue.add(reason("a"));
    await emptied(queue, "reason");
    expect(attempts).toEqual(Array(16).fill({ isLast: false, isEarly: false }));
  });

  test("lets a newcomer in after one job of a group with 200", async () => {
    const queue = await open();
    await Promise.all(numbered("debate", 200).map((id) => queue.add(reason(id, "busy"))));
    const started = watch(queue, "reason", 1, async ({ id }) => {
      if (id === "debate5") await queue.add(reason("question", "quiet"));
      if (id === "question") await never;
    });
    await eventually(() => expect(started).toEqual([...numbered("debate", 6), "question"]));
  });

  test("still takes turns when all the jobs come due together", async () => {
    const queue = await open();
    const { open: release, opened } = gate();
    const started = watch(queue, "reason", 1, ({ id }, _, tries) => {
      if (id === "blocker") return opened;
      return tries === 1 ? { retryAtMs: Date.now() + HOUR_MS } : undefined;
    });
    const jobs = [...numbered("debate", 40).map((id) => reason(id, "busy")), reason("question", "quiet")];
    for (const job of jobs) await queue.add(job);
    await eventually(() => expect(started).toHaveLength(jobs.length));
    await queue.add(reason("blocker", "other"));
    await eventually(() => expect(started).toContain("blocker"));
    for (const { id } of jobs) await queue.wake("reason", id);
    release();
    await emptied(queue, "reason");
    expect(started.slice(jobs.length + 1, jobs.length + 4)).toEqual(["debate0", "question", "debate1"]);
  });

  test("warns a job that keeps throwing of its last attempts, then drops it aloud and frees its group", async () => {
    const log = recordingLog();
    const queue = await open({}, log);
    const warnings = [];
    const started = watch(queue, "read", 1, ({ id }, { isLast }) => {
      if (id === "next") return;
      warnings.push(isLast);
      throw new Error("broken");
    });
    await Promise.all([read("broken"), read("next")].map(queue.add));
    await emptied(queue, "read");
    expect(warnings).toEqual([false, false, false, false, true, true, true, true]);
    expect(started.at(-1)).toBe("next");
    expect(log.lines.filter(({ level }) => level === "error")).toMatchObject([{ requestId: "broken" }]);
  });

  test("keeps a slow job from other workers for longer than one lease", async () => {
    const settings = await deploy();
    const queues = [
      await temporaryQueue(settings, { leaseMs: 1000 }),
      await temporaryQueue(settings, { leaseMs: 1000 }),
    ];
    const started = queues.map((queue) => watch(queue, "reason", 2, () => sleep(1600)));
    await queues[0].add(reason("slow"));
    await emptied(queues[0], "reason");
    expect(started.flat()).toEqual(["slow"]);
  });

  test("on closing, lets a running job finish and add its sequel, and starts no other", async () => {
    const settings = await deploy();
    const queue = await temporaryQueue(settings);
    const { open: release, opened } = gate();
    const started = watch(queue, "read", 1, ({ id }) => opened.then(() => queue.add(reason(id))));
    await Promise.all([read("a", "one"), read("b", "two")].map(queue.add));
    await eventually(() => expect(started).toEqual(["a"]));
    const closed = queue.close(HOUR_MS);
    release();
    await closed;
    const next = await temporaryQueue(settings);
    expect([started, await next.depth("read"), await next.depth("reason")]).toEqual([["a"], 1, 1]);
  });

  test("after the grace, aborts a job that ignores its signal and hands it straight to the next worker", async () => {
    const settings = await deploy();
    const queue = await temporaryQueue(settings, { leaseMs: HOUR_MS });
    const signals = [];
    watch(queue, "reason", 1, (_, { signal }) => signals.push(signal) && never);
    await queue.add(reason("stuck"));
    await eventually(() => expect(signals).toHaveLength(1));
    await queue.close(10);
    expect(signals[0].aborted).toBe(true);
    const resumed = watch(await temporaryQueue(settings), "reason", 1);
    await eventually(() => expect(resumed).toEqual(["stuck"]));
  });
});
