import { isOrdered, type Job, type Lane } from "../domain/queue.js";
import type { AttemptResult } from "./attempts.js";
import { hasLapsed, type Lease } from "./lease.js";

export interface Entry {
  id: string;
  group: string;
  /** Of the jobs that could start, the lowest turn does. */
  turn: number;
  dueAtMs: number;
  failures: number;
  lease?: Lease;
}

/** A lane's unfinished jobs, in the order added. The functions here change it in place, inside one atomic update. */
export type Backlog = Entry[];

/**
 * A group's jobs take successive turns, and a group with none joins at the lowest turn not yet finished. A job keeps
 * its turn while it waits, so two hundred that come due together still hold up a newcomer by only one.
 */
export function enter(backlog: Backlog, { id, group }: Job): void {
  if (backlog.some((entry) => entry.id === id)) return;
  const last = backlog.findLast((entry) => entry.group === group);
  const turn = last ? last.turn + 1 : backlog.reduce((low, entry) => Math.min(low, entry.turn), backlog[0]?.turn ?? 1);
  backlog.push({ id, group, turn, dueAtMs: 0, failures: 0 });
}

export function makeDue(backlog: Backlog, id: string): void {
  const entry = backlog.find((entry) => entry.id === id);
  if (entry) entry.dueAtMs = 0;
}

/** The jobs that could start now, best first. They include those whose worker has gone. */
export function startable(backlog: Backlog, lane: Lane, nowMs: number): Entry[] {
  return (isOrdered(lane) ? firstOfEachGroup(backlog) : backlog)
    .filter(({ lease, dueAtMs }) => (lease ? hasLapsed(lease, nowMs) : dueAtMs <= nowMs))
    .sort((a, b) => a.turn - b.turn);
}

/** Does nothing if the job has passed to another worker since. */
export function settle(backlog: Backlog, token: string, result: AttemptResult): void {
  const entry = backlog.find(({ lease }) => lease?.token === token);
  if (!entry) return;
  if (result.finished) {
    backlog.splice(backlog.indexOf(entry), 1);
  } else {
    entry.lease = undefined;
    entry.dueAtMs = result.retryAtMs;
    if (result.failed) entry.failures++;
  }
}

function firstOfEachGroup(backlog: Backlog): Entry[] {
  const firsts = new Map<string, Entry>();
  for (const entry of backlog) if (!firsts.has(entry.group)) firsts.set(entry.group, entry);
  return [...firsts.values()];
}
