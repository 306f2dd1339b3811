import { type Config, loadEnvironment, readConfig } from "../config.js";
import type { Store } from "../domain/store.js";
import { exportRecord } from "../record/export.js";
import { createLog } from "../runtime/log.js";
import { readUsage, type UsageRow } from "../runtime/usage.js";
import { backUpStore, openStore, restoreStore } from "../store/index.js";

// What the executable's commands for the operator need. None of it is published.

export { diagnoseLive, warnAtStartUp } from "./doctor.js";

const settings = (): Config => readConfig(loadEnvironment());

async function withStore<T>(work: (store: Store) => Promise<T>): Promise<T> {
  const config = settings();
  const store = await openStore(config, createLog(config));
  return work(store).finally(() => store.close());
}

export function usageRows(days: number): Promise<UsageRow[]> {
  return withStore((store) => readUsage(store, days));
}

export function recordAsCsv(workspace?: string): Promise<string> {
  return withStore((store) => exportRecord(store, workspace));
}

export function backUp(path: string): ReturnType<typeof backUpStore> {
  return backUpStore(settings(), path);
}

export function restore(path: string, options: { force?: boolean }): ReturnType<typeof restoreStore> {
  return restoreStore(settings(), path, options);
}
