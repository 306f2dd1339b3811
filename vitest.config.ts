import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    setupFiles: ["test/support/loopback-only.ts", "test/support/seed.ts"],
    // One more than the cores, because tests wait for leases, the disk and other processes.
    maxWorkers: availableParallelism() + 1,
    // Loading the product anew for each file takes longer than most files' tests. So each test undoes what it changes.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    // Most of the garbage is short-lived price histories.
    execArgv: ["--max-semi-space-size=64"],
    testTimeout: 60_000,
    hookTimeout: 30_000,
  },
});
