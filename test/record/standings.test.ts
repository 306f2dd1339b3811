import { expect, it } from "vitest";
import { standings } from "../../src/record/standings.js";

const member = (id, name = id) => ({ member: { id, name } });
const calls = (count, caller, view, lead, more) =>
  Array(count).fill({ symbol: "ACME", caller, view, score: { return: lead, benchmarkReturn: 0 }, ...more });

it("gives Wilson's interval, and ranks a steady record above one lucky call", () => {
  const [steady, lucky] = standings([
    ...calls(1, member("lucky"), "bullish", 0.1),
    ...calls(8, member("steady"), "bullish", 0.1),
    ...calls(2, member("steady"), "bullish", -0.1),
  ]);
  expect([steady.name, steady.right, steady.count, lucky.name]).toEqual(["steady", 8, 10, "lucky"]);
  expect(steady.low).toBeCloseTo(0.49, 2);
  expect(steady.high).toBeCloseTo(0.943, 3);
});

it("pools the bot's workflows, beside what always saying bullish would have scored", () => {
  const table = standings([
    ...calls(2, { workflow: "predict" }, "bearish", -0.1),
    ...calls(1, { workflow: "debate" }, "bearish", 0.1),
  ]);
  expect(table).toMatchObject([{ isBot: true, right: 2, count: 3, alwaysBullishRight: 1 }]);
});

it("counts no call that is open, neutral or backdated", () => {
  const bot = { workflow: "debate" };
  const uncounted = [
    ...calls(1, bot, "bullish", 0.1, { score: undefined }),
    ...calls(1, bot, "neutral", 0.1),
    ...calls(1, bot, "bullish", 0.1, { backdated: true }),
  ];
  expect(standings(uncounted)).toEqual([]);
});

it("does not take a member for the bot because of their name", () => {
  expect(standings(calls(1, member("bot", "Akinator"), "bullish", 0.1))).toMatchObject([{ isBot: false }]);
});
