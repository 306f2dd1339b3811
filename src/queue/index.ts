import type { Config } from "../config.js";
import type { Log } from "../domain/log.js";
import type { Lane, Queue } from "../domain/queue.js";
import type { Store } from "../domain/store.js";
import { settlesWithin } from "../domain/within.js";
import { attemptsOf } from "./attempts.js";
import type { LaneQueue } from "./lane-queue.js";
import { DEFAULT_TIMING, HAND_BACK_MS, type Timing } from "./timing.js";

/** BullMQ with `REDIS_URL`, else a queue kept in `store`. Close the queue before the store. */
export async function openQueue(config: Config, store: Store, log: Log, tuning: Partial<Timing> = {}): Promise<Queue> {
  const timing = { ...DEFAULT_TIMING, ...tuning };
  const openLane = async (lane: Lane): Promise<LaneQueue> =>
    config.REDIS_URL
      ? new (await import("./redis-lane.js")).RedisLane(lane, config.REDIS_URL, timing, log)
      : new (await import("./embedded-lane.js")).EmbeddedLane(lane, store, timing, log);
  const lanes = { read: await openLane("read"), reason: await openLane("reason"), post: await openLane("post") };
  const worked = new Set<Lane>();
  let closing: Promise<void> | undefined;

  return {
    add: (job) => lanes[job.lane].add(job),
    work(lane, concurrency, handler): void {
      if (worked.has(lane)) throw new Error(`The ${lane} lane has a handler already.`);
      worked.add(lane);
      if (!closing) lanes[lane].work(concurrency, attemptsOf(handler, timing, log));
    },
    wake: (lane, id) => lanes[lane].wake(id),
    depth: (lane) => lanes[lane].depth(),
    close(graceMs): Promise<void> {
      closing ??= closeLanes(Object.values(lanes), graceMs);
      return closing;
    },
  };
}

/** Every lane stays connected until all have drained, because a job in one may add to another. */
async function closeLanes(lanes: LaneQueue[], graceMs: number): Promise<void> {
  const drained = Promise.allSettled(lanes.map((lane) => lane.drain()));
  if (!(await settlesWithin(graceMs, drained))) {
    for (const lane of lanes) lane.abortRunning();
    await settlesWithin(HAND_BACK_MS, drained);
  }
  for (const lane of lanes) lane.disconnect();
}
