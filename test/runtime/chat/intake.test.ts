import { describe, expect, it } from "vitest";
import { DAY_MS, HOUR_MS } from "../../../src/domain/dates.js";
import { gate } from "../../queue/open.js";
import { eventually } from "../../support/deployments.js";
import { PROSE, TESLA } from "../scenes.js";
import { skip } from "../time.js";
import { openDesk } from "./open-desk.js";

const timeIn = ({ card }) => card.blocks.flatMap(({ text }) => text).find((span) => span?.time)?.time;

describe("taking requests", () => {
  it("answers a redelivered request once, even after it has finished", async () => {
    const desk = await openDesk();
    const asked = desk.send(TESLA);
    await Promise.all([asked.taken, desk.resend(asked)]);
    await desk.idle();
    const versions = asked.cards.length;
    await desk.resend(asked);
    await desk.idle();
    expect(asked.cards).toHaveLength(versions);
    expect(desk.models.calls).toHaveLength(1);
  });

  it("neither answers nor stores chatter, or questions in a thread that is not the bot's", async () => {
    const desk = await openDesk();
    const { thread } = await desk.ask(TESLA);
    const before = await desk.stored();
    const chatter = await desk.ask("lol nice one", { conversation: thread, overheard: true });
    const elsewhere = await desk.ask("what about nvidia", { conversation: "theirs", overheard: true });
    expect([...chatter.cards, ...elsewhere.cards]).toEqual([]);
    expect(desk.models.calls).toHaveLength(1);
    expect(await desk.stored()).toBe(before);
  });

  it("reads follow-ups in order when the first placeholder is slow, and stores the later ones meanwhile", async () => {
    const desk = await openDesk({ model: false });
    const { thread: conversation } = await desk.ask(TESLA);
    const placeholder = gate();
    desk.send("what about nvidia", { conversation, overheard: true, before: () => placeholder.opened });
    const second = desk.send("make it 5k", { conversation, overheard: true });
    await eventually(async () => expect(await desk.stored()).toContain("make it 5k"));
    placeholder.open();
    await second.shows(/5,000 in Nvidia/i);
  });

  it("stores a request before it is acknowledged, shows nothing until then, and takes the route that comes back", async () => {
    const desk = await openDesk({ model: false });
    let atAcknowledgement = null;
    const asked = desk.send(TESLA, {
      route: "bare",
      async acknowledge() {
        atAcknowledgement = { stored: await desk.stored(), cards: [...asked.cards] };
        return "with its placeholder";
      },
    });
    await asked.shows("in Tesla would be");
    expect(atAcknowledgement).toEqual({ stored: expect.stringContaining(TESLA), cards: [] });
    expect(asked.route).toBe("with its placeholder");
  });

  it.for([true, false])(
    "listens in the thread where a card really lands, with its history (model: %s)",
    async (hasModel) => {
      const desk = await openDesk({ model: hasModel && {} });
      const { thread } = await desk.ask(TESLA, { user: "bob" });
      await desk.ask("what about nvidia", { conversation: thread, landsIn: "elsewhere" });
      const followUp = await desk.ask("make it 5k", { conversation: "elsewhere", overheard: true });
      expect(followUp.card.text).toMatch(/5,000 in Nvidia/i);
      await desk.ask("", { command: "forget", user: "bob" });
      expect(await desk.stored()).not.toContain(TESLA);
    },
  );

  it.each([
    ["", { refusal: "That file is too large." }, /too large/],
    ["x".repeat(4001), {}, /limit is 4000/],
    ["AAPL", { command: "debate", options: { rounds: "9" } }, /rounds must be/],
  ])("refuses bad input, and says what is wrong (%#)", async (text, fields, reason) => {
    const desk = await openDesk();
    expect((await desk.ask(text, fields)).cards).toMatchObject([{ text: expect.stringMatching(reason) }]);
    expect(await desk.metric("refusals_total")).toBe(1);
  });
});

