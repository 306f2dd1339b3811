import { once } from "node:events";
import { Queue as BullQueue, ErrorCode, PRIORITY_LIMIT } from "bullmq";
import { Redis, type RedisOptions } from "ioredis";
import { messageOf, StoreUnavailable } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import type { Job, Lane } from "../domain/queue.js";
import { isFromReplica, REDIS_TIMEOUT_MS, redisOptionsFor } from "../domain/redis-options.js";
import { settlesWithin } from "../domain/within.js";
import type { RunAttempt } from "./attempts.js";
import type { LaneQueue } from "./lane-queue.js";
import { BULLMQ_PREFIX, bullIdOf, joinLine } from "./redis-lines.js";
import { type JobData, RedisWorker } from "./redis-worker.js";
import type { Timing } from "./timing.js";

/** Nothing reads BullMQ's events, and by default it keeps ten thousand. */
const EVENTS_KEPT = 100;

/** Someone is waiting to hear whether their question was queued. */
const FAIL_FAST: RedisOptions = { enableOfflineQueue: false, maxRetriesPerRequest: 0, socketTimeout: REDIS_TIMEOUT_MS };
/** ioredis's code for "reconnect, then send the command again". */
const RECONNECT_AND_RESEND = 2;
/** A worker waits for Redis however long it takes. If a replica's refusal reached BullMQ, it would miss a job's arrival. */
const PATIENT: RedisOptions = {
  maxRetriesPerRequest: null,
  reconnectOnError: (error) => isFromReplica(error) && RECONNECT_AND_RESEND,
};

export class RedisLane implements LaneQueue {
  private readonly redis: Redis;
  private reconnected?: Promise<unknown>;
  private queue?: BullQueue<JobData>;
  private worker?: RedisWorker;

  constructor(
    private readonly lane: Lane,
    private readonly url: string,
    private readonly timing: Timing,
    private readonly log: Log,
  ) {
    this.redis = this.connect(FAIL_FAST);
  }

  add(job: Job): Promise<void> {
    return this.call(async (queue) => {
      const place = await joinLine(this.redis, job);
      if (!place) return;
      const options = { jobId: bullIdOf(job.id), priority: Math.min(place.turn, PRIORITY_LIMIT) };
      await queue.add(this.lane, { job, throws: 0 }, options);
    });
  }

  work(concurrency: number, attempt: RunAttempt): void {
    const { lane, timing, log } = this;
    const wake = (id: string): Promise<void> => this.wake(id);
    this.worker = new RedisWorker({ lane, redis: this.connect(PATIENT), concurrency, attempt, wake, timing, log });
  }

  wake(id: string): Promise<void> {
    return this.call(async (queue) => {
      try {
        await (await queue.getJob(bullIdOf(id)))?.promote();
      } catch (error) {
        const code = error instanceof Error && "code" in error && error.code;
        if (code !== ErrorCode.JobNotInState && code !== ErrorCode.JobNotExist) throw error;
      }
    });
  }

  depth(): Promise<number> {
    return this.call((queue) => queue.getJobCountByTypes("waiting", "prioritized", "delayed", "active"));
  }

  async drain(): Promise<void> {
    await this.worker?.drain();
  }

  abortRunning(): void {
    this.worker?.abortRunning();
  }

  disconnect(): void {
    this.worker?.disconnect();
    this.redis.disconnect();
  }

  private connect(options: RedisOptions): Redis {
    const redis = new Redis(this.url, { ...redisOptionsFor(this.url), ...options });
    return redis.on("error", (error) => this.report(error));
  }

  private async call<T>(action: (queue: BullQueue<JobData>) => Promise<T>): Promise<T> {
    try {
      await this.connected();
      return await action(this.openQueue());
    } catch (error) {
      throw new StoreUnavailable(`The queue at REDIS_URL is unavailable (${messageOf(error).replace(/\.$/, "")}).`);
    }
  }

  /** Waits for the next try at connecting, so that a call succeeds as soon as Redis, or the store, is ready. */
  private async connected(): Promise<void> {
    const is = (status: Redis["status"]): boolean => this.redis.status === status;
    if (is("end")) throw new Error("it has been closed");
    if (is("ready")) return;
    this.reconnected ??= once(this.redis, "ready").finally(() => {
      this.reconnected = undefined;
    });
    await settlesWithin(REDIS_TIMEOUT_MS, this.reconnected);
    if (!is("ready")) throw new Error("Redis is not answering");
  }

  /** Made once connected, and with no handshake: a BullMQ queue never recovers from one that fails. */
  private openQueue(): BullQueue<JobData> {
    this.queue ??= new BullQueue<JobData>(this.lane, {
      connection: this.redis,
      prefix: BULLMQ_PREFIX,
      skipVersionCheck: true,
      skipWaitingForReady: true,
      streams: { events: { maxLen: EVENTS_KEPT } },
      // A Redis error in the middle of an attempt is the only throw that reaches BullMQ.
      defaultJobOptions: {
        removeOnComplete: true,
        attempts: Number.MAX_SAFE_INTEGER,
        backoff: this.timing.retryPauseMs,
        stackTraceLimit: 0,
      },
    }).on("error", (error) => this.report(error));
    return this.queue;
  }

  private report(error: Error): void {
    this.log.debug({ lane: this.lane, error: error.message }, "Queue connection error");
  }
}
