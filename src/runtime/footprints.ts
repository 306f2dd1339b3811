import { addMonths, DAY_MS, dayOf } from "../domain/dates.js";
import type { Request } from "../domain/request.js";
import type { Store, Table } from "../domain/store.js";
import type { Conversations } from "./conversations.js";

/** A message is dropped at the first write after 30 days, or with its conversation 30 days after the last. */
const MONTHS_KEPT = 4;

type Footprint = { conversation: string } | { key: string };
type Member = Pick<Request, "workspace" | "user">;

/** A table for each month, so that an active member's does not grow for ever. */
function tableOf({ workspace, user }: Member, monthsAgo = 0): Table<Footprint> {
  const month = addMonths(dayOf(Date.now()), -monthsAgo).slice(0, 7);
  return { table: `footprints:${workspace}:${user.id}:${month}`, ttlMs: MONTHS_KEPT * 31 * DAY_MS };
}

/** Notes where something of a member's is about to be stored, so that `forget` can find it. */
export async function leaveFootprint(store: Store, member: Member, footprint: Footprint): Promise<void> {
  await store.setRow(tableOf(member), Object.values(footprint).join(), footprint);
}

export async function eraseFootprints(store: Store, conversations: Conversations, member: Member): Promise<void> {
  const { workspace, user } = member;
  for (let monthsAgo = 0; monthsAgo < MONTHS_KEPT; monthsAgo++) {
    const table = tableOf(member, monthsAgo);
    for (const [id, footprint] of await store.rows(table)) {
      if ("key" in footprint) await store.delete({ name: footprint.key });
      else await conversations.remove({ workspace, ...footprint }, ({ userId }) => userId === user.id);
      // Row by row: a footprint left meanwhile must stay, or what it points to could never be found.
      await store.deleteRow(table, id);
    }
  }
}
