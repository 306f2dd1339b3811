import type { Report } from "../domain/answer.js";
import type { Request } from "../domain/request.js";
import type { Key, Store } from "../domain/store.js";
import { RETENTION_MS } from "./conversations.js";
import { leaveFootprint } from "./footprints.js";

interface Archived {
  report: Report;
  /** Set on a private answer. */
  onlyFor?: string;
}

function archiveKey(workspace: string, answerId: string): Key<Archived> {
  return { name: `answer:${workspace}:${answerId}`, ttlMs: RETENTION_MS };
}

/** Keeps an answer for its buttons and for questions about it. What has already been posted is left out. */
export async function archive(store: Store, request: Request, report: Report): Promise<void> {
  const key = archiveKey(request.workspace, request.id);
  const kept = { ...report, chart: undefined, thread: undefined, results: undefined };
  await Promise.all([
    leaveFootprint(store, request, { key: key.name }),
    store.set(key, { report: kept, onlyFor: request.private ? request.user.id : undefined }),
  ]);
}

/** Finds an answer only inside the asker's own workspace, and a private one only for its owner in private. */
export async function retrieve(store: Store, request: Request, answerId: string): Promise<Report | undefined> {
  const found = await store.get(archiveKey(request.workspace, answerId));
  const isAllowed = !found?.onlyFor || (found.onlyFor === request.user.id && request.private);
  return isAllowed ? found?.report : undefined;
}
