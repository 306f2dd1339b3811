import { setTimeout as sleep } from "node:timers/promises";

export const REQUEST_TIMEOUT_MS = 10_000;

/** A longer rate limit fails the call, so that it cannot hold a worker's slot. */
export const LONGEST_WAIT_MS = 65_000;

const BACKOFF_MS = [250, 750, 2000, 4000];

/** `true` for the usual backoff, a wait that the platform named, or `false` when trying again would not help. */
type Verdict = boolean | { waitMs: number };

/** Tries up to five times. */
export async function retrying<T>(work: () => Promise<T>, judge: (error: unknown) => Verdict): Promise<T> {
  for (const backoffMs of BACKOFF_MS) {
    try {
      return await work();
    } catch (error) {
      const verdict = judge(error);
      const waitMs = typeof verdict === "object" ? verdict.waitMs : backoffMs;
      if (!verdict || waitMs > LONGEST_WAIT_MS) throw error;
      await sleep(waitMs);
    }
  }
  return work();
}
