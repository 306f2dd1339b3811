import { messageOf, RateLimited, StoreUnavailable } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import { settlesWithin } from "../domain/within.js";

/** Background work. A chore never overlaps itself, and its failure is logged and tried again the next time. */
export class Chores {
  private readonly running = new Map<string, Promise<void>>();
  private readonly timers: NodeJS.Timeout[] = [];

  constructor(private readonly log: Log) {}

  start(name: string, work: () => Promise<unknown>): void {
    if (this.running.has(name)) return;
    const report = (error: unknown): void => {
      const isExpected = error instanceof RateLimited || error instanceof StoreUnavailable;
      this.log[isExpected ? "debug" : "warn"]({ cause: messageOf(error) }, `Could not ${name}`);
    };
    this.running.set(
      name,
      work()
        .catch(report)
        .then(() => void this.running.delete(name)),
    );
  }

  /** Now, and then at every interval. */
  repeat(name: string, everyMs: number, work: () => Promise<unknown>): void {
    this.start(name, work);
    this.timers.push(setInterval(() => this.start(name, work), everyMs).unref());
  }

  /** Repeats no more, waits up to `graceMs` for those that are running, and then leaves them behind. */
  async stop(graceMs: number): Promise<void> {
    for (const timer of this.timers) clearInterval(timer);
    await settlesWithin(graceMs, Promise.all(this.running.values()));
    this.running.clear();
  }
}
