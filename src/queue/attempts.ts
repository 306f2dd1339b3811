import { messageOf, NewerFormat, StoreUnavailable } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import type { Job, JobHandler } from "../domain/queue.js";
import { PlatformUnavailable } from "../domain/surface.js";
import type { Timing } from "./timing.js";

/** A throw counts as one, and a kill as part of one. */
const FAILURES_BEFORE_LAST = 4;
/** A last attempt can fail too, so it gets a few tries. A job that kills every worker must stop somewhere. */
const FAILURES_BEFORE_DROP = FAILURES_BEFORE_LAST + 4;

export type AttemptResult = { finished: true } | { finished: false; retryAtMs: number; failed: boolean };

export type RunAttempt = (job: Job, failures: number, signal: AbortSignal) => Promise<AttemptResult>;

/** The retry rules of both queues. An attempt never rejects, and ends when its signal aborts even if the handler goes on. */
export function attemptsOf(handler: JobHandler, timing: Timing, log: Log): RunAttempt {
  async function run(job: Job, failures: number, signal: AbortSignal): Promise<AttemptResult> {
    const fields = { requestId: job.id, lane: job.lane, failures };
    if (failures >= FAILURES_BEFORE_DROP) {
      log.error(fields, "Dropped a job: its last attempts failed too");
      return { finished: true };
    }
    try {
      const wait = await handler(job, { signal, isLast: failures >= FAILURES_BEFORE_LAST });
      return wait ? { finished: false, retryAtMs: Math.ceil(wait.retryAtMs), failed: false } : { finished: true };
    } catch (error) {
      // An outage is not the job's fault, and whatever is down has logged it already.
      if (error instanceof PlatformUnavailable) {
        return {
          finished: false,
          retryAtMs: Math.ceil(Math.max(error.retryAtMs, Date.now() + timing.retryPauseMs)),
          failed: false,
        };
      }
      const failed = !(signal.aborted || error instanceof StoreUnavailable || error instanceof NewerFormat);
      if (failed) log.warn({ ...fields, error: messageOf(error) }, "A job failed and will be retried");
      return { finished: false, retryAtMs: Date.now() + timing.retryPauseMs * 2 ** (failed ? failures : 0), failed };
    }
  }

  return (job, failures, signal) =>
    new Promise((resolve) => {
      const handBack = (): void => resolve({ finished: false, retryAtMs: Date.now(), failed: false });
      if (signal.aborted) return handBack();
      signal.addEventListener("abort", handBack, { once: true });
      void run(job, failures, signal).then(resolve);
    });
}
