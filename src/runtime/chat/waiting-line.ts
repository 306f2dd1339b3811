import { HOUR_MS } from "../../domain/dates.js";
import type { Request } from "../../domain/request.js";
import type { Store, Table } from "../../domain/store.js";

interface Waiter {
  workspace: string;
  userId: string;
  askedAtMs: number;
}

/** The questions that need the model. It only tells people their place: the queue decides the order. */
const LINE: Table<Waiter> = { table: "waiting-line", ttlMs: HOUR_MS };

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

export async function waitingQuestionsOf(store: Store, { workspace, user }: Request): Promise<string[]> {
  const own = [...(await store.rows(LINE))].filter(
    ([, each]) => each.workspace === workspace && each.userId === user.id,
  );
  return own.map(([id]) => id);
}
