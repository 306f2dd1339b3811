import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { FEATURES } from "../../src/features/index.js";
import { wireAkinator } from "../../src/wiring/akinator.js";
import { openWorld } from "../support/akinator.js";
import { temporaryFolder } from "../support/store.js";

it("shows a new command that works once it is in the list of features", async () => {
  const [, example] = /```ts\n(.*?)```/s.exec(readFileSync("docs/architecture.md", "utf8"));
  const path = join(temporaryFolder(), "doubling.ts");
  const inPlace = (_, from) => `from "${resolve("src/features/doubling", from).replace(/js$/, "ts")}"`;
  writeFileSync(path, example.replace(/from "(\..*?)"/g, inPlace));
  const { doubling } = await import(path);

  const { settings, models } = await openWorld();
  const akinator = await wireAkinator({ ...settings, AKINATOR_DATA_DIR: temporaryFolder() }, [...FEATURES, doubling]);
  onTestFinished(() => akinator.close());

  expect((await akinator.ask("7%", { command: "doubling" })).text).toContain("10.2 years");
  expect((await akinator.ask("what's the doubling time at 7%?")).text).toContain("10.2 years");
  expect((await akinator.ask("help")).text).toContain("`doubling 7%`");
  expect((await akinator.ask("doubling time at 7% after tax")).kind).toBe("declined");
  expect(models.calls[0].text).toContain('years for money to double: ["doubling 7%"]');
});
