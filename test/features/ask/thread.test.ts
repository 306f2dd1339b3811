import { describe, expect, it } from "vitest";
import { openDesk } from "../../runtime/chat/open-desk.js";
import { plan } from "./planning.js";

const TESLA = "$1,000 in Tesla since 2021";
const inThread = ({ thread }, more = {}) => ({ conversation: thread, overheard: true, ...more });

describe("a declined question", () => {
  it("names what was not followed, offers the nearest commands, and is counted without its words", async () => {
    const desk = await openDesk({ model: false });
    const declined = await desk.ask("swot Apple as of 2023-06-30");
    expect(declined.card.text).toContain("“as of 2023-06-30”");
    expect(declined.card.buttons.length).toBeLessThanOrEqual(3);
    expect((await desk.press(declined.button("swot AAPL"), { user: "bob" })).card.text).toContain("Apple");
    expect(await desk.metric('declined_total{cause="unread"}')).toBe(1);
  });

  it("is not answered for another instrument with an older question's card", async () => {
    const desk = await openDesk({ model: false });
    const first = await desk.ask(TESLA);
    await desk.ask("who audits Apple?", inThread(first));
    expect((await desk.ask("and microsoft?", inThread(first))).card.text).toContain(
      "I could not answer the question before",
    );
  });
});

describe("a command that the planner chose, and that writes", () => {
  it("takes effect once, when its asker confirms it", async () => {
    const desk = await openDesk();
    plan(desk.models, { commands: ["call NVDA up"] });
    const confirm = (await desk.ask("Zet mij maar op omhoog voor de chipmaker")).button("Confirm");
    expect((await desk.press(confirm, { user: "bob" })).card.text).toContain("for the person who asked");
    expect((await desk.press(confirm)).card.text).toMatch(/alice is bullish on Nvidia/);
    expect((await desk.press(confirm)).card.text).toContain("already been done");
  });
});

describe("in the bot's thread", () => {
  it("asking for the CSV gives the last answer's", async () => {
    const desk = await openDesk({ model: false });
    const first = await desk.ask(TESLA);
    const { files } = (await desk.ask("export that to csv", inThread(first))).card;
    expect(files).toEqual([
      { name: "whatif-TSLA.csv", content: (await desk.press(first.button("CSV"))).card.file.content },
    ]);
  });

  it("a question about a debate is answered from it, and does not hold it again", async () => {
    const desk = await openDesk();
    const debate = await desk.ask("debate AAPL");
    plan(desk.models, { discuss: true });
    const before = desk.models.calls.length;
    await desk.ask("what's the bear case?", inThread(debate));
    expect(desk.models.calls.slice(before).map(({ body }) => body.response_format.json_schema.name)).toEqual([
      "plan",
      "reply",
    ]);
  });

  it("one member's words are not carried into another's plan", async () => {
    const desk = await openDesk();
    const first = await desk.ask("Coca-Cola if my uncle Quillon is right about sugar", { command: "predict" });
    await desk.ask("what about nvidia", inThread(first, { user: "bob" }));
    await desk.ask("forget");
    expect(await desk.stored()).not.toContain("Quillon");
  });
});

describe("a message about the asker's holdings", () => {
  it("shows none of them in public through a second sentence that leans on the first", async () => {
    const desk = await openDesk({ model: false });
    await desk.ask("buy 3 KO", { command: "portfolio", private: true });
    const asked = await desk.ask("any news on my stocks? what's the outlook?");
    expect(asked.button("Show me")).toBeDefined();
    expect(asked.card.text).not.toMatch(/\bKO\b|Coca-Cola/);
  });

  it("is not offered a made-up trade when it is declined", async () => {
    const desk = await openDesk({ model: false });
    const { card } = await desk.ask("juggle it sideways", { command: "portfolio", private: true });
    expect(card.buttons.map(({ label }) => label)).toEqual([]);
  });
});
