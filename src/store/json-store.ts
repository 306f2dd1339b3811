import { StoreUnavailable } from "../domain/errors.js";
import type { Key, Store, Table } from "../domain/store.js";
import type { Backend } from "./backend.js";
import { decode, encode } from "./format.js";

/** Typed, versioned JSON over either backend. */
export class JsonStore implements Store {
  private readonly pending = new Set<Promise<unknown>>();
  private closing?: Promise<void>;

  constructor(private readonly backend: Backend) {}

  async get<T>(key: Key<T>): Promise<T | undefined> {
    const bytes = await this.track(() => this.backend.get(nameOf(key)));
    return bytes && decode<T>(bytes);
  }

  set<T>(key: Key<T>, value: T): Promise<void> {
    if (value === undefined) return this.delete(key);
    return this.track(() => this.backend.set(nameOf(key), encode(value), lifetimeOf(key)));
  }

  async update<T, Next extends T | undefined>(key: Key<T>, change: (current: T | undefined) => Next): Promise<Next> {
    let next: Next | undefined;
    const changeBytes = (bytes: Buffer | undefined): Buffer | undefined => {
      next = change(bytes && decode<T>(bytes));
      return next === undefined ? undefined : encode(next);
    };
    await this.track(() => this.backend.update(nameOf(key), changeBytes, lifetimeOf(key)));
    return next as Next;
  }

  delete(target: Key<unknown> | Table<unknown>): Promise<void> {
    return this.track(() => this.backend.delete(nameOf(target)));
  }

  async rows<T>(table: Table<T>): Promise<Map<string, T>> {
    const rows = await this.track(() => this.backend.rows(nameOf(table)));
    return new Map(rows.map(([id, bytes]) => [id, decode<T>(bytes)]));
  }

  async setRow<T>(table: Table<T>, id: string, row: T): Promise<void> {
    await this.putRow(table, id, row, true);
  }

  addRow<T>(table: Table<T>, id: string, row: T): Promise<boolean> {
    return this.putRow(table, id, row, false);
  }

  deleteRow(table: Table<unknown>, id: string): Promise<void> {
    return this.track(() => this.backend.deleteRow(nameOf(table), id));
  }

  isReady(): Promise<boolean> {
    return this.track(() => this.backend.isReady()).catch(() => false);
  }

  close(): Promise<void> {
    this.closing ??= Promise.allSettled(this.pending).then(() => this.backend.close());
    return this.closing;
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
    } finally {
      this.pending.delete(result);
    }
  }
}

function nameOf(target: Key<unknown> | Table<unknown>): string {
  return "table" in target ? `table:${target.table}` : `value:${target.name}`;
}

/** Redis takes only whole, positive lifetimes. */
function lifetimeOf({ ttlMs }: { ttlMs?: number }): number | undefined {
  return ttlMs === undefined || ttlMs === Infinity ? undefined : Math.max(1, Math.ceil(ttlMs));
}
