import { accessSync, constants, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { constants as os } from "node:os";
import { join } from "node:path";
import { MINUTE_MS, SECOND_MS } from "../domain/dates.js";
import { ConfigError, messageOf, NewerFormat, StoreUnavailable } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import { FORMAT_VERSION } from "../domain/store.js";
import { type Backend, type Change, PROBE_NAME, type Snapshot, type StoredEntry, VALUE_ROW } from "./backend.js";
import { describeDamage, refuseNewer } from "./format.js";
import { isDamage } from "./lmdb-damage.js";
import { LmdbFile } from "./lmdb-file.js";

/** Soon enough that a store used only by one-shot commands is swept too. */
const FIRST_SWEEP_MS = SECOND_MS / 10;
const SWEEP_EVERY_MS = MINUTE_MS;
/** Few enough that one transaction holds the event loop for a few milliseconds. */
const SWEEP_BATCH = 200;
/** Every page read through lmdb's mapping counts as resident until the file is closed, so a large one is reopened. */
const REOPEN = { everyCalls: 4000, fromBytes: 8e6 };
/** On a full disk, small writes still fit in the file's free pages. So only a large one shows that there is room again. */
const PROBE_BYTES = { usual: 32_000, afterFailure: 2_000_000 };
const SETTING = "AKINATOR_DATA_DIR";
/** LMDB's errors carry the number of an errno, and Node's its name. A write that was cut short is EIO. */
const OUT_OF_SPACE = new Set<unknown>(
  (["ENOSPC", "EDQUOT", "EFBIG", "EIO"] as const).flatMap((name) => [name, os.errno[name]]),
);

/** With `readsAll`, the whole file is checked for damage even if nothing suggests any. */
export async function openEmbedded(folder: string, log: Log, readsAll: boolean): Promise<Backend> {
  try {
    const path = join(folder, "store.mdb");
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    stamp(folder);
    for (const target of [folder, path, `${path}-lock`].filter(existsSync)) accessSync(target, constants.W_OK);
    return new EmbeddedBackend(path, await LmdbFile.open(path, readsAll), log);
  } catch (error) {
    if (error instanceof NewerFormat) throw error;
    throw new ConfigError(
      explain(error) ?? `${SETTING} must be a folder that Akinator can write to (${messageOf(error)}).`,
    );
  }
}

function explain(error: unknown): string | undefined {
  if (isDamage(error)) return describeDamage(SETTING, messageOf(error).split("\n")[0] ?? "");
  if (!(error instanceof Error && "code" in error && OUT_OF_SPACE.has(error.code))) return undefined;
  return `The disk that holds ${SETTING} is full or failing (${error.message}). Free some space on it.`;
}

/** The stamp is a file of its own, so that a newer store is refused without being opened. */
function stamp(folder: string): void {
  const path = join(folder, "store.format");
  const found = existsSync(path) ? readFileSync(path, "utf8") : "";
  if (found) refuseNewer(Number(found), "The store in AKINATOR_DATA_DIR");
  else writeFileSync(path, `${FORMAT_VERSION}\n`);
}

class EmbeddedBackend implements Backend {
  readonly setting = SETTING;
  private file?: Promise<LmdbFile>;
  /** Once seen, damage keeps the store from being ready, though other pages may still be sound. */
  private damage?: StoreUnavailable;
  private hasFailed = false;
  private calls = 0;
  private sweeper?: NodeJS.Timeout;

  constructor(
    private readonly path: string,
    file: LmdbFile,
    private readonly log: Log,
  ) {
    this.file = Promise.resolve(file);
    this.sweepIn(FIRST_SWEEP_MS);
  }

  get(name: string): Promise<Buffer | undefined> {
    return this.row(name, VALUE_ROW);
  }

  set(name: string, value: Buffer, ttlMs?: number): Promise<void> {
    return this.write((file) => file.put(name, VALUE_ROW, value, ttlMs));
  }

  update(name: string, change: Change, ttlMs?: number): Promise<void> {
    return this.updateRow(name, VALUE_ROW, change, ttlMs);
  }

  async updateRow(name: string, id: string, change: Change, ttlMs?: number): Promise<void> {
    const refusal = await this.write((file) => {
      const current = file.row(name, id);
      let next: Buffer | undefined;
      try {
        next = change(current);
      } catch (error) {
        return { error };
      }
      if (next) file.put(name, id, next, ttlMs);
      else file.removeRow(name, id);
    });
    if (refusal) throw refusal.error;
  }

  delete(name: string): Promise<void> {
    return this.write((file) => file.remove(name));
  }

  rows(name: string): Promise<[string, Buffer][]> {
    return this.read((file) => file.rows(name));
  }

  row(name: string, id: string): Promise<Buffer | undefined> {
    return this.read((file) => file.row(name, id));
  }

  putRow(name: string, id: string, row: Buffer, options: { replace: boolean; ttlMs?: number }): Promise<boolean> {
    return this.write((file) => {
      if (!options.replace && file.row(name, id)) return false;
      file.put(name, id, row, options.ttlMs);
      return true;
    });
  }

  deleteRow(name: string, id: string): Promise<void> {
    return this.write((file) => file.removeRow(name, id));
  }

  names(): Promise<string[]> {
    return this.read((file) => file.names());
  }

  snapshot(isWanted: (name: string) => boolean): Promise<Snapshot> {
    return this.read((file) => file.snapshot(isWanted));
  }

  replace(entries: StoredEntry[]): Promise<void> {
    return this.write((file) => {
      for (const { name, rows, expiresAtMs } of entries) {
        file.remove(name);
        for (const [id, row] of rows) file.put(name, id, row, expiresAtMs && expiresAtMs - Date.now());
      }
    });
  }

  async checkWritable(): Promise<void> {
    if (this.damage) throw this.damage;
    await this.set(PROBE_NAME, Buffer.alloc(this.hasFailed ? PROBE_BYTES.afterFailure : PROBE_BYTES.usual), SECOND_MS);
    this.hasFailed = false;
  }

  async close(): Promise<void> {
    clearTimeout(this.sweeper);
    this.sweeper = undefined;
    await this.closeFile();
  }

  private read<T>(action: (file: LmdbFile) => T): Promise<T> {
    return this.use(async (file) => {
      file.refresh();
      return action(file);
    });
  }

  private write<T>(action: (file: LmdbFile) => T): Promise<T> {
    return this.use((file) => file.transaction(() => action(file)));
  }

  private async use<T>(action: (file: LmdbFile) => Promise<T>): Promise<T> {
    try {
      if (++this.calls % REOPEN.everyCalls === 0 && statSync(this.path).size > REOPEN.fromBytes) {
        this.file = this.closeFile().then(() => LmdbFile.open(this.path, false));
      }
      return await action(await this.openFile());
    } catch (cause) {
      const fault = new StoreUnavailable(explain(cause) ?? `The store at ${SETTING} failed (${messageOf(cause)}).`);
      this.hasFailed = true;
      if (isDamage(cause)) this.damage = fault;
      throw fault;
    }
  }

  /** Reopening fails on a full disk, so the next call tries it again. */
  private openFile(): Promise<LmdbFile> {
    const file = this.file ?? LmdbFile.open(this.path, false);
    this.file = file;
    file.catch(() => {
      if (this.file === file) this.file = undefined;
    });
    return file;
  }

  /** Calls made earlier get the file first, and it finishes their writes before it closes. */
  private async closeFile(): Promise<void> {
    const file = await this.file?.catch(() => undefined);
    await file?.close();
  }

  private sweepIn(delayMs: number): void {
    this.sweeper = setTimeout(() => void this.sweep(), delayMs).unref();
  }

  private async sweep(): Promise<void> {
    try {
      while (this.sweeper && (await this.read((file) => file.hasExpiredData()))) {
        await this.write((file) => file.removeExpired(SWEEP_BATCH));
      }
    } catch (error) {
      this.log.debug({ error: messageOf(error) }, "Could not remove expired data");
    }
    if (this.sweeper) this.sweepIn(SWEEP_EVERY_MS);
  }
}
