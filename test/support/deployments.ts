import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, vi } from "vitest";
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

/** Runs a TypeScript file in a process of its own, which does not outlive the current test. */
export function startProcess(script: URL, settings: Record<string, string>, ...args: string[]) {
  const child = spawn(process.execPath, ["--import", "tsx", fileURLToPath(script), ...args], {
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
  return { lines, exited, kill, printed: (line) => eventually(() => expect(lines).toContain(line)) };
}
