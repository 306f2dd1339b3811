import { Redis } from "ioredis";
import { messageOf, NewerFormat, StoreUnavailable } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import { FORMAT_VERSION } from "../domain/store.js";
import { refuseNewer } from "./format.js";

const TIMEOUT_MS = 4000;
const MAX_RECONNECT_PAUSE_MS = 1000;
const STAMP_KEY = "format";

/** A connection that fails fast while Redis is away, comes back unaided, and checks the format each time that it does. */
export class RedisConnection {
  /** Resolves when the first attempt to connect has gone either way. */
  readonly settled: Promise<void>;
  private readonly redis: Redis;
  private state: "connecting" | "ready" | "closed" | Error = "connecting";
  private settle = (): void => {};

  constructor(
    url: string,
    private readonly log: Log,
  ) {
    this.settled = new Promise((resolve) => {
      this.settle = resolve;
    });
    this.redis = new Redis(url, {
      keyPrefix: "akinator:",
      // A command is sent once or not at all: one replayed after a reconnection could count twice.
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      connectTimeout: TIMEOUT_MS,
      socketTimeout: TIMEOUT_MS,
      disconnectTimeout: 0,
      retryStrategy: (attempt) => Math.min(attempt * 100, MAX_RECONNECT_PAUSE_MS),
    });
    this.redis.on("ready", () => void this.checkFormat());
    this.redis.on("error", (error) => this.fail(unavailable(error)));
    this.redis.on("close", () => this.fail(unavailable("the connection closed")));
    // A Redis that is loading a large file accepts the connection long before it is ready.
    const slow = setTimeout(() => this.fail(unavailable("it is not ready")), TIMEOUT_MS);
    void this.settled.then(() => clearTimeout(slow));
  }

  /** Why calls are being refused, if they are. */
  get fault(): Error | undefined {
    return this.state instanceof Error ? this.state : undefined;
  }

  async call<T>(command: (redis: Redis) => Promise<T>): Promise<T> {
    if (this.fault) throw this.fault;
    try {
      return await command(this.redis);
    } catch (error) {
      throw this.fault ?? unavailable(error);
    }
  }

  close(): void {
    this.state = "closed";
    this.redis.disconnect();
  }

  private async checkFormat(): Promise<void> {
    try {
      const stamp = await this.redis.get(STAMP_KEY);
      if (stamp === null) await this.redis.set(STAMP_KEY, FORMAT_VERSION, "NX");
      else refuseNewer(Number(stamp), "The store at REDIS_URL");
    } catch (error) {
      this.fail(error instanceof NewerFormat ? error : unavailable(error));
      if (!(error instanceof NewerFormat)) this.checkAgainSoon();
      return;
    }
    if (this.state === "closed") return;
    if (this.fault) this.log.info({}, "Redis is back");
    this.state = "ready";
    this.settle();
  }

  /** For a Redis that is connected but refusing, as when it is full or read-only. A reconnection checks by itself. */
  private checkAgainSoon(): void {
    setTimeout(() => {
      if (this.redis.status === "ready" && this.fault) void this.checkFormat();
    }, MAX_RECONNECT_PAUSE_MS).unref();
  }

  private fail(fault: Error): void {
    if (this.state === "closed" || this.fault?.name === fault.name) return;
    // At start-up a newer format is thrown to the caller, who reports it.
    if (this.state !== "connecting" || fault instanceof StoreUnavailable) this.log.error({}, fault.message);
    this.state = fault;
    this.settle();
  }
}

/** Keeps only the words: ioredis attaches the failed command to its errors, and that can hold the password. */
function unavailable(error: unknown): StoreUnavailable {
  const cause = error instanceof AggregateError ? error.errors[0] : error;
  return new StoreUnavailable(`Redis at REDIS_URL is unavailable (${messageOf(cause).replace(/\.$/, "")}).`);
}
