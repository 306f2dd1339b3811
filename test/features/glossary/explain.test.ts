import { describe, expect, it } from "vitest";
import { openWorld } from "../../support/akinator.js";
import { INVENTED, ramble, run, script, sizeOf } from "../scripts.js";

describe("explain", () => {
  it("defines a glossary term with an example, and asks nobody", async () => {
    const world = await openWorld();
    expect((await run(world, "explain", "max drawdown")).card).toContain("Example:");
    expect([...world.models.calls, ...world.yahoo.calls]).toEqual([]);
  });

  it("has a model write a lesson on anything else, and discloses the figures that it lost", async () => {
    const world = await openWorld();
    script(world.models, () => `It is a way to spread risk. ${INVENTED}`);
    const { card, prediction } = await run(world, "explain", "zorblat quotient");
    expect(card).toMatch(/^It is a way to spread risk\.\n.*Written by a model.*1 claim removed/s);
    expect(prediction).toBeUndefined();
  });

  it("admits that it cannot, with no model or a failing one", async () => {
    const [without, broken] = [await openWorld({ model: false }), await openWorld()];
    broken.models.failNext("empty", { times: 9 });
    expect((await run(without, "explain", "zorblat quotient")).card).toContain("no model is set up");
    expect(await run(broken, "explain", "zorblat quotient")).toMatchObject({
      status: "partial",
      card: expect.stringContaining("could not get a lesson written"),
    });
  });
});

describe("a question about the last answer", () => {
  const say = (world, text) => run(world, "ask", text, {}, { conversation: "thread" });

  it("is answered from that answer's facts and gaps, with nothing fetched again", async () => {
    const world = await openWorld();
    await say(world, "predict AAPL");
    const fetches = world.yahoo.calls.length;
    script(world.models, ramble);
    const { kind, card } = await say(world, "why do you say that?");

    expect(kind).toBe("followup");
    expect(card).toContain("P/E is 28.5");
    expect(world.models.calls.at(-1).text).toContain("No vendor of economic data");
    expect(world.yahoo.calls).toHaveLength(fetches);
  });

  it("explains the confidence with no model call", async () => {
    const world = await openWorld();
    const { prediction } = await say(world, "predict AAPL");
    const { card, usage } = await say(world, "why that confidence?");
    expect(card).toMatch(new RegExp(`Why that confidence: ${prediction.confidence}.*not the chance of a gain`, "s"));
    expect(usage.modelCalls).toBe(0);
  });

  it("keeps the evidence behind a button when there is no model", async () => {
    const world = await openWorld({ model: false });
    await say(world, "predict AAPL");
    const { card, text, report } = await say(world, "why do you say that?");
    expect(card.length).toBeLessThan(300);
    expect(report.actions).toEqual(["details"]);
    expect(text).toContain("Net margin");
  });

  it("fits one request, however long the thread", async () => {
    const world = await openWorld();
    script(world.models, ramble);
    await say(world, "predict AAPL vs MSFT vs NVDA vs TSLA");
    for (let turn = 0; turn < 6; turn++) await say(world, `why do you say that? ${"I am not so sure. ".repeat(200)}`);
    expect(world.models.calls.length).toBeGreaterThanOrEqual(7);
    expect(Math.max(...world.models.calls.map(sizeOf))).toBeLessThanOrEqual(8000);
  });
});
