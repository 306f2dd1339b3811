import {
  DelegateBackoff,
  ExponentialBackoff,
  handleType,
  handleWhen,
  type IRetryBackoffContext,
  retry,
} from "cockatiel";
import type { Log } from "../../src/domain/log.js";
import { PlatformUnavailable } from "../../src/domain/surface.js";

export const REQUEST_TIMEOUT_MS = 10_000;

/** Covers Discord's five writes in five seconds. A longer wait is left to the queue, where it holds no worker. */
export const LONGEST_WAIT_MS = 6000;

const BACKOFF_MS = [200, 800];
/** When to come back, if the platform did not say. */
const OUTAGE_WAIT_MS = 3000;
/** Discord allows 1,000 logins a day. */
const LONGEST_CONNECT_WAIT_MS = 120_000;

/** A failure that will pass, with the wait that the platform named, if any. */
export interface Outage {
  waitMs?: number;
}

type Persistently = <T>(call: () => Promise<T>, options?: { once?: boolean }) => Promise<T>;

/** Makes a call up to three times, then rejects with `PlatformUnavailable`. What is no outage rejects as it is. */
export function retrier(outageOf: (error: unknown) => Outage | undefined): Persistently {
  const isBrief = (error: unknown): boolean => {
    const outage = outageOf(error);
    return outage !== undefined && (outage.waitMs ?? 0) <= LONGEST_WAIT_MS;
  };
  const backoff = new DelegateBackoff<IRetryBackoffContext<unknown>>(({ attempt, result }) => {
    const namedMs = "error" in result ? outageOf(result.error)?.waitMs : undefined;
    return namedMs ?? BACKOFF_MS[attempt - 1] ?? 0;
  });
  const policy = retry(handleWhen(isBrief), { maxAttempts: BACKOFF_MS.length, backoff });
  return (call, { once } = {}) =>
    (once ? call() : policy.execute(call)).catch((error: Error) => {
      const outage = outageOf(error);
      if (!outage) throw error;
      throw new PlatformUnavailable(error.message || error.name, Date.now() + (outage.waitMs ?? OUTAGE_WAIT_MS));
    });
}

/** Keeps trying while the platform is down, without keeping a stopped process alive. */
export function onceReachable<T>(connect: () => Promise<T>, log: Log): Promise<T> {
  const backoff = new ExponentialBackoff({ initialDelay: 500, maxDelay: LONGEST_CONNECT_WAIT_MS });
  const policy = retry(handleType(PlatformUnavailable), { backoff }).dangerouslyUnref();
  policy.onRetry((failure) => {
    if ("error" in failure) log.warn({ retryInMs: Math.round(failure.delay) }, failure.error.message);
  });
  return policy.execute(connect);
}

/** Rewords an outage for the operator. */
export function unreachable(error: PlatformUnavailable, platform: string, setting: string): PlatformUnavailable {
  const advice = `Check the network, and ${setting} if set.`;
  return new PlatformUnavailable(`${platform} cannot be reached (${error.message}). ${advice}`, error.retryAtMs);
}
