import { DAY_MS } from "../../domain/dates.js";
import type { Request } from "../../domain/request.js";
import type { Key, Store } from "../../domain/store.js";
import type { ChatParts } from "./job.js";
import { waitingQuestionsOf } from "./waiting-line.js";

const cancelled = (requestId: string): Key<true> => ({ name: `cancelled:${requestId}`, ttlMs: DAY_MS });
/** When the member last asked to be forgotten. */
const forgottenAt = ({ workspace, user }: Request): Key<number> => ({
  name: `forgotten:${workspace}:${user.id}`,
  ttlMs: DAY_MS,
});

/** Makes a question finish without the model, as soon as a worker is free. */
export async function cancelQuestion({ store, queue }: ChatParts, requestId: string): Promise<void> {
  await store.set(cancelled(requestId), true);
  await queue.wake("reason", requestId);
}

/** Left to finish, a member's earlier questions would store again what `forget` is about to delete. */
export async function forgetUnfinished({ store, queue }: ChatParts, forget: Request, askedAtMs: number): Promise<void> {
  await store.set(forgottenAt(forget), askedAtMs);
  for (const id of await waitingQuestionsOf(store, forget)) await queue.wake("reason", id);
}

/** Why the asker has stopped waiting, if they have. Nothing may be kept of a `forgotten` question. */
export async function withdrawalOf(
  store: Store,
  request: Request,
  askedAtMs: number,
): Promise<"cancelled" | "forgotten" | undefined> {
  const [isCancelled, forgottenAtMs = 0] = await Promise.all([
    store.get(cancelled(request.id)),
    store.get(forgottenAt(request)),
  ]);
  if (askedAtMs <= forgottenAtMs) return "forgotten";
  return isCancelled && "cancelled";
}
