import type { Report } from "../domain/answer.js";
import { DAY_MS } from "../domain/dates.js";
import type { Request } from "../domain/request.js";
import type { Key, Store } from "../domain/store.js";
import { RETENTION_MS } from "./conversations.js";
import { type Footprint, leaveFootprint } from "./footprints.js";

/** Decades of weekly purchases run to megabytes, which is too much to keep for a month or to load for every button. */
const LONG_CSV_LENGTH = 100_000;

interface Archived {
  report: Report;
  /** Absent in the first release, whose buttons anyone could press. */
  askerId?: string;
  /** Set on a private answer. */
  onlyFor?: string;
}

function archiveKey(workspace: string, answerId: string): Key<Archived> {
  return { name: `answer:${workspace}:${answerId}`, ttlMs: RETENTION_MS };
}

function longCsvKey(workspace: string, answerId: string): Key<string> {
  return { name: `answer-csv:${workspace}:${answerId}`, ttlMs: DAY_MS };
}

/** Keeps an answer for its buttons and for questions about it. */
export async function archive(store: Store, request: Request, { csv, ...report }: Report): Promise<void> {
  const { workspace, id, user } = request;
  const keep = <T>(key: Key<T>, value: T): Promise<unknown> =>
    Promise.all([leaveFootprint(store, request, { key: key.name }), store.set(key, value)]);
  const isLong = csv !== undefined && csv.length > LONG_CSV_LENGTH;
  const kept = { ...report, ...(!isLong && { csv }), files: undefined };
  const archived = { report: kept, askerId: user.id, onlyFor: request.private ? user.id : undefined };
  await Promise.all([keep(archiveKey(workspace, id), archived), isLong && keep(longCsvKey(workspace, id), csv)]);
}

/** Lets each of these members' `forget` find this answer, and its turn in the conversation. */
export async function noteNamed(store: Store, request: Request, memberIds: string[]): Promise<void> {
  const { workspace, id, conversation } = request;
  const footprints: Footprint[] = [{ key: archiveKey(workspace, id).name }];
  if (conversation !== undefined) footprints.push({ conversation, requestId: id });
  const members = [...new Set(memberIds)].map((memberId) => ({ workspace, user: { id: memberId } }));
  await Promise.all(members.flatMap((member) => footprints.map((each) => leaveFootprint(store, member, each))));
}

export async function unarchive(store: Store, { workspace, id }: Request): Promise<void> {
  await Promise.all([store.delete(archiveKey(workspace, id)), store.delete(longCsvKey(workspace, id))]);
}

/** For an answer that `retrieve` has allowed. */
export function retrieveLongCsv(store: Store, { workspace }: Request, answerId: string): Promise<string | undefined> {
  return store.get(longCsvKey(workspace, answerId));
}

/** Finds an answer only inside the asker's own workspace, and a private one only for its owner in private. */
export async function retrieveWithAsker(
  store: Store,
  request: Request,
  answerId: string,
): Promise<Archived | undefined> {
  const found = await store.get(archiveKey(request.workspace, answerId));
  const isAllowed = !found?.onlyFor || (found.onlyFor === request.user.id && request.private);
  return isAllowed ? found : undefined;
}

export async function retrieve(store: Store, request: Request, answerId: string): Promise<Report | undefined> {
  return (await retrieveWithAsker(store, request, answerId))?.report;
}
