import { expect, it } from "vitest";
import { COMMON_QUESTIONS } from "../../../src/features/housekeeping/replies.js";
import { openWorld } from "../../support/akinator.js";
import { commands, converse, planOf } from "../../understand/conversation.js";

it("leads with questions that need no model, each for a different command", async () => {
  const read = await Promise.all(COMMON_QUESTIONS.map((question) => converse([question], { hasModel: true })));
  expect(read.map(({ plan }) => plan.kind)).toEqual(["whatif", "predict", "news", "show", "portfolio", "alert"]);
});

it.each([
  ["help alert", "help alert"],
  ["/help debate", "help debate"],
  ["/help nonsense", "help"],
  ["how do alerts work", "help alert"],
  ["how does the watchlist work?", "help watch"],
  ["help with what-ifs", "help whatif"],
  ["how do calls work", "explain Call option"],
])("reads “%s” as %s", async (text, command) => {
  expect(await commands.write(await planOf(text))).toBe(command);
});

it("explains one command, with its example and options", async () => {
  const { akinator } = await openWorld({ model: false, years: 1 });
  expect((await akinator.ask("help debate")).text).toMatch(/The debate command.*`debate AAPL`.*--rounds/s);
});
