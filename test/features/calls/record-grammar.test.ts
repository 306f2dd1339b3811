import { describe, expect, it } from "vitest";
import { commands, converse, planOf } from "../../understand/conversation.js";

const record = (more) => ({ kind: "record", symbols: [], notes: [], ...more });

describe("reading record", () => {
  it.for([
    ["/record", {}],
    ["whos winning", {}],
    ["how are our calls doing?", {}],
    ["/record nvidia", { symbols: ["NVDA"] }],
    ["/record mine", { whose: "asker" }],
    ["/record me", { whose: "asker" }],
    ["how are my calls doing so far?", { whose: "asker" }],
    ["what's my track record on AAPL", { whose: "asker", symbols: ["AAPL"] }],
    ["who's top of the leaderboard", {}],
    ["am I winning?", {}],
    ["when will my call on tesla be scored?", { whose: "asker", symbols: ["TSLA"] }],
    ["show me the lessons", { lessons: true }],
    ["/record bot", { whose: "bot" }],
    ["how accurate are your predictions", { whose: "bot" }],
    ["how often are you right?", { whose: "bot" }],
    ["/record priya", { whose: { name: "priya" } }],
    ["/record @priya", { whose: { name: "priya" } }],
    ["/record for Mark", { whose: { name: "Mark" } }],
    ["/record Priya Nair TSLA", { whose: { name: "Priya Nair" }, symbols: ["TSLA"] }],
    ["show me priya's calls", { whose: { name: "priya" } }],
    ["/record lessons", { lessons: true }],
    ["/record lessons AAPL", { lessons: true, symbols: ["AAPL"] }],
    ["what have you learned from past debates?", { lessons: true }],
  ])("reads %s whole, and writes it so that it reads the same", async ([text, expected]) => {
    const { plan, unanswered } = await converse([text]);
    expect([plan, unanswered]).toEqual([record(expected), undefined]);
    expect(await planOf(`/${await commands.write(plan)}`)).toEqual(plan);
  });

  it.for(["/record @Priya Nair", "how are @Priya Nair's calls doing?", "/record for @Priya Nair"])(
    "takes the member mentioned in %s",
    async (text) => {
      const member = { id: "U7", name: "Priya Nair" };
      const { plan, unanswered } = await converse([text], { mentions: [member] });
      expect([plan, unanswered]).toEqual([record({ whose: member }), undefined]);
    },
  );

  it.for([
    "is Apple at a record high?",
    "what are covered calls",
    "what are your picks?",
    "Buffett's track record",
    "/record worst ones last month",
  ])("does not take %s for a whole request", async (text) => {
    expect((await converse([text], { hasModel: true })).plan.kind).not.toBe("record");
  });
});
