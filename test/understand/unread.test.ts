import { describe, expect, it } from "vitest";
import { converse, planOf } from "./conversation.js";

describe("with no model, words that a grammar did not read", () => {
  it.each([
    ["$1,000 in Nike in 2015, only on rainy Tuesdays in 2019", "2019"],
    ["$1,000 in Nike since 2015 unless it tanked", "unless"],
    ["$1,000 in Nike when my daughter was born", "when my daughter was born"],
    ["/swot Nike in 2019", "2019"],
    ["/swot Nike and Ford", "Ford"],
    ["/debate Nike with 20% down", "20%"],
  ])("stop the answer to %s, since they could change a figure", async (text, words) => {
    expect(await planOf(text)).toMatchObject({ kind: "declined", reason: expect.stringContaining(words) });
  });

  it.each([
    ["$1,000 in Nike in 2015, my grandma reckons", "whatif", ["grandma reckons"]],
    ["I paid $90 in 2021, should I sell Nike?", "predict", ["paid $90 in 2021"]],
    ["/predict Nike if sneakers go out of fashion", "predict", ["sneakers", "out of fashion"]],
  ])("are named beside the answer to %s", async (text, kind, unanswered) => {
    expect(await converse([text])).toMatchObject({ plan: { kind }, unanswered });
  });

  it("are none in greetings, slang and politeness", async () => {
    const { plan, unanswered } = await converse([
      "yo bot, quick question, could you do a swot on Nike pls? thanks lol",
    ]);
    expect([plan.kind, unanswered]).toEqual(["swot", undefined]);
  });

  it("include an option that the command does not take", async () => {
    expect((await converse(["swot Nike"], { options: { asOf: "2024-01-02" } })).unanswered).toEqual(["--as-of"]);
  });

  it("include all of a message past the length that is read", async () => {
    expect((await planOf(`${"well, ".repeat(130)} $1,000 in Nike in 2015`)).kind).toBe("declined");
  });
});

describe("with a model", () => {
  it("the planner is asked, and the nearest reading is kept in case it fails", async () => {
    expect((await converse(["$1,000 in Nike in 2015, my grandma reckons"], { hasModel: true })).plan).toMatchObject({
      kind: "ask",
      fallback: { plan: { kind: "whatif", amount: 1000 }, unanswered: ["grandma reckons"] },
    });
  });
});

it.each([
  "who audits Nike?",
  "Nike's biggest factory",
  "start a poll: Nike or Ford",
  "is the exchange shut on Monday?",
])("makes no command the default for %s", async (text) => expect((await planOf(text)).kind).toBe("declined"));

it("does not take an edit of a definition, or of a refusal, for a request for a price", async () => {
  expect((await planOf("what is beta", "what about for Nike")).kind).toBe("declined");
  expect((await planOf("who audits Ford?", "and Nike?")).kind).toBe("declined");
});

it("quotes what the command that was named did not read, and not what another did not", async () => {
  expect((await planOf("swot Nike as of 2023-06-30")).reason).toContain("“as of 2023-06-30”");
});

it("defines no part of a term that the glossary lacks", async () => {
  expect((await planOf("define free cash flow yield")).kind).toBe("declined");
});

it("tells months from millions", async () => {
  expect(await planOf("NKE 12m outlook")).toMatchObject({ kind: "predict", until: "2025-12-31" });
  expect(await planOf("12m in NKE in 2015")).toMatchObject({ kind: "whatif", amount: 12e6 });
});

it("reads the small words that carry a question's meaning", async () => {
  expect((await planOf("is Nike in the Dow")).kind).toBe("declined");
  expect((await planOf("how do I buy Nike")).kind).toBe("declined");
  expect((await planOf("$1,000 in Nike in 2015", "what was the price then?")).kind).not.toBe("quote");
});

it("puts no call on the record for a question about today, or for an alert that it cannot set", async () => {
  expect((await planOf("hows the market looking today")).kind).toBe("news");
  expect((await planOf("how is Nike looking today")).kind).toBe("quote");
  expect((await planOf("alert me if Nike is below 60 tomorrow")).kind).toBe("declined");
});

it("gives the news of a weekday or of last week, but not of one day in a long event", async () => {
  expect((await planOf("why did Nike drop on friday")).days).toEqual({ first: "2024-12-27", last: "2024-12-27" });
  expect((await planOf("Nike news last week")).days).toEqual({ first: "2024-12-23", last: "2024-12-29" });
  expect((await planOf("why did Nike drop during covid")).kind).toBe("declined");
});
