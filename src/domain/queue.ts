/**
 * `read`: one job of a group at a time, in the order added; a job that asks to be retried holds up its group.
 * `reason`: unordered. Groups take turns, so a group with many jobs cannot starve one with few.
 * `post`: ordered like `read`, for what the bot posts unasked.
 */
export type Lane = "read" | "reason" | "post";

export function isOrdered(lane: Lane): boolean {
  return lane !== "reason";
}

/** A job is only a name: what it is about is in the store. */
export interface Job {
  /** Letters, digits, `.`, `_` and `-`, starting with a letter. Unique within its lane. */
  id: string;
  lane: Lane;
  group: string;
}

interface Attempt {
  /** Aborted when the job has been lost to another worker, or the process must stop. The job then runs again. */
  signal: AbortSignal;
  /** The job has thrown or been killed too often. The handler should tell the asker and return. */
  isLast: boolean;
}

/**
 * Returning a time frees the slot until then. A throw is retried after a pause, and counts as a failure unless the
 * store or a platform was unavailable.
 */
export type JobHandler = (job: Job, attempt: Attempt) => Promise<{ retryAtMs: number } | undefined>;

/** Runs each job at least once. A job whose worker is killed runs again within 20 s, once any worker is alive. */
export interface Queue {
  /** Does nothing if the lane holds a job with this id, or finished one in the last ten minutes. */
  add(job: Job): Promise<void>;
  work(lane: Lane, concurrency: number, handler: JobHandler): void;
  /** Makes a job that is waiting for its time due now. */
  wake(lane: Lane, id: string): Promise<void>;
  /** Jobs that have not finished: due, waiting for their time, or running. */
  depth(lane: Lane): Promise<number>;
  /** Takes no more jobs, lets running ones finish for `graceMs`, then aborts them and leaves them to run again. */
  close(graceMs: number): Promise<void>;
}
