import { messageOf, UsageError } from "../domain/errors.js";
import type { Backend, StoredEntry } from "./backend.js";
import { type BackupEntry, readBackup, writeBackup } from "./backup-file.js";
import { decode, encode } from "./format.js";

/** What can be fetched or worked out again, or means nothing in another deployment. All else is backed up. */
const TRANSIENT = /^(value|table):(cache:|market:|reuse:|lease:|queue:|model-quota:|vendor-pace:|last-scoring$)/;
const RESTORE_BATCH = 100;

export interface BackupSummary {
  /** An ISO time. */
  madeAt: string;
  /** Values and tables. */
  entries: number;
  /** Conversations last written by the first release under an id that is not ASCII, which it did not keep. */
  leftOut: number;
}

function isBackedUp(name: string): boolean {
  return !TRANSIENT.test(name);
}

export async function backUp(backend: Backend, path: string): Promise<BackupSummary> {
  const madeAt = new Date().toISOString();
  const snapshot = await backend.snapshot(isBackedUp);
  let entries = 0;
  async function* decoded(): AsyncGenerator<BackupEntry> {
    for await (const entry of snapshot.entries) {
      entries++;
      yield decodeEntry(entry, backend.setting);
    }
  }
  await writeBackup(path, madeAt, decoded());
  return { madeAt, entries, leftOut: snapshot.unnamed() };
}

/** Rejects if any value that a backup would hold cannot be read. */
export async function readEveryValue(backend: Backend): Promise<void> {
  for await (const entry of (await backend.snapshot(isBackedUp)).entries) decodeEntry(entry, backend.setting);
}

/** Leaves the store with just the backup's data. What was there is removed last, so a failure loses as little as it can. */
export async function restore(backend: Backend, path: string, force: boolean): Promise<BackupSummary> {
  // A first reading changes nothing, and finds any damage.
  const madeAt = await readBackup(path, () => {});
  const superseded = new Set((await backend.names()).filter(isBackedUp));
  if (superseded.size > 0 && !force) {
    throw new UsageError(
      `The store at ${backend.setting} already has data, so nothing was restored. Add --force to replace that data.`,
    );
  }
  await backend.checkWritable();

  let entries = 0;
  const batch: StoredEntry[] = [];
  try {
    await readBackup(path, async (entry) => {
      if ((entry.expiresAtMs ?? Infinity) <= Date.now()) return;
      entries++;
      superseded.delete(entry.name);
      batch.push({ ...entry, rows: entry.rows.map(([id, row]) => [id, encode(row)]) });
      if (batch.length === RESTORE_BATCH) await backend.replace(batch.splice(0));
    });
    await backend.replace([...batch, ...[...superseded].map((name) => ({ name, rows: [] }))]);
  } catch (cause) {
    throw new Error(`${messageOf(cause)} The restore stopped part-way: run it again with --force.`, { cause });
  }
  return { madeAt, entries, leftOut: 0 };
}

function decodeEntry(entry: StoredEntry, setting: string): BackupEntry {
  return { ...entry, rows: entry.rows.map(([id, bytes]) => [id, decode(bytes, setting)]) };
}
