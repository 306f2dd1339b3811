/** The layout of everything stored. A change that an older release could misread raises it and adds a migration. */
export const FORMAT_VERSION = 1;

/**
 * Names one JSON value. Each write restarts its lifetime; with none it is kept for good. Backups hold every value and
 * table except those whose names begin `cache:`, and a few others that `store/backup.ts` lists.
 */
export interface Key<T> {
  name: string;
  ttlMs?: number;
  /** Never set: it carries the value's type. */
  value?: T;
}

/** Names a set of JSON values, which are written one at a time, read together and expire together. */
export interface Table<T> {
  table: string;
  ttlMs?: number;
  /** Never set: it carries the rows' type. */
  row?: T;
}

/**
 * Shared by every process of a deployment. A write that has resolved survives `kill -9`. Calls reject with
 * `StoreUnavailable` within a few seconds when it is down, and with `NewerFormat` on data from a later release.
 */
export interface Store {
  get<T>(key: Key<T>): Promise<T | undefined>;
  set<T>(key: Key<T>, value: T): Promise<void>;
  /** Atomic across processes. `change` may run more than once; returning `undefined` deletes the value. */
  update<T, Next extends T | undefined>(key: Key<T>, change: (current: T | undefined) => Next): Promise<Next>;
  delete(target: Key<unknown> | Table<unknown>): Promise<void>;

  rows<T>(table: Table<T>): Promise<Map<string, T>>;
  row<T>(table: Table<T>, id: string): Promise<T | undefined>;
  setRow<T>(table: Table<T>, id: string, row: T): Promise<void>;
  /** The first write wins. Resolves with whether this was it. */
  addRow<T>(table: Table<T>, id: string, row: T): Promise<boolean>;
  /** `update` for one row. */
  updateRow<T, Next extends T | undefined>(
    table: Table<T>,
    id: string,
    change: (current: T | undefined) => Next,
  ): Promise<Next>;
  deleteRow(table: Table<unknown>, id: string): Promise<void>;

  /** Tries a write, and rejects with the cause if the store is down, full or read-only. */
  checkWritable(): Promise<void>;
  /** Whether `checkWritable` passes. Never rejects. */
  isReady(): Promise<boolean>;
  close(): Promise<void>;
}
