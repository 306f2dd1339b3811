import { Redis, ReplyError } from "ioredis";
import { ConfigError, messageOf, NewerFormat, StoreUnavailable } from "../domain/errors.js";
import { MAX_RECONNECT_PAUSE_MS, REDIS_TIMEOUT_MS, redisOptionsFor } from "../domain/redis-options.js";
import { FORMAT_VERSION } from "../domain/store.js";
import { refuseNewer } from "./format.js";

export const KEY_PREFIX = "akinator:";
const STAMP_KEY = "format";

/** Redis's refusals that have a known fix, by their error code. */
const REFUSALS: [code: RegExp, message: string][] = [
  [/\bOOM\b/, "Redis at REDIS_URL is full. Raise its maxmemory; waiting questions then finish by themselves."],
  [/\bREADONLY\b/, "Redis at REDIS_URL is a read-only replica. REDIS_URL must lead to the primary."],
  [/\bMISCONF\b/, "Redis at REDIS_URL cannot save to its disk, which may be full, and so refuses writes."],
];

/** A connection that fails fast while Redis is away, comes back unaided, and checks the server each time that it does. */
export class RedisConnection {
  /** Resolves when the first attempt to connect has gone either way. */
  readonly settled: Promise<void>;
  private readonly redis: Redis;
  private state: "connecting" | "ready" | "closed" | Error = "connecting";
  private settle = (): void => {};

  constructor(url: string) {
    this.settled = new Promise((resolve) => {
      this.settle = resolve;
    });
    this.redis = new Redis(url, {
      ...redisOptionsFor(url),
      keyPrefix: KEY_PREFIX,
      // A command is sent once or not at all: one replayed after a reconnection could count twice.
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      socketTimeout: REDIS_TIMEOUT_MS,
    });
    this.redis.on("ready", () => void this.checkServer());
    this.redis.on("error", (error) => this.fail(unavailable(error)));
    this.redis.on("close", () => this.fail(unavailable("the connection closed")));
    // A Redis that is loading a large file accepts the connection long before it is ready.
    const slow = setTimeout(() => this.fail(unavailable("it is not ready")), REDIS_TIMEOUT_MS);
    void this.settled.then(() => clearTimeout(slow));
  }

  /** Why calls are being refused, if they are. Anything but `StoreUnavailable` will not pass by itself. */
  get fault(): Error | undefined {
    return this.state instanceof Error ? this.state : undefined;
  }

  async call<T>(command: (redis: Redis) => Promise<T>): Promise<T> {
    if (this.fault) throw this.fault;
    try {
      return await command(this.redis);
    } catch (error) {
      throw error instanceof ReplyError ? unavailable(error) : (this.fault ?? unavailable(error));
    }
  }

  close(): void {
    this.state = "closed";
    this.redis.disconnect();
  }

  private async checkServer(): Promise<void> {
    try {
      // Some hosts forbid INFO.
      const [info, stamp] = await Promise.allSettled([this.redis.info("cluster"), this.redis.get(STAMP_KEY)]);
      if (info.status === "fulfilled" && /^cluster_enabled:1/m.test(info.value)) {
        throw new ConfigError("REDIS_URL names a Redis cluster. Akinator needs one server, with cluster mode off.");
      }
      if (stamp.status === "rejected") throw stamp.reason;
      if (stamp.value === null) await this.redis.set(STAMP_KEY, FORMAT_VERSION, "NX");
      else refuseNewer(Number(stamp.value), "The store at REDIS_URL");
    } catch (error) {
      if (error instanceof NewerFormat || error instanceof ConfigError) return this.fail(error);
      this.fail(unavailable(error));
      return this.checkAgainSoon();
    }
    if (this.state === "closed") return;
    this.state = "ready";
    this.settle();
  }

  /** For a Redis that is connected but refusing, as when it is full. A reconnection checks by itself. */
  private checkAgainSoon(): void {
    setTimeout(() => {
      if (this.redis.status === "ready" && this.fault) void this.checkServer();
    }, MAX_RECONNECT_PAUSE_MS).unref();
  }

  /** Keeps an outage's first error, which is the one that names the cause. */
  private fail(fault: Error): void {
    if (this.state === "closed" || this.fault?.name === fault.name) return;
    this.state = fault;
    this.settle();
  }
}

/** Keeps only the words: ioredis attaches the failed command to its errors, and that can hold the password. */
function unavailable(error: unknown): StoreUnavailable {
  const cause = messageOf(firstCauseOf(error)).replace(/\.$/, "");
  const known = REFUSALS.find(([code]) => code.test(cause));
  return new StoreUnavailable(known?.[1] ?? `Redis at REDIS_URL is unavailable (${cause}).`);
}

/** Node gathers the errors of several addresses, and ioredis those of a transaction's commands. */
function firstCauseOf(error: unknown): unknown {
  if (error instanceof AggregateError) return error.errors[0];
  const earlier = error instanceof Error && "previousErrors" in error ? error.previousErrors : undefined;
  return (Array.isArray(earlier) && earlier[0]) || error;
}
