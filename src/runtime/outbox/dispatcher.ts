import { DAY_MS, MINUTE_MS } from "../../domain/dates.js";
import { messageOf } from "../../domain/errors.js";
import type { Log } from "../../domain/log.js";
import type { JobHandler, Queue } from "../../domain/queue.js";
import type { Platform } from "../../domain/request.js";
import type { Schedule, ScheduledTask } from "../../domain/schedule.js";
import { ChannelClosed, type Poster } from "../../domain/surface.js";
import type { Pending, StoredOutbox } from "./outbox.js";
import { rowIdOf } from "./row-id.js";
import type { StoredSchedule, StoredSchedules } from "./schedules.js";

/** News that a platform has refused for this long is no longer worth posting. */
const GIVE_UP_AFTER_MS = 7 * DAY_MS;
/** Another worker may have the token, or this one may be restarted with it. */
const NO_TOKEN_RETRY_MS = MINUTE_MS;
const POST_JOB = "post-";

interface Parts {
  outbox: StoredOutbox;
  schedules: StoredSchedules;
  queue: Queue;
  posters: Partial<Record<Platform, Poster>>;
  /** By name. */
  tasks: Record<string, ScheduledTask>;
  log: Log;
}

/** Queues announcements and due schedules, and runs their jobs. Every worker does so, under the same job ids. */
export class Dispatcher {
  /** Spares the queue a repeat of every pending announcement at each look. */
  private queued = new Set<string>();
  private lastMinuteChecked?: number;

  constructor(private readonly parts: Parts) {
    // One that cannot be queued now is found by `queuePending`.
    parts.outbox.onStored = (pending) => this.enqueue(pending).catch(() => {});
  }

  start(concurrency: number): void {
    this.parts.queue.work("post", concurrency, (job, attempt) =>
      job.id.startsWith(POST_JOB) ? this.post(job, attempt) : this.runSchedule(job, attempt),
    );
  }

  /** Finds what was sent by a process with no queue, or by one that died before queueing it. */
  async queuePending(): Promise<void> {
    const all = await this.parts.outbox.pending();
    for (const pending of all) if (!this.queued.has(pending.id)) await this.enqueue(pending);
    this.queued = new Set(all.map(({ id }) => id));
  }

  /** Schedules fall on whole minutes, so this reads the store once a minute however often it is called. */
  async queueDueSchedules(): Promise<void> {
    const minute = Math.floor(Date.now() / MINUTE_MS);
    if (minute === this.lastMinuteChecked) return;
    for (const schedule of await this.parts.schedules.due()) {
      const group = rowIdOf(schedule.workspace, schedule.id);
      await this.parts.queue.add({ id: runIdOf(schedule), lane: "post", group });
    }
    this.lastMinuteChecked = minute;
  }

  private async enqueue({ id, channel }: Pending): Promise<void> {
    await this.parts.queue.add({ id: POST_JOB + id, lane: "post", group: `${channel.platform}:${channel.id}` });
    this.queued.add(id);
  }

  private readonly post: JobHandler = async (job, { signal, isLast }) => {
    const { outbox, posters, log } = this.parts;
    const pending = await outbox.find(job.id.slice(POST_JOB.length));
    if (!pending) return undefined;
    const poster = posters[pending.channel.platform];
    if (isLast || Date.now() - pending.sentAtMs > GIVE_UP_AFTER_MS) {
      log.error({ requestId: job.id }, "An announcement could not be posted, and was given up");
    } else if (poster) {
      await this.postMessages(pending, poster, signal);
    } else {
      return { retryAtMs: Date.now() + NO_TOKEN_RETRY_MS };
    }
    await outbox.settle(pending.id);
    return undefined;
  };

  private async postMessages(pending: Pending, poster: Poster, signal: AbortSignal): Promise<void> {
    const { outbox, schedules, log } = this.parts;
    const { id, channel, messages, sentAtMs } = pending;
    const closure = await outbox.closureOf(channel);
    // Discord bans an address that is refused too often, so those already waiting are not tried.
    if (closure && closure.atMs > sentAtMs) return;
    try {
      for (const [index, { mention, ...message }] of messages.entries()) {
        signal.throwIfAborted();
        const post = { key: `${id}-${index}`, channel, message, mention: mention?.id };
        await poster(post, outbox.receiptsOf(pending, index));
      }
    } catch (error) {
      if (!(error instanceof ChannelClosed)) throw error;
      log.info({ platform: channel.platform, cause: messageOf(error) }, "A channel is closed to the bot");
      await schedules.endAllIn(channel, error.message);
      return outbox.setClosure(channel, error.message);
    }
    if (closure) await outbox.setClosure(channel, undefined);
  }

  private readonly runSchedule: JobHandler = async (job, { isLast }) => {
    const { outbox, schedules, tasks, log } = this.parts;
    const findRun = async (): Promise<StoredSchedule | undefined> => {
      const found = await schedules.find(job.group);
      return found && !found.endedBecause && runIdOf(found) === job.id ? found : undefined;
    };
    const run = await findRun();
    if (!run) return undefined;
    const { workspace, channel, owner, lastAtMs } = run;
    const task = tasks[run.task];
    if (!task || isLast) {
      log.error({ requestId: job.id, task: run.task }, "A scheduled post could not be written, and was skipped");
    } else {
      const messages = await task(run);
      // Writing takes time, in which its owner may have turned it off.
      if (!(await findRun())) return undefined;
      // If a platform's outage has held back the last run's post, this one takes its place.
      if (lastAtMs !== undefined) await outbox.settle(rowIdOf(workspace, runIdOf({ ...run, nextAtMs: lastAtMs })));
      await outbox.send({ key: job.id, workspace, channel, owner, messages });
    }
    await schedules.advance(run);
    return undefined;
  };
}

function runIdOf({ workspace, id, nextAtMs }: Schedule): string {
  return `run-${rowIdOf(workspace, id)}-${nextAtMs}`;
}
