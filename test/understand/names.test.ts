import { describe, expect, it } from "vitest";
import { converse, found, marketWith, missing } from "./conversation.js";

const CROCS = { symbol: "CROX", name: "Crocs, Inc.", type: "equity" };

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
  const market = marketWith();
  const { plan } = await converse([text], { market, hasModel: true });
  expect(market.asked).toEqual([]);
  expect(plan.kind).not.toBe("ask");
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