describe("limits", () => {
  const explain = (desk, fields) => desk.ask("max drawdown", { command: "explain", ...fields });

  it("refuses a person over the limit until the time given, and nobody else", async () => {
    const desk = await openDesk({ settings: { AKINATOR_USER_LIMIT: "1" } });
    await explain(desk);
    const refused = await explain(desk);
    expect(refused.card.text).toContain("limit of 1 question an hour");
    expect((await explain(desk, { user: "bob" })).card.text).not.toContain("limit of");
    skip(timeIn(refused) - Date.now());
    expect((await explain(desk)).card.text).not.toContain("limit of");
  });

  it("refuses a workspace over its limit, and no other", async () => {
    const desk = await openDesk({ settings: { AKINATOR_WORKSPACE_LIMIT: "1" } });
    await explain(desk);
    expect((await explain(desk, { user: "bob" })).card.text).toContain("This workspace has reached");
    expect((await explain(desk, { workspace: "discord:other" })).card.text).not.toContain("has reached");
  });

  it("still gives help, forgets and opens details for someone over the limit", async () => {
    const desk = await openDesk({ settings: { AKINATOR_USER_LIMIT: "1" } });
    const answer = await desk.ask(TESLA);
    expect((await desk.press(answer.button("Terms"))).card.text).toMatch(/benchmark|fall/i);
    expect((await desk.press(answer.button("Outlook"))).card.text).toContain("limit of");
    expect((await desk.ask("Help!")).card.text).toContain("Commands");
    expect((await desk.ask("forget")).card.text).toContain("I have deleted");
  });

  it("has no limit on anyone when the user limit is 0", async () => {
    const settings = { AKINATOR_USER_LIMIT: "0", AKINATOR_WORKSPACE_LIMIT: "1", AKINATOR_DAILY_TOKENS: "1" };
    const desk = await openDesk({ settings });
    await desk.ask(TESLA);
    expect((await desk.ask(TESLA.replace("Tesla", "Apple"))).card.text).toContain(PROSE);
  });

  it("takes no more of a burst than the queue holds, but always takes forget", async () => {
    const desk = await openDesk({ works: false, model: false, settings: { AKINATOR_MAX_QUEUE: "3" } });
    const burst = Array.from({ length: 6 }, () => desk.send(TESLA));
    await Promise.all(burst.map(({ taken }) => taken));
    expect(await desk.jobs()).toBe(3);
    const refused = burst.filter(({ card }) => card.text.includes("as many as I take"));
    expect(refused.map((each) => timeIn(each) > Date.now())).toEqual([true, true, true]);
    await desk.send("", { command: "forget" }).taken;
    expect(await desk.jobs()).toBe(4);
  });

  it("answers by rules once the day's tokens are spent, and says when the model is back", async () => {
    const desk = await openDesk({ settings: { AKINATOR_DAILY_TOKENS: "10" } });
    await desk.ask(TESLA);
    const apple = TESLA.replace("Tesla", "Apple");
    const capped = await desk.ask(apple);
    expect(capped.card.text).toMatch(/Rule-based reading.*tokens for the day/s);
    expect(timeIn(capped) - Date.now()).toBeGreaterThan(DAY_MS - HOUR_MS);
    expect(desk.models.calls).toHaveLength(1);
    skip(DAY_MS);
    expect((await desk.ask(apple)).card.text).toContain(PROSE);
  });

  it("counts the tokens spent on understanding, and spends none once over the cap", async () => {
    const desk = await openDesk({ settings: { AKINATOR_DAILY_TOKENS: "10" } });
    const unclear = "what if I had put $500 in Apple when my daughter was born";
    await desk.ask(unclear);
    await desk.ask(unclear);
    expect(desk.models.calls.map(({ body }) => body.response_format.json_schema.name)).toEqual(["plan"]);
  });
});
