import type { Job } from "../domain/queue.js";
import type { RunAttempt } from "./attempts.js";

/** One lane of a `Queue`. */
export interface LaneQueue {
  add(job: Job): Promise<void>;
  work(concurrency: number, attempt: RunAttempt): void;
  wake(id: string): Promise<void>;
  depth(): Promise<number>;
  /** Takes no more jobs, and resolves once the outcomes of those running are stored. Adding still works. */
  drain(): Promise<void>;
  abortRunning(): void;
  /** Lets go of timers and connections, whatever state they are in. */
  disconnect(): void;
}
