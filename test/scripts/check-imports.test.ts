import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { compiled } from "../support/built.js";

const script = await compiled("scripts/check-imports.ts");

function check(files) {
  const root = mkdtempSync(join(tmpdir(), "imports-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const top of ["src", "adapters"]) mkdirSync(join(root, top));
  for (const [path, source] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), source);
  }
  return spawnSync(process.execPath, [...script, root], { encoding: "utf8" });
}

it("passes imports that point down", () => {
  const { status } = check({
    "src/runtime/a.ts": 'import { b } from "../workflow/b.js";',
    "adapters/cli/a.ts": 'import "../../src/index.js"; await import("../slack/b.js");',
  });
  expect(status).toBe(0);
});

it("fails on each kind of planted wrong import", () => {
  const planted = {
    "src/finance/up.ts": 'import { b } from "../runtime/b.js";',
    "src/verify/sideways.ts": 'export type { B } from "../answer/b.js";',
    "src/runtime/constructs.ts": 'const b = await import("../store/index.js");',
    "src/vendors/reaches.ts": 'import { b } from "../research/b.js";',
    "src/runtime/names.ts": 'import { b } from "../features/swot/b.js";',
    "src/features/swot/crosses.ts": 'import { b } from "../debate/b.js";',
    "adapters/slack/bypasses.ts": 'import { b } from "../../src/runtime/b.js";',
    "adapters/slack/borrows.ts": 'import { b } from "../discord/b.js";',
  };
  const { status, stdout } = check(planted);
  expect(status).toBe(1);
  for (const path of Object.keys(planted)) expect(stdout).toContain(`${path} imports`);
});

it("fails when it finds nothing to check", () => {
  expect(check({}).status).toBe(1);
});
