import { rmSync, statSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** The lock is held for milliseconds, so one this old was left by a process that died. */
const STALE_MS = 2000;
const RETRY_MS = 2;

/** Runs `action` while no other process holds the lock at `path`. */
export async function whileLocked<T>(path: string, action: () => T | Promise<T>): Promise<T> {
  while (!tryLock(path)) await sleep(RETRY_MS);
  try {
    return await action();
  } finally {
    unlock(path);
  }
}

function tryLock(path: string): boolean {
  try {
    writeFileSync(path, "", { flag: "wx" });
    return true;
  } catch (error) {
    if (!(error instanceof Error && "code" in error && error.code === "EEXIST")) throw error;
  }
  const held = statSync(path, { throwIfNoEntry: false });
  if (held && Math.abs(Date.now() - held.mtimeMs) > STALE_MS) unlock(path);
  return false;
}

function unlock(path: string): void {
  rmSync(path, { force: true });
}
