import { DAY_MS } from "../../domain/dates.js";
import type { Announcement, ChannelClosure, Outbox } from "../../domain/outbox.js";
import type { Channel } from "../../domain/request.js";
import type { Key, Store, Table } from "../../domain/store.js";
import type { Receipts } from "../../domain/surface.js";
import { rowIdOf } from "./row-id.js";

const REMEMBER_POSTED_MS = 40 * DAY_MS;

/** An announcement that has yet to be posted in full. */
export interface Pending extends Announcement {
  id: string;
  sentAtMs: number;
  /** Orders those that one process sent in the same millisecond. */
  sequence: number;
  receipts: Record<string, unknown>;
}

const PENDING: Table<Pending> = { table: "outbox" };
const settledKey = (id: string): Key<true> => ({ name: `outbox-settled:${id}`, ttlMs: REMEMBER_POSTED_MS });
const closureKey = ({ platform, id }: Channel): Key<ChannelClosure> => ({ name: `channel-closed:${platform}:${id}` });

/** The stored side of the outbox. `Dispatcher` takes announcements from here to their channels. */
export class StoredOutbox implements Outbox {
  /** Set in a process with a queue, so that its own announcements need not wait to be found. It must not reject. */
  onStored?: (pending: Pending) => Promise<void>;
  private sequence = 0;

  constructor(private readonly store: Store) {}

  async send(announcement: Announcement): Promise<void> {
    const id = rowIdOf(announcement.workspace, announcement.key);
    const pending = { ...announcement, id, sentAtMs: Date.now(), sequence: this.sequence++, receipts: {} };
    if (announcement.messages.length === 0 || (await this.store.get(settledKey(id)))) return;
    if (await this.store.addRow(PENDING, id, pending)) await this.onStored?.(pending);
  }

  closureOf(channel: Channel): Promise<ChannelClosure | undefined> {
    return this.store.get(closureKey(channel));
  }

  /** Records why a channel is closed or, with no reason, that it is open. */
  setClosure(channel: Channel, reason: string | undefined): Promise<void> {
    const key = closureKey(channel);
    return reason === undefined ? this.store.delete(key) : this.store.set(key, { reason, atMs: Date.now() });
  }

  /** Oldest first. */
  async pending(): Promise<Pending[]> {
    const rows = await this.store.rows(PENDING);
    return [...rows.values()].sort((a, b) => a.sentAtMs - b.sentAtMs || a.sequence - b.sequence);
  }

  /** A `send` that raced with the posting of its key can leave a row behind, which is cleared here. */
  async find(id: string): Promise<Pending | undefined> {
    const pending = await this.store.row(PENDING, id);
    if (!pending || !(await this.store.get(settledKey(id)))) return pending;
    await this.store.deleteRow(PENDING, id);
    return undefined;
  }

  /** What the platform has been sent of one of its messages. */
  receiptsOf({ id, receipts }: Pending, index: number): Receipts {
    return {
      get: (name) => receipts[`${index}:${name}`],
      save: async (name, value) => {
        receipts[`${index}:${name}`] = value;
        await this.store.updateRow(PENDING, id, (stored) => stored && { ...stored, receipts });
      },
    };
  }

  /** Posted or given up: either way, its key is spent. */
  async settle(id: string): Promise<void> {
    await this.store.set(settledKey(id), true);
    await this.store.deleteRow(PENDING, id);
  }

  async erase(workspace: string, memberId: string): Promise<void> {
    for (const pending of await this.pending()) {
      if (pending.workspace === workspace && pending.owner === memberId) await this.settle(pending.id);
    }
  }
}
