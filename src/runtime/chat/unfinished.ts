import type { Table } from "../../domain/store.js";
import type { Journal } from "../journal.js";
import type { ChatParts } from "./job.js";

/** The read lane's group for each request, from just before it is queued until it is finished. */
const UNFINISHED: Table<string> = { table: "unfinished" };

/** From here on the card belongs to the workers: the job may be running even if this rejects. */
export async function handToWorkers({ store, queue }: ChatParts, id: string, group: string): Promise<void> {
  await store.setRow(UNFINISHED, id, group);
  await queue.add({ id, lane: "read", group });
}

/** Queues a request again if it has been handed to the workers, and resolves with whether it had. */
export async function requeue({ store, queue }: ChatParts, id: string): Promise<boolean> {
  const group = await store.row(UNFINISHED, id);
  if (group !== undefined) await queue.add({ id, lane: "read", group });
  return group !== undefined;
}

/** A backup holds journals but no queue, so this is what finishes its questions. Queued jobs are not affected. */
export async function requeueAll({ store, queue }: ChatParts): Promise<void> {
  for (const [id, group] of await store.rows(UNFINISHED)) await queue.add({ id, lane: "read", group });
}

/** The journal goes first: a request that has one but no row would be taken for one that was never queued. */
export async function markFinished({ store }: ChatParts, id: string, journal: Journal): Promise<void> {
  await journal.discard();
  await store.deleteRow(UNFINISHED, id);
}
