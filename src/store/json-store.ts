import { SECOND_MS } from "../domain/dates.js";
import { StoreUnavailable } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import type { Key, Store, Table } from "../domain/store.js";
import { type Backend, type Change, TABLE_PREFIX, VALUE_PREFIX } from "./backend.js";
import { decode, encode } from "./format.js";

const RECOVERY_CHECK_MS = SECOND_MS;

/** Typed, versioned JSON over either backend. It logs one line when an outage starts, and one when it ends. */
export class JsonStore implements Store {
  private readonly pending = new Set<Promise<unknown>>();
  private closing?: Promise<void>;
  /** Set during an outage. */
  private recoveryCheck?: NodeJS.Timeout;

  constructor(
    private readonly backend: Backend,
    private readonly log: Log,
  ) {}

  async get<T>(key: Key<T>): Promise<T | undefined> {
    const bytes = await this.track(() => this.backend.get(nameOf(key)));
    return bytes && this.decode<T>(bytes);
  }

  set<T>(key: Key<T>, value: T): Promise<void> {
    if (value === undefined) return this.delete(key);
    return this.track(() => this.backend.set(nameOf(key), encode(value), lifetimeOf(key)));
  }

  update<T, Next extends T | undefined>(key: Key<T>, change: (current: T | undefined) => Next): Promise<Next> {
    return this.updateBytes(change, (changeBytes) => this.backend.update(nameOf(key), changeBytes, lifetimeOf(key)));
  }

  delete(target: Key<unknown> | Table<unknown>): Promise<void> {
    return this.track(() => this.backend.delete(nameOf(target)));
  }

  async rows<T>(table: Table<T>): Promise<Map<string, T>> {
    const rows = await this.track(() => this.backend.rows(nameOf(table)));
    return new Map(rows.map(([id, bytes]) => [id, this.decode<T>(bytes)]));
  }

  async row<T>(table: Table<T>, id: string): Promise<T | undefined> {
    const bytes = await this.track(() => this.backend.row(nameOf(table), id));
    return bytes && this.decode<T>(bytes);
  }

  async setRow<T>(table: Table<T>, id: string, row: T): Promise<void> {
    await this.putRow(table, id, row, true);
  }

  addRow<T>(table: Table<T>, id: string, row: T): Promise<boolean> {
    return this.putRow(table, id, row, false);
  }

  updateRow<T, Next extends T | undefined>(
    table: Table<T>,
    id: string,
    change: (current: T | undefined) => Next,
  ): Promise<Next> {
    return this.updateBytes(change, (changeBytes) =>
      this.backend.updateRow(nameOf(table), id, changeBytes, lifetimeOf(table)),
    );
  }

  deleteRow(table: Table<unknown>, id: string): Promise<void> {
    return this.track(() => this.backend.deleteRow(nameOf(table), id));
  }

  async checkWritable(): Promise<void> {
    await this.track(() => this.backend.checkWritable());
    if (!this.recoveryCheck) return;
    clearInterval(this.recoveryCheck);
    this.recoveryCheck = undefined;
    this.log.info({}, "The store takes writes again");
  }

  isReady(): Promise<boolean> {
    return this.checkWritable().then(
      () => true,
      () => false,
    );
  }

  close(): Promise<void> {
    clearInterval(this.recoveryCheck);
    this.closing ??= Promise.allSettled(this.pending).then(() => this.backend.close());
    return this.closing;
  }

  private decode<T>(bytes: Buffer): T {
    return decode<T>(bytes, this.backend.setting);
  }

  private async updateBytes<T, Next extends T | undefined>(
    change: (current: T | undefined) => Next,
    update: (changeBytes: Change) => Promise<void>,
  ): Promise<Next> {
    let next: Next | undefined;
    await this.track(() =>
      update((bytes) => {
        next = change(bytes && this.decode<T>(bytes));
        return next === undefined ? undefined : encode(next);
      }),
    );
    return next as Next;
  }

  private putRow<T>(table: Table<T>, id: string, row: T, replace: boolean): Promise<boolean> {
    return this.track(() => this.backend.putRow(nameOf(table), id, encode(row), { replace, ttlMs: lifetimeOf(table) }));
  }

  /** Lets `close` wait for calls that nobody awaited. */
  private async track<T>(call: () => Promise<T>): Promise<T> {
    if (this.closing) throw new StoreUnavailable("The store has been closed.");
    const result = call();
    this.pending.add(result);
    try {
      return await result;
    } catch (error) {
      if (error instanceof StoreUnavailable) this.noteOutage(error);
      throw error;
    } finally {
      this.pending.delete(result);
    }
  }

  /** Reads and deletions still work in a full store, so only `checkWritable` ends an outage. */
  private noteOutage({ message }: StoreUnavailable): void {
    if (this.recoveryCheck || this.closing) return;
    this.log.error({}, message);
    this.recoveryCheck = setInterval(() => void this.isReady(), RECOVERY_CHECK_MS).unref();
  }
}

function nameOf(target: Key<unknown> | Table<unknown>): string {
  return "table" in target ? TABLE_PREFIX + target.table : VALUE_PREFIX + target.name;
}

/** Redis takes only whole, positive lifetimes. */
function lifetimeOf({ ttlMs }: { ttlMs?: number }): number | undefined {
  return ttlMs === undefined || ttlMs === Infinity ? undefined : Math.max(1, Math.ceil(ttlMs));
}
