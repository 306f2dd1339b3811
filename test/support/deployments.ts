import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, vi } from "vitest";
import { compiled } from "./built.js";
import { hasRedis, startRedis } from "./redis.js";
import { temporaryFolder } from "./store.js";

/** `deploy` gives the settings of a new, empty store, which several processes may share. */
export const DEPLOYMENTS = [
  { name: "embedded", available: true, deploy: async () => ({ AKINATOR_DATA_DIR: temporaryFolder() }) },
  { name: "Redis", available: hasRedis, deploy: async () => ({ REDIS_URL: (await startRedis()).url }) },
];

/** Waits until `assertion` holds, with the patience that a busy machine needs. */
export function eventually(assertion) {
  return vi.waitFor(assertion, { timeout: 20_000, interval: 10 });
}

const compilations = new Map();

/** Runs a TypeScript file in a process of its own, which does not outlive the current test. */
export async function startProcess(script: URL, settings: Record<string, string>, ...args: string[]) {
  if (!compilations.has(script.href)) compilations.set(script.href, compiled(script));
  const child = spawn(process.execPath, [...(await compilations.get(script.href)), ...args], {
    env: settings,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const lines = [];
  createInterface(child.stdout).on("line", (line) => lines.push(line));
  const exited = once(child, "close").then(([code]) => code);
  const kill = (signal = "SIGKILL") => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => kill());
  const resume = () => child.kill("SIGCONT");
  return { lines, exited, kill, resume, printed: (line) => eventually(() => expect(lines).toContain(line)) };
}

/** Spares a test the seconds that the lock of a killed process takes to go stale. No other process may be using the store. */
export function ageLock({ AKINATOR_DATA_DIR: folder }: Record<string, string>) {
  const lock = folder && join(folder, "store.mdb.lock");
  if (lock && existsSync(lock)) utimesSync(lock, 0, 0);
}
