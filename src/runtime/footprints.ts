import { addMonths, DAY_MS, dayOf } from "../domain/dates.js";
import { withLease } from "../domain/lease.js";
import type { Key, Store, Table } from "../domain/store.js";
import { type Conversations, RETENTION_MS } from "./conversations.js";

/** The first release kept a table for each month, which expired after 124 days. */
const LEGACY_MONTHS = 6;

/** A stored value, a member's own turns in a conversation, or another's turn there that names the member. */
export type Footprint = { key: string } | { conversation: string; requestId?: string };

type Row = Footprint & { leftAtMs?: number };

interface Member {
  workspace: string;
  user: { id: string };
}

/** Everyone who has footprints. */
const MEMBERS: Table<Member> = { table: "footprint-members" };
const PRUNED_TODAY: Key<true> = { name: "cache:footprints-pruned", ttlMs: DAY_MS };

const idOf = ({ workspace, user }: Member): string => `${workspace}:${user.id}`;
/** It never expires: a row goes only when what it points to has gone. */
const tableOf = (member: Member): Table<Row> => ({ table: `footprints:${idOf(member)}` });

/** Notes where something of a member's is about to be stored, so that `forget` can find it. */
export async function leaveFootprint(store: Store, { workspace, user }: Member, footprint: Footprint): Promise<void> {
  const member = { workspace, user: { id: user.id } };
  await Promise.all([
    store.setRow(tableOf(member), Object.values(footprint).join(), { ...footprint, leftAtMs: Date.now() }),
    store.addRow(MEMBERS, idOf(member), member),
  ]);
}

export async function eraseFootprints(store: Store, conversations: Conversations, member: Member): Promise<void> {
  const { workspace } = member;
  await store.deleteRow(MEMBERS, idOf(member));
  for (const table of [tableOf(member), ...legacyTablesOf(member)]) {
    for (const [id, row] of await store.rows(table)) {
      if ("key" in row) await store.delete({ name: row.key });
      else await conversations.remove({ workspace, conversation: row.conversation }, isMarkedBy(row, member));
      await deleteUnlessRenewed(store, table, id, row);
    }
  }
}

/** Drops the footprints of what has expired. One process does so, once a day. */
export async function pruneFootprints(store: Store, conversations: Conversations): Promise<void> {
  if (await store.get(PRUNED_TODAY)) return;
  await withLease(store, "pruning-footprints", async () => {
    for (const member of (await store.rows(MEMBERS)).values()) {
      const table = tableOf(member);
      for (const [id, row] of await store.rows(table)) {
        const isOld = Date.now() - (row.leftAtMs ?? 0) > RETENTION_MS;
        if (isOld && !(await isStored(store, conversations, member, row)))
          await deleteUnlessRenewed(store, table, id, row);
      }
      if ((await store.rows(table)).size === 0) await store.deleteRow(MEMBERS, idOf(member));
    }
    await store.set(PRUNED_TODAY, true);
  });
}

async function isStored(store: Store, conversations: Conversations, member: Member, row: Row): Promise<boolean> {
  if ("key" in row) return (await store.get({ name: row.key })) !== undefined;
  const place = { workspace: member.workspace, conversation: row.conversation };
  const { subject, asked, declined, messages, answers = [] } = await conversations.load(place);
  return [subject, asked, declined, ...messages, ...answers].some((part) => part && isMarkedBy(row, member)(part));
}

function isMarkedBy(
  { requestId }: { conversation: string; requestId?: string },
  { user }: Member,
): (part: { requestId: string; userId: string }) => boolean {
  return (part) => (requestId === undefined ? part.userId === user.id : part.requestId === requestId);
}

/** A footprint left again meanwhile must stay, or what it points to could never be found. */
async function deleteUnlessRenewed(store: Store, table: Table<Row>, id: string, { leftAtMs }: Row): Promise<void> {
  await store.updateRow(table, id, (row) => (row?.leftAtMs === leftAtMs ? undefined : row));
}

function legacyTablesOf(member: Member): Table<Row>[] {
  return Array.from({ length: LEGACY_MONTHS }, (_, monthsAgo) => {
    const month = addMonths(dayOf(Date.now()), -monthsAgo).slice(0, 7);
    return { table: `footprints:${idOf(member)}:${month}` };
  });
}
