import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    setupFiles: ["test/support/loopback-only.ts", "test/support/seed.ts"],
    // The default leaves a core free, which on a two-core machine means one worker.
    maxWorkers: "100%",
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
