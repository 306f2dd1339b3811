import { createHash } from "node:crypto";
import { type Database, open, type RootDatabase } from "lmdb";
import { whileLocked } from "./file-lock.js";

/** lmdb never unmaps a mapping that it has outgrown, so start with plenty. This is address space, not memory or disk. */
const MAP_BYTES = 2 ** 34;
/** Two of these and a time fit well inside lmdb's limit of 1,978 bytes a key. */
const SAFE_AS_KEY = /^[ -~]{0,400}$/;
const AFTER_EVERY_KEY = "~";

/** The layout on disk: named sets of rows that expire together. Call the methods that write inside `transaction`. */
export class LmdbFile {
  private readonly root: RootDatabase;
  private readonly cells: Database<[id: string, row: Buffer], [name: string, id: string]>;
  private readonly expiries: Database<number, string>;
  private readonly byExpiry: Database<true, [expiresAtMs: number, name: string]>;
  private readonly waiting: { write(): Promise<void>; reject(error: unknown): void }[] = [];
  private writing?: Promise<void>;

  static open(path: string): Promise<LmdbFile> {
    return inTurn(path, () => new LmdbFile(path));
  }

  private constructor(private readonly path: string) {
    this.root = open({ path, mapSize: MAP_BYTES });
    this.cells = this.root.openDB({ name: "cells" });
    this.expiries = this.root.openDB({ name: "expiries" });
    this.byExpiry = this.root.openDB({ name: "by-expiry" });
  }

  transaction<T>(action: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ write: () => this.root.transaction(action).then(resolve, reject), reject });
      this.writing ??= this.writeAll();
    });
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
    return this.hasExpired(key) ? [] : Array.from(this.cells.getRange(rangeOf(key)), ({ value }) => value);
  }

  put(name: string, id: string, row: Buffer, ttlMs?: number): void {
    const key = keyOf(name);
    if (this.hasExpired(key)) this.drop(key);
    this.cells.putSync([key, keyOf(id)], [id, row]);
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

  async close(): Promise<void> {
    await this.writing;
    // With its folder gone there is no turn to take, and nobody left to harm.
    await inTurn(this.path, () => this.root.close()).catch(() => this.root.close());
  }

  /** Writes that arrive during one turn share the next, and one commit. */
  private async writeAll(): Promise<void> {
    while (this.waiting.length > 0) {
      await inTurn(this.path, () => Promise.all(this.waiting.splice(0).map(({ write }) => write()))).catch((error) => {
        for (const { reject } of this.waiting.splice(0)) reject(error);
      });
    }
    this.writing = undefined;
  }

  private expiredKeys(limit: number): string[] {
    return Array.from(this.byExpiry.getKeys({ end: [Date.now()], limit }), ([, key]) => key);
  }

  private hasExpired(key: string): boolean {
    return (this.expiries.get(key) ?? Infinity) <= Date.now();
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

/**
 * lmdb keeps writers apart, but not a process that is opening the file. That process can undo a commit made just then
 * (OpenLDAP ITS#9496), or be left with mutexes that a closing process has destroyed. So all three take turns.
 */
function inTurn<T>(path: string, action: () => T | Promise<T>): Promise<T> {
  return whileLocked(`${path}-turn`, action);
}

function keyOf(text: string): string {
  return SAFE_AS_KEY.test(text) ? `=${text}` : `#${createHash("sha256").update(text, "utf16le").digest("base64url")}`;
}

function rangeOf(key: string): { start: string[]; end: string[] } {
  return { start: [key], end: [key, AFTER_EVERY_KEY] };
}
