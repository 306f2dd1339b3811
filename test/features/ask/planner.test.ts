import { describe, expect, it } from "vitest";
import { openWorld } from "../../support/akinator.js";
import { limitBothModels } from "../scripts.js";
import { isPlanner, plan } from "./planning.js";

const DUTCH = "Wat waren $2.500 nu waard, begin 2021 bij de autobouwer uit Austin gestald, min de fooi?";
const IN_TESLA = "whatif $2500 in TSLA since 2021-01-04";

async function openPlanner(more = {}) {
  const world = await openWorld(more);
  async function ask(text, reply, options = {}) {
    plan(world.models, reply);
    const before = world.models.calls.length;
    const answer = await world.akinator.ask(text, options);
    const calls = world.models.calls.slice(before);
    return { ...answer, calls, planners: calls.filter(isPlanner) };
  }
  return { ...world, ask };
}

describe("the planner", () => {
  it("is not asked about a message that a grammar reads whole", async () => {
    const { ask } = await openPlanner();
    const { kind, planners } = await ask("hey, $2,500 in Tesla since 2021 please", { commands: ["quote KO"] });
    expect([kind, planners]).toEqual(["whatif", []]);
  });

  it("gives the figure of the command that it names, which a follow-up can then edit", async () => {
    const { ask } = await openPlanner();
    const thread = { conversation: "a" };
    const planned = await ask(DUTCH, { commands: [IN_TESLA] }, thread);
    expect(planned.whatIf).toEqual((await ask(IN_TESLA)).whatIf);
    expect(planned.usage.modelCalls).toBe(planned.calls.length);
    expect((await ask("double it", {}, thread)).understood).toMatchObject({ symbols: ["TSLA"], amount: 5000 });
  });

  it("sees the thread's commands, within 1,500 prompt tokens for 500 characters", async () => {
    const { ask } = await openPlanner();
    const thread = { conversation: "a" };
    const rambling = "We have argued about this at every meeting since the spring. ".repeat(9);
    for (const symbol of ["KO", "MSFT", "NVDA"])
      await ask(`${symbol}? ${rambling}`, {}, { ...thread, command: "predict" });
    await ask("$4,321 in Apple on 2020-01-02", {}, thread);
    const [{ text, promptTokens }] = (await ask(`${DUTCH} `.repeat(6).slice(0, 500), {}, thread)).planners;
    expect(text).toContain("Ran: whatif $4321 in AAPL since 2020-01-02");
    expect(promptTokens).toBeLessThanOrEqual(1500);
  });

  it.each([
    ["an amount that nobody wrote", { commands: ["whatif $9000 in TSLA since 2021-01-04"] }],
    ["a share count that nobody wrote", { commands: ["whatif 40 shares of TSLA since 2021-01-04"] }],
    ["a condition that no grammar has", { commands: [`${IN_TESLA} on rainy days only`], discuss: true }],
    ["a command that does not exist", { commands: ["teleport TSLA", "", `ask ${DUTCH}`] }],
    ["a bad option", { commands: ["debate TSLA --rounds 9"] }],
    ["prose", "About $5,000."],
  ])("gives no figure for %s", async (_, reply) => {
    const { ask } = await openPlanner();
    const { kind, facts } = await ask(DUTCH, reply);
    expect([kind, facts]).toEqual(["declined", []]);
  });

  it("keeps to the kind of an explicit command", async () => {
    const { ask } = await openPlanner();
    expect((await ask(DUTCH, { commands: ["quote TSLA"] }, { command: "whatif" })).facts).toEqual([]);
  });

  it("names what it left out, in the asker's own words only", async () => {
    const { ask } = await openPlanner();
    const { unanswered, text } = await ask(DUTCH, { commands: [IN_TESLA], unanswered: ["MIN DE FOOI", "buy quorlex"] });
    expect(unanswered).toEqual(["min de fooi"]);
    expect(text.split("\n\n")[1]).toBe("> ⚠ Left out: “min de fooi”.");
  });

  it("runs several commands as one answer, and says when one could not run", async () => {
    const { ask } = await openPlanner();
    const commands = [IN_TESLA, "whatif $2500 in TSLA since 2022-01-03", "quote KO", "quote KO at teatime"];
    const { kind, text, facts } = await ask(DUTCH, { commands });
    expect(kind).toBe("whatif");
    expect(facts.filter(({ symbol, metric }) => symbol === "TSLA" && metric === "finalValue")).toHaveLength(2);
    expect(new Set(facts.map(({ id }) => id)).size).toBe(facts.length);
    expect(text).toMatch(/Coca-Cola.*could not run one part/s);
    expect(text.match(/not advice/g)).toHaveLength(1);
  });

  it("has an analyst answer in words from the commands' facts", async () => {
    const { ask } = await openPlanner({ model: { prose: "It has been a steady business. Sales grew 731%." } });
    const { kind, text, calls } = await ask("Is die frisdrankmaker nog iets?", {
      commands: ["quote KO"],
      discuss: true,
    });
    expect(kind).toBe("followup");
    expect(calls[1].text).toMatch(/Coca-Cola.*Question: Is die frisdrankmaker nog iets\?/s);
    expect(text).toMatch(/^It has been a steady business\..*## Coca-Cola/s);
    expect(text).not.toContain("731");
  });

  it("gives a general question its lesson", async () => {
    const { ask } = await openPlanner();
    expect((await ask("why would anyone lend to a government?", { discuss: true })).kind).toBe("explain");
  });

  it("changes nothing by itself", async () => {
    const { ask } = await openPlanner();
    const { text } = await ask("Zet mij maar op omhoog voor de chipmaker", { commands: ["call NVDA up"] });
    expect(text).toContain("`call NVDA up`. Nothing has changed yet");
    expect((await ask("record")).record.calls).toEqual([]);
  });

  it("waits out a rate limit, and is asked only once", async () => {
    const { ask, models } = await openPlanner();
    limitBothModels(models, () => true);
    const events = [];
    const { kind, planners } = await ask(DUTCH, { commands: [IN_TESLA] }, { onEvent: ({ type }) => events.push(type) });
    expect([kind, planners.filter(({ status }) => status === 200).length]).toEqual(["whatif", 1]);
    expect(events).toContain("waiting");
  });
});

describe("a message of several sentences, each read whole", () => {
  it("gets every answer with no model", async () => {
    const { akinator } = await openWorld({ model: false });
    const { text, understood } = await akinator.ask(
      "What if I had put $900 in Tesla in 2021? And what is the outlook?",
    );
    expect(understood).toMatchObject({ symbols: ["TSLA"], amount: 900 });
    expect(text).toMatch(/\$900 in Tesla.*`predict TSLA`/s);
  });
});

describe("the record", () => {
  it("gets a call from a request for an outlook, and none from a question of fact or a comparison", async () => {
    const { ask } = await openPlanner();
    await ask("who audits Microsoft?", {}, { command: "predict" });
    await ask("AAPL or NVDA");
    await ask("should I buy Coca-Cola?");
    expect((await ask("record")).record.calls.map(({ symbol }) => symbol)).toEqual(["KO"]);
  });
});
