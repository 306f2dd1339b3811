import type { OutgoingMessage } from "./outbox.js";
import type { Channel } from "./request.js";

/** A standing order to post in a channel at set local times. Plain JSON. */
export interface ScheduleSpec {
  workspace: string;
  /** Unique within the workspace. Setting it again replaces the schedule, ended or not. */
  id: string;
  /** The name of the `ScheduledTask` that writes each post. */
  task: string;
  /** Five fields: `30 21 * * 1-5`. */
  cron: string;
  /** An IANA name. The local time holds across daylight saving. */
  timeZone: string;
  channel: Channel;
  /** The id of the member whose `forget` deletes it. */
  owner?: string;
  /** For the task alone. */
  payload?: unknown;
}

export interface Schedule extends ScheduleSpec {
  nextAtMs: number;
  /** Why it runs no more, as a sentence for members. */
  endedBecause?: string;
}

/**
 * Writes one run's messages, or none. It runs in a worker and may be repeated, but its messages are posted once.
 * After downtime it runs once, however many times were missed. If it keeps throwing, that run is skipped.
 */
export type ScheduledTask = (schedule: Schedule) => Promise<OutgoingMessage[]>;

/** It needs only the store, so any process may change it. Times are real, whatever the market clock says. */
export interface Schedules {
  /** Rejects with `UsageError` if the time zone or the cron expression cannot be read. */
  set(spec: ScheduleSpec): Promise<Schedule>;
  /** Resolves with the schedule that was removed, if there was one. */
  remove(workspace: string, id: string): Promise<Schedule | undefined>;
  /** Ended ones too, soonest first. */
  list(workspace: string): Promise<Schedule[]>;
}
