import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { readConfig } from "../../src/config.js";
import type { Store } from "../../src/domain/store.js";
import { openStore } from "../../src/store/index.js";
import { recordingLog } from "./log.js";

/** An empty folder that is removed after the current test. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "akinator-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A store that is closed after the current test: an empty embedded one, unless `settings` name another. */
export async function temporaryStore(
  settings: Record<string, string> = { AKINATOR_DATA_DIR: temporaryFolder() },
  log = recordingLog(),
): Promise<Store> {
  const store = await openStore(readConfig(settings), log);
  onTestFinished(() => store.close());
  return store;
}
