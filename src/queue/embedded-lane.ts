import { messageOf } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import type { Job, Lane } from "../domain/queue.js";
import type { Key, Store } from "../domain/store.js";
import type { AttemptResult, RunAttempt } from "./attempts.js";
import { type Backlog, type Entry, enter, makeDue, settle, startable } from "./backlog.js";
import type { LaneQueue } from "./lane-queue.js";
import { newLease } from "./lease.js";
import { REMEMBER_FINISHED_MS, type Timing } from "./timing.js";

/** How soon a job that came due, or that another process added, is noticed. One added here starts at once. */
const POLL_MS = 50;

type Edit = (backlog: Backlog) => void;

/** Keeps the lane as one value in the store, so that every decision about order is made in one atomic update. */
export class EmbeddedLane implements LaneQueue {
  private readonly key: Key<Backlog>;
  /** By lease token. */
  private readonly running = new Map<string, AbortController>();
  private readonly unsettled = new Set<Promise<void>>();
  private worker?: { concurrency: number; attempt: RunAttempt };
  private poller?: NodeJS.Timeout;
  private lastWrite: Promise<unknown> = Promise.resolve();
  private nextWrite?: { edits: Edit[]; done: Promise<void> };
  private failing = false;

  constructor(
    private readonly lane: Lane,
    private readonly store: Store,
    private readonly timing: Timing,
    private readonly log: Log,
  ) {
    this.key = { name: `queue:${lane}` };
  }

  async add(job: Job): Promise<void> {
    if (!(await this.store.get(this.finishedKey(job.id)))) await this.write((backlog) => enter(backlog, job));
  }

  work(concurrency: number, attempt: RunAttempt): void {
    this.worker = { concurrency, attempt };
    this.pollIn(0);
  }

  wake(id: string): Promise<void> {
    return this.write((backlog) => makeDue(backlog, id));
  }

  async depth(): Promise<number> {
    return (await this.store.get(this.key))?.length ?? 0;
  }

  async drain(): Promise<void> {
    if (this.worker) this.worker.concurrency = 0;
    await this.lastWrite;
    await Promise.all(this.unsettled);
  }

  abortRunning(): void {
    for (const controller of this.running.values()) controller.abort();
  }

  disconnect(): void {
    clearTimeout(this.poller);
    this.poller = undefined;
  }

  private pollIn(delayMs: number): void {
    this.poller = setTimeout(async () => {
      await this.poll().catch((error) => this.report(error));
      if (this.poller) this.pollIn(POLL_MS);
    }, delayMs);
  }

  /** Only reads, unless there is a job to start or a lease to renew. */
  private async poll(): Promise<void> {
    const held = [...this.running];
    const backlog = (await this.store.get(this.key)) ?? [];
    const leases = new Map(backlog.map(({ lease }) => [lease?.token, lease]));
    for (const [token, controller] of held) if (!leases.has(token)) controller.abort();
    const renewBeforeMs = Date.now() + (this.timing.leaseMs * 3) / 4;
    const mustRenew = held.some(([token]) => (leases.get(token)?.untilMs ?? Infinity) < renewBeforeMs);
    if (mustRenew || this.jobsToStart(backlog).length > 0) await this.write();
    this.failing = false;
  }

  /** Edits that arrive during one write share the next, so a burst costs few writes. */
  private write(...edits: Edit[]): Promise<void> {
    if (!this.nextWrite) {
      const batch: Edit[] = [];
      const done = this.lastWrite.then(() => {
        this.nextWrite = undefined;
        return this.commit(batch);
      });
      this.nextWrite = { edits: batch, done };
      this.lastWrite = Promise.allSettled([done]);
    }
    this.nextWrite.edits.push(...edits);
    return this.nextWrite.done;
  }

  /** Every write also renews this process's leases and fills its free slots. */
  private async commit(edits: Edit[]): Promise<void> {
    let claimed: Entry[] = [];
    await this.store.update(this.key, (backlog = []) => {
      for (const edit of edits) edit(backlog);
      const untilMs = Date.now() + this.timing.leaseMs;
      for (const { lease } of backlog) if (lease && this.running.has(lease.token)) lease.untilMs = untilMs;
      claimed = this.jobsToStart(backlog);
      for (const entry of claimed) {
        if (entry.lease) entry.failures += 1 / this.timing.killsPerFailure;
        entry.lease = newLease(untilMs);
      }
      return backlog;
    });
    for (const entry of claimed) this.start(entry);
  }

  private jobsToStart(backlog: Backlog): Entry[] {
    const slots = (this.worker?.concurrency ?? 0) - this.running.size;
    return slots > 0 ? startable(backlog, this.lane, Date.now()).slice(0, slots) : [];
  }

  private start({ id, group, failures, lease }: Entry): void {
    if (!lease || !this.worker) return;
    const controller = new AbortController();
    this.running.set(lease.token, controller);
    const settled: Promise<void> = this.run(this.worker.attempt, { id, group, lane: this.lane }, failures, controller)
      .finally(() => this.running.delete(lease.token))
      .then((result) => this.write((backlog) => settle(backlog, lease.token, result)))
      .catch((error) => this.report(error))
      .finally(() => this.unsettled.delete(settled));
    this.unsettled.add(settled);
  }

  private async run(
    attempt: RunAttempt,
    job: Job,
    failures: number,
    { signal }: AbortController,
  ): Promise<AttemptResult> {
    const finished = this.finishedKey(job.id);
    // It may have been added again, or its worker killed, just as it finished.
    if (await this.store.get(finished)) return { finished: true };
    const result = await attempt(job, failures, signal);
    if (result.finished) await this.store.set(finished, true);
    return result;
  }

  private finishedKey(id: string): Key<true> {
    return { name: `queue:${this.lane}:finished:${id}`, ttlMs: REMEMBER_FINISHED_MS };
  }

  /** Nothing is lost: a job whose outcome was not stored runs again when its lease lapses. */
  private report(error: unknown): void {
    if (!this.failing) this.log.error({ lane: this.lane, error: messageOf(error) }, "The queue cannot use the store");
    this.failing = true;
  }
}
