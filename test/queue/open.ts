import { onTestFinished } from "vitest";
import { readConfig } from "../../src/config.js";
import { openQueue } from "../../src/queue/index.js";
import { recordingLog } from "../support/log.js";
import { temporaryStore } from "../support/store.js";

export const WORKER = new URL("worker.ts", import.meta.url);

export async function temporaryQueue(settings, tuning = {}, log = recordingLog()) {
  const store = await temporaryStore(settings, log);
  const queue = await openQueue(readConfig(settings), store, log, { retryPauseMs: 1, ...tuning });
  onTestFinished(() => queue.close(0));
  return queue;
}

export const read = (id, group = "thread") => ({ id, group, lane: "read" });
export const reason = (id, group = "workspace") => ({ id, group, lane: "reason" });

/** Works on a lane, and gives the ids in the order that their attempts start. */
export function watch(queue, lane, concurrency, handler = () => undefined) {
  const started = [];
  queue.work(lane, concurrency, async (job, attempt) => {
    started.push(job.id);
    return handler(job, attempt, started.filter((id) => id === job.id).length);
  });
  return started;
}

export function gate() {
  const gate = {};
  gate.opened = new Promise((resolve) => {
    gate.open = () => resolve(undefined);
  });
  return gate;
}
