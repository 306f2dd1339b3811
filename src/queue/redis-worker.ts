import { setImmediate } from "node:timers/promises";
import { type Job as BullJob, DelayedError, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { messageOf } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import { isOrdered, type Job, type Lane } from "../domain/queue.js";
import type { RunAttempt } from "./attempts.js";
import { BULLMQ_PREFIX, joinLine, leaveLine } from "./redis-lines.js";
import type { Timing } from "./timing.js";

/** A new job wakes an idle worker at once, so this only bounds the delay when an error loses that signal. */
const IDLE_POLL_S = 10;

export interface JobData {
  job: Job;
  throws: number;
}

interface WorkerSetup {
  lane: Lane;
  /** It must hold commands while Redis is away, and is closed with the worker. */
  redis: Redis;
  concurrency: number;
  attempt: RunAttempt;
  wake(id: string): Promise<void>;
  timing: Timing;
  log: Log;
}

/** Runs one lane's jobs. BullMQ never fails one: `attempts.ts` decides when a job has had enough tries. */
export class RedisWorker {
  private readonly worker: Worker<JobData>;
  private readonly running = new Set<Promise<void>>();

  constructor(private readonly setup: WorkerSetup) {
    const { lane, redis, concurrency, timing, log } = setup;
    this.worker = new Worker<JobData>(lane, (held, _token, signal) => this.track(this.process(held, signal)), {
      connection: redis,
      prefix: BULLMQ_PREFIX,
      concurrency,
      lockDuration: timing.leaseMs,
      // At the default, a half, a stall of half a lease could give a running job to a second worker.
      lockRenewTime: timing.leaseMs / 5,
      stalledInterval: timing.leaseMs / 2,
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      drainDelay: IDLE_POLL_S,
      runRetryDelay: timing.retryPauseMs,
    });
    this.worker.on("lockRenewalFailed", (ids) => {
      for (const id of ids) this.worker.cancelJob(id);
    });
    // The store logs an outage once; these come with every try at reconnecting.
    this.worker.on("error", (error) => log.debug({ lane, error: messageOf(error) }, "Queue worker error"));
  }

  /** BullMQ's own graceful close never ends while Redis is down, and cannot be forced once begun. */
  async drain(): Promise<void> {
    await this.worker.pause(true);
    do {
      await Promise.allSettled(this.running);
      // Waits behind the commands with which BullMQ completes those jobs, or fetches one more.
      await setImmediate();
      if (this.setup.redis.status === "ready") await this.setup.redis.ping();
      await setImmediate();
    } while (this.running.size > 0);
  }

  abortRunning(): void {
    this.worker.cancelAllJobs();
  }

  disconnect(): void {
    void this.worker.close(true);
    this.setup.redis.disconnect();
  }

  private track(work: Promise<void>): Promise<void> {
    this.running.add(work);
    return work.finally(() => this.running.delete(work));
  }

  private async process(held: BullJob<JobData>, signal = new AbortController().signal): Promise<void> {
    const { redis, attempt, wake, timing } = this.setup;
    const { job, throws } = held.data;
    const place = await joinLine(redis, job);
    if (!place) return;
    if (this.worker.isPaused()) return this.postpone(held, Date.now());
    if (isOrdered(job.lane) && !place.isFirst) return this.waitInLine(held);

    const result = await attempt(job, throws + held.stalledCounter / timing.killsPerFailure, signal);
    if (!result.finished) {
      if (result.failed) await held.updateData({ job, throws: throws + 1 });
      return this.postpone(held, result.retryAtMs);
    }
    const next = await leaveLine(redis, job);
    if (next && isOrdered(job.lane)) await Promise.allSettled([wake(next)]);
  }

  /** The job ahead wakes this one as it leaves. The timer is for when its worker dies just then. */
  private async waitInLine(held: BullJob<JobData>): Promise<never> {
    const { redis, timing, wake } = this.setup;
    const { job } = held.data;
    await held.moveToDelayed(Date.now() + timing.leaseMs / 2, held.token);
    // If the job ahead left a moment ago, it found nothing to wake.
    if ((await joinLine(redis, job))?.isFirst) await Promise.allSettled([wake(job.id)]);
    throw new DelayedError();
  }

  private async postpone(held: BullJob<JobData>, untilMs: number): Promise<never> {
    await held.moveToDelayed(untilMs, held.token);
    throw new DelayedError();
  }
}
