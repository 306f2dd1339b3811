import { MINUTE_MS, SECOND_MS } from "../domain/dates.js";

export interface Timing {
  /** How long a worker may go unheard before its jobs are given to another. */
  leaseMs: number;
  /** The pause after a job's first throw. It doubles with each further one. */
  retryPauseMs: number;
  /** How many deaths of its worker count as one failure of a job. Most have nothing to do with the jobs in hand. */
  killsPerFailure: number;
}

export const DEFAULT_TIMING: Timing = { leaseMs: 10 * SECOND_MS, retryPauseMs: SECOND_MS, killsPerFailure: 4 };

/** How long a finished job's id still turns away a repeat. */
export const REMEMBER_FINISHED_MS = 10 * MINUTE_MS;

/** Aborted jobs are handed back at once, so that the next worker need not wait for their leases. */
export const HAND_BACK_MS = 500;
