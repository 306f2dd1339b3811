import { describe, expect, it } from "vitest";
import { StoreUnavailable } from "../../src/domain/errors.js";
import { bullKeyOf, joinLine } from "../../src/queue/redis-lines.js";
import { eventually, startProcess } from "../support/deployments.js";
import { recordingLog } from "../support/log.js";
import { hasRedis, inspect, startFailover, startRedis } from "../support/redis.js";
import { gate, read, reason, temporaryQueue, WORKER, watch } from "./open.js";

describe.skipIf(!hasRedis)("the Redis queue", () => {
  it("refuses jobs while Redis is down, leaves the logging to the store, and resumes unaided", async () => {
    const redis = await startRedis();
    await redis.stop();
    const log = recordingLog();
    const queue = await temporaryQueue({ REDIS_URL: redis.url }, {}, log);
    const started = watch(queue, "read", 1);
    await expect(queue.add(read("refused"))).rejects.toThrow(StoreUnavailable);
    await expect(queue.depth("read")).rejects.toThrow(StoreUnavailable);
    await redis.start();
    await queue.add(read("accepted"));
    await eventually(() => expect(started).toEqual(["accepted"]));
    expect(log.lines.filter(({ level }) => level === "error" || level === "warn")).toEqual([]);
  });

  it("carries running and waiting jobs through a restart of Redis", async () => {
    const redis = await startRedis();
    const queue = await temporaryQueue({ REDIS_URL: redis.url }, { leaseMs: 1000 });
    const { open, opened } = gate();
    const started = watch(queue, "read", 2, () => opened);
    await Promise.all([read("running"), read("waiting")].map(queue.add));
    await eventually(() => expect(started).toEqual(["running"]));
    await redis.stop();
    open();
    await redis.start();
    await eventually(async () => expect(await queue.depth("read")).toBe(0));
    expect([...new Set(started)]).toEqual(["running", "waiting"]);
  });

  it.for([
    ["stop", "idle"],
    ["stop", "busy"],
    ["freeze", "busy"],
  ])("lets a process exit after Redis is made to %s under its %s worker", async ([fault, state]) => {
    const redis = await startRedis();
    const settings = { REDIS_URL: redis.url };
    if (state === "busy") await (await temporaryQueue(settings)).add(reason("a"));
    const worker = await startProcess(WORKER, settings, "hang", "10000");
    await worker.printed(state === "busy" ? "a" : "working");
    await redis[fault]();
    expect(await worker.kill("SIGTERM")).toBe(0);
  });

  it("passes over a job whose adder died before BullMQ had it", async () => {
    const { url } = await startRedis();
    const client = inspect(url);
    const queue = await temporaryQueue({ REDIS_URL: url }, { leaseMs: 200 });
    await joinLine(client, read("orphan"));
    await client.pexpire("akinator:lines:read:arriving:orphan", 50);
    await queue.add(read("behind"));
    const started = watch(queue, "read", 1);
    await eventually(() => expect(started).toContain("behind"));
  });

  it("finds a job under the key where BullMQ keeps it, for as long as the job is unfinished", async () => {
    const { url } = await startRedis();
    const client = inspect(url);
    const queue = await temporaryQueue({ REDIS_URL: url });
    const isThere = () => client.exists(bullKeyOf("read", "a"));
    await queue.add(read("a"));
    const seen = [await isThere()];
    watch(queue, "read", 1, async (_job, _attempt, tries) => {
      seen.push(await isThere());
      return tries === 1 ? { retryAtMs: Date.now() + 1 } : undefined;
    });
    await eventually(async () => expect(await queue.depth("read")).toBe(0));
    expect([...seen, await isThere()]).toEqual([1, 1, 1, 0]);
  });

  it("follows a failover that leaves its connections on the old primary", async () => {
    const { url, failOver } = await startFailover();
    const queue = await temporaryQueue({ REDIS_URL: url });
    const started = watch(queue, "read", 1);
    await queue.add(read("before"));
    await eventually(async () => expect(await queue.depth("read")).toBe(0));
    await failOver();
    await eventually(() => queue.add(read("after")));
    await eventually(() => expect(started).toEqual(["before", "after"]));
  });

  it("keeps nothing of a finished job but a mark that expires", async () => {
    const { url } = await startRedis();
    const client = inspect(url);
    const queue = await temporaryQueue({ REDIS_URL: url });
    watch(queue, "read", 1);
    await queue.add(read("question", "question-thread"));
    await eventually(async () => expect(await queue.depth("read")).toBe(0));
    const keys = await client.keys("*");
    expect(keys.filter((key) => !key.startsWith("akinator:"))).toEqual([]);
    expect(keys.filter((key) => /question|turns/.test(key))).toEqual(["akinator:lines:read:finished:question"]);
    expect(await client.pttl("akinator:lines:read:finished:question")).toBeGreaterThan(0);
  });
});
