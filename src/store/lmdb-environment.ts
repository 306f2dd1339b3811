import { statfsSync } from "node:fs";
import { open, type RootDatabase } from "lmdb";
import { MINUTE_MS } from "../domain/dates.js";
import { whileLocked } from "./file-lock.js";
import { mayBeDamaged, noteCleanClose, refuseEmptied, startScan } from "./lmdb-damage.js";

/** lmdb never unmaps a mapping that it has outgrown, so start with plenty. This is address space, not memory or disk. */
const MAP_BYTES = 2 ** 34;
/** More than any one commit writes. */
const LOW_SPACE_BYTES = 64e6;
/** A quota does not show as low space, so a failed commit stands for it this long. */
const WARY_MS = 10 * MINUTE_MS;

interface Write {
  /** Runs inside the transaction, and returns what to do once that is committed. */
  apply(): () => void;
  reject(error: unknown): void;
}

/**
 * Opens, commits to and closes the file, each under a lock that all processes share. lmdb keeps writers apart, but a
 * process that is opening the file can undo a commit made just then (OpenLDAP ITS#9496), or be left with mutexes that
 * a closing process has destroyed.
 */
export class LmdbEnvironment {
  private readonly waiting: Write[] = [];
  private writing?: Promise<void>;
  private failedAtMs = 0;

  /** `setUp` runs under the lock, once the file is known to be sound. */
  static async open<T>(path: string, readsAll: boolean, setUp: (environment: LmdbEnvironment) => T): Promise<T> {
    const { root, scan } = await whileLocked(path, async () => {
      const existed = refuseEmptied(path);
      const isSuspect = existed && mayBeDamaged(path);
      // Writes are batched here. lmdb's own batching leaves a rejection unhandled when a commit fails.
      const root = open({ path, mapSize: MAP_BYTES, eventTurnBatching: false });
      const mustScan = existed && (readsAll || (isSuspect && !hasOtherReaders(root)));
      return { root, scan: mustScan ? await startScan(path) : undefined };
    });
    try {
      await scan?.finished;
      return await whileLocked(path, () => setUp(new LmdbEnvironment(path, root)));
    } catch (error) {
      await root.close();
      throw error;
    }
  }

  private constructor(
    private readonly path: string,
    readonly root: RootDatabase,
  ) {
    // From its first read on, this process is among the readers that `hasOtherReaders` looks for.
    root.useReadTransaction().done();
  }

  private get hasFailedLately(): boolean {
    return Date.now() - this.failedAtMs < WARY_MS;
  }

  transaction<T>(action: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      const apply = (): (() => void) => {
        const result = action();
        return () => resolve(result);
      };
      this.waiting.push({ apply, reject });
      this.writing ??= this.writeAll();
    });
  }

  async close(): Promise<void> {
    await this.writing;
    // After a failed commit, lmdb's close waits for a flush that never comes.
    if (this.hasFailedLately) return void this.root.close();
    const closeCleanly = async (): Promise<void> => {
      await this.root.close();
      noteCleanClose(this.path);
    };
    // Taking the lock and noting the close both fail if the disk is full or the folder has been deleted.
    await whileLocked(this.path, closeCleanly).catch(() => this.root.close());
  }

  /** Writes that arrive during one commit share the next. */
  private async writeAll(): Promise<void> {
    while (this.waiting.length > 0) {
      let batch: Write[] | undefined;
      try {
        const committed = await whileLocked(this.path, () => {
          const writes = this.waiting.splice(0);
          batch = writes;
          return this.commit(() => writes.map(({ apply }) => apply()));
        });
        for (const resolve of committed) resolve();
      } catch (error) {
        for (const { reject } of batch ?? this.waiting.splice(0)) reject(error);
      }
    }
    this.writing = undefined;
  }

  /** lmdb prints a stack trace when a background commit fails, so one that may fail is made in this thread. */
  private async commit<T>(action: () => T): Promise<T> {
    const { bavail, bsize } = statfsSync(this.path);
    const mayFail = this.hasFailedLately || bavail * bsize < LOW_SPACE_BYTES;
    try {
      return mayFail ? this.root.transactionSync(action) : await this.root.childTransaction(action);
    } catch (error) {
      this.failedAtMs = Date.now();
      if (error instanceof Error && "commitError" in error) await error.commitError;
      throw error;
    }
  }
}

/** A process that has the file open checked it when it started, and is the one that has written since. */
function hasOtherReaders(root: RootDatabase): boolean {
  root.readerCheck();
  return /^\s*\d+\s/m.test(root.readerList());
}
