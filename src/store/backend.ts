export type Change = (current: Buffer | undefined) => Buffer | undefined;

export const VALUE_PREFIX = "value:";
export const TABLE_PREFIX = "table:";
/** Where rows are needed, a value is the only row of its name, with this id. */
export const VALUE_ROW = "";
/** What `checkWritable` writes to. */
export const PROBE_NAME = `${VALUE_PREFIX}cache:write-probe`;

/** One value or table, whole. */
export interface StoredEntry {
  name: string;
  expiresAtMs?: number;
  rows: [id: string, row: Buffer][];
}

export interface Snapshot {
  entries: AsyncIterable<StoredEntry> | Iterable<StoredEntry>;
  /** How many entries so far were left out because only a hash of their name is stored. */
  unnamed(): number;
}

/** `Store` in bytes. A name's prefix says whether it is a value or a table. */
export interface Backend {
  /** The setting that says where it is, for error messages. */
  readonly setting: string;

  get(name: string): Promise<Buffer | undefined>;
  set(name: string, value: Buffer, ttlMs?: number): Promise<void>;
  /** What `change` returned last is what was written. If it throws, nothing is. */
  update(name: string, change: Change, ttlMs?: number): Promise<void>;
  delete(name: string): Promise<void>;

  rows(name: string): Promise<[id: string, row: Buffer][]>;
  row(name: string, id: string): Promise<Buffer | undefined>;
  /** Resolves with whether the row was written. */
  putRow(name: string, id: string, row: Buffer, options: { replace: boolean; ttlMs?: number }): Promise<boolean>;
  updateRow(name: string, id: string, change: Change, ttlMs?: number): Promise<void>;
  deleteRow(name: string, id: string): Promise<void>;

  names(): Promise<string[]>;
  /** Entries that never expire are all read as of one moment, whatever other processes write meanwhile. */
  snapshot(isWanted: (name: string) => boolean): Promise<Snapshot>;
  /** Each entry takes the place of whatever has its name. */
  replace(entries: StoredEntry[]): Promise<void>;

  checkWritable(): Promise<void>;
  close(): Promise<void>;
}
