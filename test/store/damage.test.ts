import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { readConfig } from "../../src/config.js";
import { ConfigError } from "../../src/domain/errors.js";
import { checkStore } from "../../src/store/index.js";
import { compiled } from "../support/built.js";
import { temporaryFolder, temporaryStore } from "../support/store.js";

const HEADER_BYTES = 8192;
const noise = (length) => createHash("shake256", { outputLength: length }).update("seed").digest();

async function closedStore() {
  const settings = { AKINATOR_DATA_DIR: temporaryFolder() };
  const store = await temporaryStore(settings);
  await Promise.all(Array.from({ length: 600 }, (_, i) => store.setRow({ table: "calls" }, `${i}`, "x".repeat(500))));
  await store.close();
  return { settings, path: join(settings.AKINATOR_DATA_DIR, "store.mdb") };
}

describe("a damaged embedded store", () => {
  it.for([
    ["cut in half", (bytes) => bytes.subarray(0, bytes.length / 2)],
    ["cut to nothing", () => Buffer.alloc(0)],
    ["overwritten whole", (bytes) => noise(bytes.length)],
    ["overwritten after its header", (bytes) => bytes.fill(noise(bytes.length), HEADER_BYTES)],
    ["zeroed in the middle", (bytes) => bytes.fill(0, bytes.length / 4, bytes.length / 2)],
  ])("is refused in one line, and fails its check, when %s", async ([, damage]) => {
    const { settings, path } = await closedStore();
    writeFileSync(path, damage(readFileSync(path)));
    const line = /^The store at AKINATOR_DATA_DIR is damaged .*akinator restore.*$/;
    const error = await temporaryStore(settings).catch((error) => error);
    expect(error).toBeInstanceOf(ConfigError);
    expect(error.message).toMatch(line);
    expect(await checkStore(readConfig(settings))).toMatchObject([
      { outcome: "failed", detail: expect.stringMatching(line) },
    ]);
  });

  it("is told from a sound one that has merely been copied", async () => {
    const copy = { AKINATOR_DATA_DIR: temporaryFolder() };
    cpSync((await closedStore()).settings.AKINATOR_DATA_DIR, copy.AKINATOR_DATA_DIR, { recursive: true });
    expect((await (await temporaryStore(copy)).rows({ table: "calls" })).size).toBe(600);
  });
});

describe.skipIf(process.platform === "win32")("an embedded store that can grow no more", () => {
  it("is not ready, logs one line that names the setting, and keeps what it has", async () => {
    const writer = [process.execPath, ...(await compiled(new URL("writer.ts", import.meta.url))), "fill"];
    const { stdout } = await promisify(execFile)("/bin/sh", ["-c", 'ulimit -f 1000; exec "$@"', "-", ...writer], {
      env: { AKINATOR_DATA_DIR: temporaryFolder() },
    });
    const { isReady, rows, log } = JSON.parse(stdout);
    expect(isReady).toBe(false);
    expect(rows).toBeGreaterThan(0);
    expect(log).toEqual([
      { level: "error", message: expect.stringMatching(/disk that holds AKINATOR_DATA_DIR is full/) },
    ]);
  });
});
