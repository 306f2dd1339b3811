import { describe, expect, it, vi } from "vitest";
import { ModelFailed, RateLimited } from "../../src/domain/errors.js";
import { converse, found, marketWith, missing } from "./conversation.js";

const CROCS = { symbol: "CROX", name: "Crocs, Inc.", type: "equity" };

const modelSaying = (opinion) => ({
  generate: vi.fn(async ({ schema }) => ({ value: schema.parse({ instruments: [], start: null, ...opinion }) })),
});

it.each([
  "hi",
  "lol nice",
  "best lasagne recipe?",
  "10k in tesla 3 yrs ago",
  "should I buy Apple?",
  "swot",
  "what is beta",
  "/whatif KO",
])("needs no search and no model for %s", async (text) => {
  const [market, model] = [marketWith(), modelSaying({ kind: "quote" })];
  await converse([text], { market, model });
  expect(market.get).not.toHaveBeenCalled();
  expect(model.generate).not.toHaveBeenCalled();
});

describe("a name that the list lacks", () => {
  const ask = async (text, search) => (await converse([text], { market: marketWith(search) })).plan;

  it("is searched for, and the match is shown", async () => {
    expect(await ask("1k in nike and crocs since 2020", found([CROCS]))).toMatchObject({
      symbols: ["NKE", "CROX"],
      notes: ['Read "crocs" as Crocs (CROX).'],
    });
  });

  it("is only offered a match that is merely near", async () => {
    expect(await ask("should i buy croc", found([CROCS]))).toMatchObject({
      kind: "clarify",
      question: expect.stringContaining("Did you mean Crocs ($CROX)?"),
    });
  });

  it("is not called unknown while search is down", async () => {
    expect((await ask("swot crocs inc", missing("unavailable"))).question).toMatch(/cannot look up .* just now/);
  });

  it("can be given as a ticker in reply", async () => {
    const { plan } = await converse(["2k in zorblatt in 2020", "ZBLT"]);
    expect(plan).toMatchObject({ kind: "whatif", symbols: ["ZBLT"], amount: 2000, start: "2020-01-01" });
  });
});

describe("the model's reading", () => {
  const TEXT = "10k in the iphone maker in 2015";
  const ask = async (text, model) => (await converse([text], { model })).plan;

  it("supplies an instrument, while the figures stay the rules' own", async () => {
    const model = modelSaying({
      kind: "whatif",
      instruments: [{ words: "the iphone maker", ticker: "AAPL" }],
      start: { words: "2015", year: 2001, month: 1 },
    });
    expect(await ask(TEXT, model)).toMatchObject({
      symbols: ["AAPL"],
      amount: 10_000,
      start: "2015-01-01",
      notes: ['Read "the iphone maker" as Apple (AAPL).'],
    });
    expect(model.generate.mock.calls[0][0]).toMatchObject({ tier: "quick", signal: expect.any(AbortSignal) });
  });

  it("supplies a start that rules cannot read, and says so", async () => {
    const model = modelSaying({ kind: "whatif", start: { words: "when the berlin wall fell", year: 1989, month: 11 } });
    expect(await ask("1k in KO when the Berlin wall fell", model)).toMatchObject({
      start: "1989-11-01",
      assumed: [],
      notes: ['Read "when the berlin wall fell" as 1 Nov 1989.'],
    });
  });

  it.each([
    { words: "Tesla", ticker: "TSLA" },
    { words: "the iphone maker", ticker: "MADEUP" },
  ])("is not believed for $words as $ticker", async (instrument) => {
    expect((await ask(TEXT, modelSaying({ kind: "whatif", instruments: [instrument] }))).kind).toBe("clarify");
  });

  it.each([new RateLimited(0), new ModelFailed("down")])("gives way to the rules on $name", async (error) => {
    expect(await ask(TEXT, { generate: () => Promise.reject(error) })).toEqual(await ask(TEXT));
  });
});
