import { createHash } from "node:crypto";
import type { Database, RootDatabase, Transaction } from "lmdb";
import type { Snapshot, StoredEntry } from "./backend.js";
import { LmdbEnvironment } from "./lmdb-environment.js";

/** Two of these and a time fit well inside lmdb's limit of 1,978 bytes a key. */
const SAFE_AS_KEY = /^[ -~]{0,400}$/;
const AFTER_EVERY_KEY = "~";
const PLAIN = "=";
const HASHED = "#";

/** A cell under a hashed key also holds its name, unless the first release wrote it. */
type Cell = [id: string, row: Buffer, name?: string];

/** The layout on disk: named sets of rows that expire together. Call the methods that write inside `transaction`. */
export class LmdbFile {
  private readonly root: RootDatabase;
  private readonly cells: Database<Cell, [name: string, id: string]>;
  private readonly expiries: Database<number, string>;
  private readonly byExpiry: Database<true, [expiresAtMs: number, name: string]>;

  static open(path: string, readsAll: boolean): Promise<LmdbFile> {
    return LmdbEnvironment.open(path, readsAll, (environment) => new LmdbFile(environment));
  }

  private constructor(private readonly environment: LmdbEnvironment) {
    this.root = environment.root;
    this.cells = this.root.openDB({ name: "cells" });
    this.expiries = this.root.openDB({ name: "expiries" });
    this.byExpiry = this.root.openDB({ name: "by-expiry" });
  }

  transaction<T>(action: () => T): Promise<T> {
    return this.environment.transaction(action);
  }

  /** Lets the next read see what other processes have committed since the last. */
  refresh(): void {
    this.root.resetReadTxn();
  }

  row(name: string, id: string): Buffer | undefined {
    const key = keyOf(name);
    return this.hasExpired(key) ? undefined : this.cells.get([key, keyOf(id)])?.[1];
  }

  rows(name: string): [id: string, row: Buffer][] {
    const key = keyOf(name);
    return this.hasExpired(key) ? [] : this.cellsOf(key).map(([id, row]) => [id, row]);
  }

  names(): string[] {
    return [...this.liveKeys()].flatMap((key) => this.nameOf(key) ?? []);
  }

  snapshot(isWanted: (name: string) => boolean): Snapshot {
    let unnamed = 0;
    return { entries: this.entries(isWanted, () => unnamed++), unnamed: () => unnamed };
  }

  put(name: string, id: string, row: Buffer, ttlMs?: number): void {
    const key = keyOf(name);
    if (this.hasExpired(key)) this.drop(key);
    this.cells.putSync([key, keyOf(id)], key.startsWith(HASHED) ? [id, row, name] : [id, row]);
    this.clearExpiry(key);
    if (ttlMs === undefined) return;
    const expiresAtMs = Date.now() + ttlMs;
    this.expiries.putSync(key, expiresAtMs);
    this.byExpiry.putSync([expiresAtMs, key], true);
  }

  removeRow(name: string, id: string): void {
    this.cells.removeSync([keyOf(name), keyOf(id)]);
  }

  remove(name: string): void {
    this.drop(keyOf(name));
  }

  hasExpiredData(): boolean {
    return this.expiredKeys(1).length > 0;
  }

  removeExpired(limit: number): void {
    for (const key of this.expiredKeys(limit)) this.drop(key);
  }

  close(): Promise<void> {
    return this.environment.close();
  }

  private *entries(isWanted: (name: string) => boolean, onUnnamed: () => void): Generator<StoredEntry> {
    const transaction = this.root.useReadTransaction();
    try {
      for (const key of this.liveKeys(transaction)) {
        const name = this.nameOf(key, transaction);
        if (name === undefined) onUnnamed();
        if (name === undefined || !isWanted(name)) continue;
        const rows = this.cellsOf(key, transaction).map(([id, row]): [string, Buffer] => [id, row]);
        yield { name, expiresAtMs: this.expiries.get(key, { transaction }), rows };
      }
    } finally {
      transaction.done();
    }
  }

  private *liveKeys(transaction?: Transaction): Generator<string> {
    let previous: string | undefined;
    for (const [key] of this.cells.getKeys({ transaction })) {
      if (key !== previous && !this.hasExpired(key, transaction)) yield key;
      previous = key;
    }
  }

  private nameOf(key: string, transaction?: Transaction): string | undefined {
    if (key.startsWith(PLAIN)) return key.slice(PLAIN.length);
    return this.cellsOf(key, transaction).find(([, , name]) => name !== undefined)?.[2];
  }

  private cellsOf(key: string, transaction?: Transaction): Cell[] {
    return Array.from(this.cells.getRange({ ...rangeOf(key), transaction }), ({ value }) => value);
  }

  private expiredKeys(limit: number): string[] {
    return Array.from(this.byExpiry.getKeys({ end: [Date.now()], limit }), ([, key]) => key);
  }

  private hasExpired(key: string, transaction?: Transaction): boolean {
    return (this.expiries.get(key, { transaction }) ?? Infinity) <= Date.now();
  }

  private drop(key: string): void {
    for (const cell of [...this.cells.getKeys(rangeOf(key))]) this.cells.removeSync(cell);
    this.clearExpiry(key);
  }

  private clearExpiry(key: string): void {
    const expiresAtMs = this.expiries.get(key);
    if (expiresAtMs === undefined) return;
    this.expiries.removeSync(key);
    this.byExpiry.removeSync([expiresAtMs, key]);
  }
}

function keyOf(text: string): string {
  if (SAFE_AS_KEY.test(text)) return PLAIN + text;
  return HASHED + createHash("sha256").update(text, "utf16le").digest("base64url");
}

function rangeOf(key: string): { start: string[]; end: string[] } {
  return { start: [key], end: [key, AFTER_EVERY_KEY] };
}
