import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { BUNDLING } from "../../scripts/bundling.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Inside the package, so that built code finds node_modules and `#assets`. Each test run makes it anew. */
export const BUILD_FOLDER = join(ROOT, ".test-build");
export const PRODUCT_FOLDER = join(BUILD_FOLDER, "product");
export const LOOPBACK_GUARD_FOLDER = join(BUILD_FOLDER, "loopback-only");

/** Node's arguments that keep a child process on loopback. */
export const LOOPBACK_GUARD = ["--import", pathToFileURL(join(LOOPBACK_GUARD_FOLDER, "index.js")).href];

/** Node's arguments for the executable, as it is released. */
export const EXECUTABLE = [...LOOPBACK_GUARD, join(PRODUCT_FOLDER, "akinator.js")];

/** The URL of the package's main export, as it is released. */
export const LIBRARY = pathToFileURL(join(PRODUCT_FOLDER, "index.js")).href;

/** Writes `index.js` and its chunks to `outdir`. */
export async function bundle(script: string, outdir: string): Promise<void> {
  await build({ ...BUNDLING, absWorkingDir: ROOT, entryPoints: { index: script }, outdir });
}

/** Node's arguments for a TypeScript file, given by URL or by its path from the root. It starts far sooner than under tsx. */
export async function compiled(script: string | URL): Promise<string[]> {
  const folder = join(BUILD_FOLDER, randomUUID());
  await bundle(script instanceof URL ? fileURLToPath(script) : script, folder);
  return [...LOOPBACK_GUARD, join(folder, "index.js")];
}
