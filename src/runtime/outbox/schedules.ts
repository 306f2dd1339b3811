import { UsageError } from "../../domain/errors.js";
import type { Channel } from "../../domain/request.js";
import type { Schedule, ScheduleSpec, Schedules } from "../../domain/schedule.js";
import type { Store, Table } from "../../domain/store.js";
import { rowIdOf } from "./row-id.js";

/** With fewer, cron-parser fills in the rest. With more, it counts seconds. */
const CRON_FIELDS = 5;

export interface StoredSchedule extends Schedule {
  /** When the last run was due. */
  lastAtMs?: number;
}

const SCHEDULES: Table<StoredSchedule> = { table: "schedules" };

/** The stored side of schedules. `Dispatcher` runs those that are due. */
export class StoredSchedules implements Schedules {
  constructor(private readonly store: Store) {}

  async set(spec: ScheduleSpec): Promise<Schedule> {
    const schedule = { ...spec, nextAtMs: await nextTimeOf(spec, Date.now()), endedBecause: undefined };
    await this.store.setRow(SCHEDULES, rowIdOf(spec.workspace, spec.id), schedule);
    return schedule;
  }

  async remove(workspace: string, id: string): Promise<Schedule | undefined> {
    const rowId = rowIdOf(workspace, id);
    const removed = await this.find(rowId);
    if (removed) await this.store.deleteRow(SCHEDULES, rowId);
    return removed;
  }

  async list(workspace: string): Promise<Schedule[]> {
    return (await this.all()).filter((schedule) => schedule.workspace === workspace);
  }

  find(rowId: string): Promise<StoredSchedule | undefined> {
    return this.store.row(SCHEDULES, rowId);
  }

  async due(): Promise<Schedule[]> {
    return (await this.all()).filter(({ nextAtMs, endedBecause }) => !endedBecause && nextAtMs <= Date.now());
  }

  /** Moves on to the first time that is still to come, unless the schedule has changed since this run began. */
  async advance(run: Schedule): Promise<void> {
    const nextAtMs = await nextTimeOf(run, Math.max(Date.now(), run.nextAtMs));
    await this.change(run, (stored) =>
      stored.nextAtMs === run.nextAtMs ? { ...stored, nextAtMs, lastAtMs: run.nextAtMs } : stored,
    );
  }

  async endAllIn({ platform, id }: Channel, reason: string): Promise<void> {
    const isThere = ({ channel }: Schedule): boolean => channel.platform === platform && channel.id === id;
    for (const schedule of (await this.all()).filter(isThere)) {
      await this.change(schedule, (stored) => (isThere(stored) ? { ...stored, endedBecause: reason } : stored));
    }
  }

  async erase(workspace: string, memberId: string): Promise<void> {
    for (const { id, owner } of await this.list(workspace)) {
      if (owner === memberId) await this.store.deleteRow(SCHEDULES, rowIdOf(workspace, id));
    }
  }

  private async all(): Promise<StoredSchedule[]> {
    return [...(await this.store.rows(SCHEDULES)).values()].sort((a, b) => a.nextAtMs - b.nextAtMs);
  }

  /** A schedule that has been removed stays removed. */
  private async change({ workspace, id }: Schedule, edit: (stored: StoredSchedule) => StoredSchedule): Promise<void> {
    await this.store.updateRow(SCHEDULES, rowIdOf(workspace, id), (stored) => stored && edit(stored));
  }
}

async function nextTimeOf({ cron, timeZone }: ScheduleSpec, afterMs: number): Promise<number> {
  const { CronExpressionParser } = await import("cron-parser");
  try {
    new Intl.DateTimeFormat("en", { timeZone });
  } catch {
    throw new UsageError(`I do not know the time zone “${timeZone}”. Name one such as Europe/London or UTC.`);
  }
  const unreadable = new UsageError(`“${cron}” is not a schedule that I can keep.`);
  if (cron.trim().split(/\s+/).length !== CRON_FIELDS) throw unreadable;
  try {
    return CronExpressionParser.parse(cron, { currentDate: afterMs, tz: timeZone }).next().getTime();
  } catch {
    throw unreadable;
  }
}
