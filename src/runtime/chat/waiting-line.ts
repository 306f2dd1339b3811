import { HOUR_MS, SECOND_MS } from "../../domain/dates.js";
import type { Request } from "../../domain/request.js";
import type { Key, Store, Table } from "../../domain/store.js";
import type { ChatParts } from "./job.js";

/** A shorter wait is over before anyone has read about it, and is no sign that quota is scarce. */
export const NOTICEABLE_WAIT_MS = 3 * SECOND_MS;
/** If a workspace's first question runs this long after its wait with no new one, quota is scarce no longer. */
const SCARCE_AFTER_WAIT_MS = 8 * SECOND_MS;

interface Waiter {
  workspace: string;
  userId: string;
  askedAtMs: number;
}

export interface Place {
  /** Earlier questions of the same workspace. They are served first. */
  ahead: number;
  /** Earlier questions of other workspaces that will have had their turn by then. */
  aheadElsewhere: number;
}

/** The questions that need the model. */
const LINE: Table<Waiter> = { table: "waiting-line", ttlMs: HOUR_MS };
/** When the workspace's latest noticeable wait for the model ends. */
const resumeKey = (workspace: string): Key<number> => ({ name: `cache:rate-limited:${workspace}`, ttlMs: HOUR_MS });

/** Joining again keeps the place. */
export async function joinLine(store: Store, { id, workspace, user }: Request, askedAtMs: number): Promise<Place> {
  const [line] = await Promise.all([waiters(store), store.setRow(LINE, id, { workspace, userId: user.id, askedAtMs })]);
  const earlier = new Map<string, number>();
  for (const other of line.filter((each) => byArrival(each, { id, askedAtMs }) < 0)) {
    earlier.set(other.workspace, (earlier.get(other.workspace) ?? 0) + 1);
  }
  const ahead = earlier.get(workspace) ?? 0;
  earlier.delete(workspace);
  return { ahead, aheadElsewhere: [...earlier.values()].reduce((sum, count) => sum + Math.min(count, ahead + 1), 0) };
}

/** Wakes the workspace's next question, if it has been held back. */
export async function leaveLine({ store, queue }: ChatParts, { id, workspace }: Request): Promise<void> {
  const [, resumeAtMs] = await Promise.all([store.deleteRow(LINE, id), store.get(resumeKey(workspace))]);
  const next =
    resumeAtMs && isScarce(resumeAtMs) && (await waiters(store)).find((each) => each.workspace === workspace);
  if (next) await queue.wake("reason", next.id);
}

export async function noteWait(store: Store, { workspace }: Request, resumeAtMs: number): Promise<void> {
  if (resumeAtMs - Date.now() >= NOTICEABLE_WAIT_MS) await store.set(resumeKey(workspace), resumeAtMs);
}

/**
 * While quota is scarce, only a workspace's first question may call the model. Otherwise small questions would keep
 * taking the tokens that a large one is waiting for. Resolves with the wait of a question that is held back.
 */
export async function waitForTurn(
  store: Store,
  request: Request,
  askedAtMs: number,
): Promise<{ resumeAtMs: number; lookAgainAtMs: number } | undefined> {
  const resumeAtMs = await store.get(resumeKey(request.workspace));
  if (!resumeAtMs || !isScarce(resumeAtMs)) return undefined;
  const { ahead } = await joinLine(store, request, askedAtMs);
  return ahead > 0 ? { resumeAtMs, lookAgainAtMs: resumeAtMs + SCARCE_AFTER_WAIT_MS } : undefined;
}

export async function waitingQuestionsOf(store: Store, { workspace, user }: Request): Promise<string[]> {
  const own = (await waiters(store)).filter((each) => each.workspace === workspace && each.userId === user.id);
  return own.map(({ id }) => id);
}

function isScarce(resumeAtMs: number): boolean {
  return Date.now() < resumeAtMs + SCARCE_AFTER_WAIT_MS;
}

/** In order of arrival. A question waits half an hour at most, so an older row was left by a job that was dropped. */
async function waiters(store: Store): Promise<(Waiter & { id: string })[]> {
  const all = Array.from(await store.rows(LINE), ([id, waiter]) => ({ ...waiter, id }));
  const isStale = ({ askedAtMs }: Waiter): boolean => Date.now() - askedAtMs > HOUR_MS;
  await Promise.all(all.filter(isStale).map(({ id }) => store.deleteRow(LINE, id)));
  return all.filter((waiter) => !isStale(waiter)).sort(byArrival);
}

function byArrival(a: { id: string; askedAtMs: number }, b: { id: string; askedAtMs: number }): number {
  return a.askedAtMs - b.askedAtMs || a.id.localeCompare(b.id);
}
