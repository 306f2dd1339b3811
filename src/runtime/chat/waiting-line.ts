import { HOUR_MS } from "../../domain/dates.js";
import type { Store, Table } from "../../domain/store.js";

/** When each question that needs the model was asked. It only tells people their place: the queue decides the order. */
const LINE: Table<number> = { table: "waiting-line", ttlMs: HOUR_MS };

/** Resolves with how many questions were asked earlier and still need the model. */
export async function joinLine(store: Store, requestId: string, askedAtMs: number): Promise<number> {
  const [line] = await Promise.all([store.rows(LINE), store.setRow(LINE, requestId, askedAtMs)]);
  const overdue = [...line].filter(([, atMs]) => Date.now() - atMs > HOUR_MS);
  await Promise.all(overdue.map(([id]) => leaveLine(store, id)));
  return Math.max(0, [...line.values()].filter((atMs) => atMs < askedAtMs).length - overdue.length);
}

export function leaveLine(store: Store, requestId: string): Promise<void> {
  return store.deleteRow(LINE, requestId);
}
