import { describe, expect, it } from "vitest";
import { converse, planOf } from "./conversation.js";

describe("a command", () => {
  it.each([
    ["/predict KO vs PEP", { kind: "predict", symbols: ["KO", "PEP"] }],
    ["/predict KO since 2020", { kind: "predict" }],
    ["/call NVDA up", { kind: "call", symbols: ["NVDA"], view: "bullish" }],
    ["/record", { kind: "record", symbols: [] }],
    ["/explain should I buy KO", { kind: "explain" }],
    ["/swot QQQ", { kind: "swot", symbols: ["QQQ"] }],
    ["/quote ALL", { kind: "quote", symbols: ["ALL"] }],
    ["/quote zzzq", { kind: "quote", symbols: ["ZZZQ"] }],
    ["/reset 5k in KO", { kind: "reset" }],
  ])("fixes the kind of %s", async (text, expected) => {
    expect(await planOf(text)).toMatchObject(expected);
  });

  it.each([
    ["reset", "reset"],
    ["forget", "forget"],
    ["Help!", "help"],
    ["record", "record"],
    ["record KO", "record"],
    ["call tesla down", "call"],
    ["quote apple", "quote"],
    ["forget it", "chatter"],
    ["forget?", "declined"],
    ["don't forget me", "declined"],
    ["call me later", "declined"],
    ["that's a record", "declined"],
  ])("reads the text %s as %s", async (text, kind) => {
    expect((await planOf(text)).kind).toBe(kind);
  });

  it("asks which way a call goes", async () => {
    expect((await planOf("/call NVDA")).kind).toBe("clarify");
    expect(await planOf("/call NVDA", "down")).toMatchObject({ kind: "call", symbols: ["NVDA"], view: "bearish" });
  });

  it("carries its options into the plan", async () => {
    const options = { panel: true, asOf: "2024-05-10", focus: "niche", rounds: 2 };
    const plans = await Promise.all(
      ["/predict KO", "/swot KO", "/debate KO"].map((text) => converse([text], { options })),
    );
    expect(plans.map(({ plan }) => plan)).toMatchObject([
      { panel: true, asOf: "2024-05-10" },
      { focus: "niche" },
      { rounds: 2, asOf: "2024-05-10" },
    ]);
  });

  it("refuses to look from a day that has not come", async () => {
    expect((await converse(["/predict KO"], { options: { asOf: "2025-01-01" } })).plan.kind).toBe("clarify");
    expect(await planOf("debate KO as of 10 May 2030", "10 May 2024")).toMatchObject({
      kind: "debate",
      rounds: 1,
      asOf: "2024-05-10",
    });
  });
});

it("reads a range of two dates that are written with slashes", async () => {
  expect(await planOf("1k in KO 1/1/2020 - 12/31/2023")).toMatchObject({ start: "2020-01-01", end: "2023-12-31" });
});

describe("an outlook", () => {
  it("is about the instrument, and not the portfolio that it would join", async () => {
    expect((await planOf("should I add NVDA to my portfolio?")).symbols).toEqual(["NVDA"]);
  });

  it("is not given for a request to choose an investment", async () => {
    expect((await planOf("I have $500 to invest this year, where should I put it")).kind).toBe("declined");
  });

  it("does not take the shares that someone owns as savings", async () => {
    expect(await planOf("I own 10 AAPL, should I sell?")).not.toHaveProperty("savings");
  });

  it.each([
    "predict KO",
    "should I buy Nike?",
    "where will KO be in 6 months?",
    "KO vs PEP",
    "KO outlook as of 10 May 2024",
  ])("is plain for %s", async (text) => {
    const plan = await planOf(text);
    expect(plan.kind).toBe("predict");
    expect(plan).not.toHaveProperty("question");
  });

  it("keeps the words of a question that asks more, cut short", async () => {
    expect((await planOf("/predict how would a sugar tax affect KO?")).question).toBe(
      "how would a sugar tax affect KO?",
    );
    expect(
      (await planOf(`should I buy KO? ${"We argue about it a lot. ".repeat(100)}`)).question.length,
    ).toBeLessThanOrEqual(500);
  });

  it("reads savings with no instrument as being in the market", async () => {
    expect(await planOf("$300 a month until 2045")).toMatchObject({
      kind: "predict",
      symbols: [],
      until: "2045-12-31",
      savings: { amount: 300, currency: "USD", every: "month" },
    });
  });

  it("does not take a hoped-for price as savings", async () => {
    expect(await planOf("will nvidia hit $200")).not.toHaveProperty("savings");
  });
});

describe("other questions", () => {
  it("takes a request for a file as that, whatever the last question was", async () => {
    expect(await planOf("show KO revenue last 3 years", "csv")).toMatchObject({ kind: "attachment", part: "csv" });
  });

  it.each(["why do you say that?", "why that confidence", "does that include dividends"])(
    "takes %s as a follow-up",
    async (text) => {
      expect(await planOf("/predict KO", text)).toMatchObject({ kind: "followup", symbols: ["KO"], question: text });
    },
  );

  it("answers a term from the glossary, and a general question with a lesson", async () => {
    expect((await planOf("what is beta?")).terms).toEqual(["Beta"]);
    expect(await planOf("/explain how do I diversify?")).toMatchObject({ kind: "explain", terms: [] });
  });
});

describe("an unaddressed message in the bot's thread", () => {
  const overhear = async (text) => (await converse(["1k in KO in 2015"])).overhears(text);

  it.each([
    "what about nvidia",
    "make it 5k",
    "should we buy",
    "bull vs bear",
    "what is beta",
    "why?",
    "reset",
    "eth?",
    "which of those did worst",
    "please put that more simply",
    "¿y cuál cayó más?",
  ])("is answered: %s", async (text) => expect(await overhear(text)).toBe(true));

  it.each([
    "lol nice",
    "DANG",
    "I bought apple pie",
    "i bought tesla in 2020 lol",
    "you owe me 20 bucks",
    "see you in 2 weeks",
    "i think it will go up",
    "thats a fair debate",
    "forget it",
  ])("is left alone: %s", async (text) => expect(await overhear(text)).toBe(false));

  it("is answered if it is an edit, even before the context has a subject", async () => {
    expect((await converse([])).overhears("make it 5k")).toBe(true);
  });

  it("is answered if it replies to the bot's question", async () => {
    expect((await converse(["/call KO"])).overhears("up")).toBe(true);
    expect((await converse(["swot"])).overhears("crocs")).toBe(true);
  });
});

it("explains two terms that are set against each other", async () => {
  expect(await planOf("etf vs mutual fund?")).toMatchObject({ kind: "explain", terms: ["ETF", "Mutual fund"] });
});

it.each([
  ["undo that last trade", { kind: "portfolio", action: { type: "undo" }, personal: true }],
  ["undo our last trade", { kind: "portfolio", action: { type: "undo" }, club: true }],
  ["send me a summary every Friday", { kind: "clarify", pending: { kind: "digest", timing: { days: [5] } } }],
  ["send me a summary of TSLA every Friday", { kind: "declined", nearest: expect.arrayContaining(["help digest"]) }],
])("reads “%s” though it names no command", async (text, plan) => {
  expect(await planOf(text)).toMatchObject(plan);
});
