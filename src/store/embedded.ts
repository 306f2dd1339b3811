import { accessSync, constants, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MINUTE_MS, SECOND_MS } from "../domain/dates.js";
import { ConfigError, messageOf, NewerFormat, StoreUnavailable } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import { FORMAT_VERSION } from "../domain/store.js";
import type { Backend, Change } from "./backend.js";
import { refuseNewer } from "./format.js";
import { LmdbFile } from "./lmdb-file.js";

/** Soon enough that a store used only by one-shot commands is swept too. */
const FIRST_SWEEP_MS = SECOND_MS / 10;
const SWEEP_EVERY_MS = MINUTE_MS;
/** Few enough that one transaction holds the event loop for a few milliseconds. */
const SWEEP_BATCH = 200;
/** Every page read through lmdb's mapping counts as resident until the file is closed, so a large one is reopened. */
const REOPEN = { everyCalls: 4000, fromBytes: 8e6 };
/** A value is stored as the only row of its name. */
const VALUE = "";

export async function openEmbedded(folder: string, log: Log): Promise<Backend> {
  try {
    const path = join(folder, "store.mdb");
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    stamp(folder);
    for (const target of [folder, path, `${path}-lock`].filter(existsSync)) accessSync(target, constants.W_OK);
    return new EmbeddedBackend(path, await LmdbFile.open(path), log);
  } catch (error) {
    if (error instanceof NewerFormat) throw error;
    throw new ConfigError(`AKINATOR_DATA_DIR must be a folder that Akinator can write to (${messageOf(error)}).`);
  }
}

/** The stamp is a file of its own, so that a newer store is refused without being opened. */
function stamp(folder: string): void {
  const path = join(folder, "store.format");
  const found = existsSync(path) ? readFileSync(path, "utf8") : "";
  if (found) refuseNewer(Number(found), "The store in AKINATOR_DATA_DIR");
  else writeFileSync(path, `${FORMAT_VERSION}\n`);
}

class EmbeddedBackend implements Backend {
  private file: Promise<LmdbFile>;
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
    return this.read((file) => file.row(name, VALUE));
  }

  set(name: string, value: Buffer, ttlMs?: number): Promise<void> {
    return this.write((file) => file.put(name, VALUE, value, ttlMs));
  }

  async update(name: string, change: Change, ttlMs?: number): Promise<void> {
    const refusal = await this.write((file) => {
      const current = file.row(name, VALUE);
      let next: Buffer | undefined;
      try {
        next = change(current);
      } catch (error) {
        return { error };
      }
      if (next) file.put(name, VALUE, next, ttlMs);
      else file.remove(name);
    });
    if (refusal) throw refusal.error;
  }

  delete(name: string): Promise<void> {
    return this.write((file) => file.remove(name));
  }

  rows(name: string): Promise<[string, Buffer][]> {
    return this.read((file) => file.rows(name));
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

  isReady(): Promise<boolean> {
    return this.read(() => true);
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
        this.file = this.closeFile().then(() => LmdbFile.open(this.path));
      }
      return await action(await this.file);
    } catch (cause) {
      throw new StoreUnavailable(`The store in AKINATOR_DATA_DIR failed: ${messageOf(cause)}`, { cause });
    }
  }

  /** Calls made earlier get the file first, and it finishes their writes before it closes. */
  private async closeFile(): Promise<void> {
    const file = await this.file.catch(() => undefined);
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
      this.log.warn({ error: messageOf(error) }, "Could not remove expired data");
    }
    if (this.sweeper) this.sweepIn(SWEEP_EVERY_MS);
  }
}
