import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    setupFiles: ["test/support/loopback-only.ts", "test/support/seed.ts"],
    // The default leaves a core free, which on a two-core machine means one worker.
    maxWorkers: "100%",
    // The first test in a file also compiles the features that it loads.
    testTimeout: 60_000,
    hookTimeout: 30_000,
  },
});
