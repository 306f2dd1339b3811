import { execFile } from "node:child_process";
import { rm } from "node:fs/promises";
import { promisify } from "node:util";
import type { TestProject } from "vitest/node";
import { BUILD_FOLDER, bundle, LOOPBACK_GUARD_FOLDER, PRODUCT_FOLDER } from "./built.js";

async function buildProduct(): Promise<void> {
  await rm(BUILD_FOLDER, { recursive: true, force: true });
  await bundle("test/support/loopback-only.ts", LOOPBACK_GUARD_FOLDER);
  await promisify(execFile)(process.execPath, ["--import", "tsx", "scripts/build.ts", PRODUCT_FOLDER]);
}

/** Builds the product once for each run, so that tests which spawn it are quick and never see a stale build. */
export default async function setup(project: TestProject): Promise<void> {
  project.onTestsRerun(buildProduct);
  await buildProduct();
}
