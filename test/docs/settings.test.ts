import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readConfig, SETTING_NAMES } from "../../src/config.js";

const rows = readFileSync("docs/settings.md", "utf8")
  .split("\n")
  .filter((line) => line.startsWith("| `"))
  .map((line) => line.split("|").map((cell) => cell.trim()));
const documented = rows.flatMap(([, names, fallback]) =>
  names.match(/[A-Z_]+/g).map((name) => [name, fallback.replaceAll("`", "")]),
);

it("lists every setting once, and no other", () => {
  expect(documented.map(([name]) => name).sort()).toEqual(SETTING_NAMES.toSorted());
});

it("gives the defaults that the schema has", () => {
  // The data folder's default depends on the machine, so the page describes it in words.
  const defaults = { ...readConfig({}), AKINATOR_DATA_DIR: undefined };
  const expected = SETTING_NAMES.map((name) => [name, String(defaults[name] ?? "")]);
  expect(Object.fromEntries(documented)).toEqual(Object.fromEntries(expected));
});

it("has an example .env that names only real settings", () => {
  const names = [...readFileSync(".env.example", "utf8").matchAll(/^(?:# )?([A-Z_]+)=/gm)].map(([, name]) => name);
  expect(names).toContain("GROQ_API_KEY");
  expect(names.filter((name) => !SETTING_NAMES.includes(name) && !name.startsWith("LANGSMITH_"))).toEqual([]);
});
