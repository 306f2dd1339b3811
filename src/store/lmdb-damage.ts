import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

/** MDB_PAGE_NOTFOUND, MDB_CORRUPTED, MDB_PANIC and MDB_INVALID. */
const DAMAGE_CODES = new Set<unknown>([-30797, -30796, -30795, -30793]);
/** The scan was stopped from outside, which says nothing about the file. */
const INTERRUPTIONS = new Set<unknown>(["SIGINT", "SIGTERM", "SIGKILL"]);

/** Reads every page. The abandoned write is there to read the list of free pages. It prints once the file is open. */
const SCAN = `
const assert = require("node:assert");
const [lmdb, path] = process.argv.slice(1);
const { open, ABORT } = require(lmdb);
const root = open({ path });
const names = [...root.getKeys()];
assert.equal(names.length, root.getStats().entryCount);
const parts = names.map((name) => root.openDB({ name }));
root.transactionSync(() => (parts[0]?.putSync("scan", Buffer.alloc(1e6)), ABORT));
require("node:fs").writeSync(1, "open");
for (const part of parts) {
  let unread = part.getStats().entryCount;
  for (const _ of part.getRange()) assert(unread-- > 0);
  assert.equal(unread, 0);
}`;

class Damage extends Error {}

export function isDamage(error: unknown): boolean {
  return error instanceof Damage || (error instanceof Error && "code" in error && DAMAGE_CODES.has(error.code));
}

/** Returns whether the file exists. lmdb would take an empty one for a new store, and hide the loss. */
export function refuseEmptied(path: string): boolean {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === 0) throw new Damage("store.mdb is empty");
  return size !== undefined;
}

export function noteCleanClose(path: string): void {
  writeFileSync(notePathOf(path), fingerprintOf(path));
}

/** Whether the file has changed since it was last closed, as after a crash, a copy or a truncation. */
export function mayBeDamaged(path: string): boolean {
  return !existsSync(notePathOf(path)) || readFileSync(notePathOf(path), "utf8") !== fingerprintOf(path);
}

/**
 * LMDB trusts its file, and a bad page kills the reader with a signal that cannot be caught. So a child process reads
 * it first. This resolves once the child has it open, when the lock may be released.
 */
export async function startScan(path: string): Promise<{ finished: Promise<void> }> {
  const lmdb = createRequire(import.meta.url).resolve("lmdb");
  const child = spawn(process.execPath, ["-e", SCAN, lmdb, path], { env: {}, stdio: ["ignore", "pipe", "ignore"] });
  const finished = once(child, "exit").then(([code, signal]) => {
    if (code !== 0 && !INTERRUPTIONS.has(signal)) throw new Damage("store.mdb is cut short or has unreadable pages");
  });
  await Promise.race([once(child.stdout, "data"), Promise.allSettled([finished])]);
  return { finished };
}

function notePathOf(path: string): string {
  return `${path}-closed`;
}

function fingerprintOf(path: string): string {
  const { size, mtimeMs } = statSync(path);
  return `${size} ${mtimeMs}\n`;
}
