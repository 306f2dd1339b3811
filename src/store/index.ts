import type { Config } from "../config.js";
import type { Diagnosis } from "../domain/diagnosis.js";
import { messageOf } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import { FORMAT_VERSION, type Store } from "../domain/store.js";
import type { Backend } from "./backend.js";
import type { BackupSummary } from "./backup.js";
import { JsonStore } from "./json-store.js";

const ignore = (): void => {};
const silent: Log = { debug: ignore, info: ignore, warn: ignore, error: ignore, child: () => silent };

/**
 * Rejects with `NewerFormat`, or with `ConfigError` for a damaged file, a folder that cannot be written or a Redis
 * cluster. Redis being down is no error.
 */
export async function openStore(config: Config, log: Log): Promise<Store> {
  return new JsonStore(await openBackend(config, log, false), log);
}

/** Writes all that cannot be fetched again to one file. The bot may be running. */
export async function backUpStore(config: Config, path: string): Promise<BackupSummary> {
  const { backUp } = await import("./backup.js");
  return withBackend(config, (backend) => backUp(backend, path));
}

/** Rejects with `UsageError`, having changed nothing, if the file is damaged or the store has data and is not forced. */
export async function restoreStore(config: Config, path: string, { force = false } = {}): Promise<BackupSummary> {
  const { restore } = await import("./backup.js");
  return withBackend(config, (backend) => restore(backend, path, force));
}

/** Tries a write, and reads everything that a backup would. */
export async function checkStore(config: Config): Promise<Diagnosis[]> {
  const ofRedis = config.REDIS_URL ? await (await import("./redis-check.js")).checkRedis(config.REDIS_URL) : undefined;
  if (ofRedis?.some(({ outcome }) => outcome === "failed")) return ofRedis;
  try {
    const { readEveryValue } = await import("./backup.js");
    await withBackend(config, (backend) => backend.checkWritable().then(() => readEveryValue(backend)));
  } catch (error) {
    return [...(ofRedis ?? []), { subject: "Store", outcome: "failed", detail: messageOf(error) }];
  }
  const detail = `Embedded in ${config.AKINATOR_DATA_DIR} (AKINATOR_DATA_DIR); data format ${FORMAT_VERSION}.`;
  return ofRedis ?? [{ subject: "Store", outcome: "ok", detail }];
}

async function withBackend<T>(config: Config, work: (backend: Backend) => Promise<T>): Promise<T> {
  const backend = await openBackend(config, silent, true);
  try {
    return await work(backend);
  } finally {
    await backend.close();
  }
}

async function openBackend(config: Config, log: Log, readsAll: boolean): Promise<Backend> {
  if (config.REDIS_URL) return (await import("./redis.js")).openRedis(config.REDIS_URL);
  return (await import("./embedded.js")).openEmbedded(config.AKINATOR_DATA_DIR, log, readsAll);
}
