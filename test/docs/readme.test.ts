import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { SETTING_NAMES } from "../../src/config.js";
import { COMMANDS, parseCommandLine } from "../../src/index.js";
import { openWorld } from "../support/akinator.js";
import { LIBRARY, LOOPBACK_GUARD } from "../support/built.js";
import { converse } from "../understand/conversation.js";

const readme = readFileSync("README.md", "utf8");

it("has a library example that runs", async () => {
  const { akinator, settings } = await openWorld({ model: false });
  const [, example] = /```js\n(.*?)```/s.exec(readme);
  const script = example.replace('"akinator"', JSON.stringify(LIBRARY));
  // Empty values outrank a developer's own .env, which could otherwise bring a key or a Redis into the test.
  const env = { ...Object.fromEntries(SETTING_NAMES.map((name) => [name, ""])), ...settings };
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [...LOOPBACK_GUARD, "--input-type=module", "-e", script],
    {
      env,
    },
  );

  const { whatIf } = await akinator.ask("$1,000 in MSFT 2 years ago");
  expect(stdout.trim()).toBe(`ok ${whatIf.results[0].finalValue}`);
});

it("shows the conversation that the sample prices really give", async () => {
  const sample = { AKINATOR_PRICE_DIR: "assets/sample", AKINATOR_VENDORS: "prices=files" };
  const { akinator } = await openWorld({ model: false, today: "2018-05-11", settings: sample });
  const turns = [...readme.matchAll(/^> _(.*)_<br>\n> \*\*(.*)\*\*$/gm)];
  expect(turns).toHaveLength(3);
  for (const [, question, firstLine] of turns) {
    const { text } = await akinator.ask(question, { conversation: "readme" });
    expect(text.split("\n")[0].replace("## ", "")).toBe(firstLine);
  }
});

it("has examples that are read whole, as their own commands", async () => {
  const rows = [...readme.matchAll(/^\| `(\w+)`[^|]*\| `(.*?)`/gm)];
  expect(rows.length).toBeGreaterThan(10);
  for (const [, name, line] of rows) {
    const { command, text, options } = parseCommandLine(line, { leadingCommand: true });
    const { plan } = await converse([`/${command} ${text}`], { options, hasModel: true });
    expect(plan.kind, line).toBe(name === "ask" ? "news" : name);
  }
});

it("lists every command", () => {
  expect(COMMANDS.filter(({ name }) => !readme.includes(`\`${name}`))).toEqual([]);
});

it("links, like every page of the manual, only to files that exist", () => {
  const pages = [
    "README.md",
    ...readdirSync("docs")
      .filter((name) => name.endsWith(".md"))
      .map((name) => `docs/${name}`),
  ];
  const targets = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, path]) => join(dirname(page), path)),
  );
  expect(targets).toContain("docs/discord.md");
  expect(targets.filter((path) => !existsSync(path))).toEqual([]);
});
