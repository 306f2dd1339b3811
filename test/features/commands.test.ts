import { describe, expect, it } from "vitest";
import { parseCommandLine } from "../../src/index.js";
import { commands, converse } from "../understand/conversation.js";

const examples = [
  ...commands.specs.filter(({ name }) => name !== "ask").map(({ example }) => example),
  ...commands.menu.flatMap((line) => line.split(" - ")[0].split(" | ")),
];

async function readLine(line) {
  const { command, text, options } = parseCommandLine(line, { leadingCommand: true });
  return converse([`/${command} ${text}`], { options, hasModel: true });
}

describe.each([...new Set(examples)])("the example %s", (line) => {
  it("is read whole, as its own command", async () => {
    const { plan, unanswered } = await readLine(line);
    expect([plan.kind, unanswered]).toEqual([line.split(" ")[0], undefined]);
  });

  it("is written as a command that is read whole, and written the same again", async () => {
    const written = await commands.write((await readLine(line)).plan);
    const { plan } = await readLine(written);
    expect(await commands.write(plan)).toBe(written);
  });
});

it("puts every command but ask on the planner's menu", () => {
  const onMenu = commands.menu.map((line) => line.split(" ")[0]);
  expect(commands.specs.map(({ name }) => name).filter((name) => !onMenu.includes(name))).toEqual(["ask"]);
});
