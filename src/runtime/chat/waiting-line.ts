import { DAY_MS, HOUR_MS } from "../../domain/dates.js";
import type { Request } from "../../domain/request.js";
import type { Key, Store, Table } from "../../domain/store.js";
import type { ChatParts } from "./job.js";

interface Waiter {
  workspace: string;
  userId: string;
  askedAtMs: number;
}

/** Why an asker stopped waiting. Nothing is kept of a `forgotten` question. */
type Withdrawal = "cancelled" | "forgotten";

/** The questions that need the model. It only tells people their place: the queue decides the order. */
const LINE: Table<Waiter> = { table: "waiting-line", ttlMs: HOUR_MS };

const withdrawalKey = (requestId: string): Key<Withdrawal> => ({ name: `withdrawn:${requestId}`, ttlMs: DAY_MS });

/** Resolves with how many questions go first, given that workspaces take turns. */
export async function joinLine(store: Store, { id, workspace, user }: Request, askedAtMs: number): Promise<number> {
  const [line] = await Promise.all([
    store.rows(LINE),
    store.setRow(LINE, id, { workspace, userId: user.id, askedAtMs }),
  ]);
  const earlier = new Map<string, number>();
  for (const [otherId, other] of line) {
    if (other.askedAtMs >= askedAtMs) continue;
    if (Date.now() - other.askedAtMs > HOUR_MS) await leaveLine(store, otherId);
    else earlier.set(other.workspace, (earlier.get(other.workspace) ?? 0) + 1);
  }
  const turn = (earlier.get(workspace) ?? 0) + 1;
  return [...earlier.values()].reduce((ahead, count) => ahead + Math.min(count, turn), 0);
}

export function leaveLine(store: Store, requestId: string): Promise<void> {
  return store.deleteRow(LINE, requestId);
}

/** Makes a question finish without the model, as soon as a worker is free. */
export async function withdraw({ store, queue }: ChatParts, requestId: string, why: Withdrawal): Promise<void> {
  await store.update(withdrawalKey(requestId), (earlier) => (earlier === "forgotten" ? earlier : why));
  await queue.wake("reason", requestId);
}

export function withdrawalOf(store: Store, requestId: string): Promise<Withdrawal | undefined> {
  return store.get(withdrawalKey(requestId));
}

/** Left to finish, a member's waiting questions would store again what `forget` has deleted. */
export async function forgetWaiting(parts: ChatParts, { workspace, user }: Request): Promise<void> {
  for (const [id, waiter] of await parts.store.rows(LINE)) {
    if (waiter.workspace === workspace && waiter.userId === user.id) await withdraw(parts, id, "forgotten");
  }
}
