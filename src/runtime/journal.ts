import { DAY_MS } from "../domain/dates.js";
import type { Store, Table } from "../domain/store.js";
import type { Receipts } from "../domain/surface.js";

/** Far longer than any job may wait. A finished job's journal is deleted at once. */
const JOURNAL_TTL_MS = 3 * DAY_MS;

/** Names one entry, and carries its type. */
export interface Entry<T> {
  entry: string;
  value?: T;
}

/** All that one request has done so far. Replaying it resumes the work, in any process, without repeating any. */
export class Journal {
  private constructor(
    private readonly entries: Map<string, unknown>,
    private readonly home?: { store: Store; table: Table<unknown> },
  ) {}

  static async open(store: Store, requestId: string): Promise<Journal> {
    const table = { table: `journal:${requestId}`, ttlMs: JOURNAL_TTL_MS };
    return new Journal(await store.rows(table), { store, table });
  }

  /** For a request whose caller is waiting on the line, and would ask again after a crash. */
  static inMemory(): Journal {
    return new Journal(new Map());
  }

  /** What is known so far, for use while the store is down. */
  detached(): Journal {
    return new Journal(new Map(this.entries));
  }

  get<T>({ entry }: Entry<T>): T | undefined {
    return this.entries.get(entry) as T | undefined;
  }

  async set<T>({ entry }: Entry<T>, value: T): Promise<void> {
    this.entries.set(entry, value);
    await this.home?.store.setRow(this.home.table, entry, value);
  }

  /** Does `work` unless its result is already here. If two workers hold the job, the first to write wins. */
  async step<T>(entry: string, work: () => Promise<T>): Promise<T> {
    if (!this.entries.has(entry)) {
      const result = await work();
      const isFirst = !this.home || (await this.home.store.addRow(this.home.table, entry, result));
      this.entries.set(
        entry,
        isFirst ? result : ((await this.home?.store.rows(this.home.table))?.get(entry) ?? result),
      );
    }
    return this.entries.get(entry) as T;
  }

  get receipts(): Receipts {
    return {
      get: (name) => this.get({ entry: `receipt:${name}` }),
      save: (name, value) => this.set({ entry: `receipt:${name}` }, value),
    };
  }

  async discard(): Promise<void> {
    await this.home?.store.delete(this.home.table);
  }
}
