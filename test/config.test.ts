import { mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { loadEnvironment, readConfig } from "../src/config.js";
import { temporaryFolder } from "./support/store.js";

function enterEmptyFolder() {
  const before = process.cwd();
  process.chdir(temporaryFolder());
  onTestFinished(() => process.chdir(before));
}

describe(".env", () => {
  it.each([
    ["a line of spaces", "# Models\n   \nXAI_API_KEY=key\n"],
    ["a tab and an indented comment", "# Models\r\n\t\r\n  # Paid\r\nXAI_API_KEY=key\r\n"],
    ["a byte-order mark", "\uFEFFXAI_API_KEY=key"],
    ["export, quotes and a comment", 'export XAI_API_KEY = "key" # mine\n'],
  ])("loses no setting to %s", (_, text) => {
    enterEmptyFolder();
    vi.stubEnv("XAI_API_KEY", undefined);
    onTestFinished(() => vi.unstubAllEnvs());
    writeFileSync(".env", text);
    expect(loadEnvironment().XAI_API_KEY).toBe("key");
  });
});

describe.each(["AKINATOR_DATA_DIR", "AKINATOR_PRICE_DIR"])("%s", (name) => {
  it.each([
    ["~/club", join(homedir(), "club")],
    ["~", homedir()],
    ["~club/data", "~club/data"],
  ])("reads %s as %s", (given, path) => {
    expect(readConfig({ [name]: given })[name]).toBe(path);
  });

  it("keeps to a folder that already exists under a literal ~", () => {
    enterEmptyFolder();
    mkdirSync("~/club", { recursive: true });
    expect(readConfig({ [name]: "~/club" })[name]).toBe("~/club");
  });
});
