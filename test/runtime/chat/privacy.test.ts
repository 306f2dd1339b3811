import { setMaxListeners } from "node:events";
import { describe, expect, it } from "vitest";
import { DAY_MS } from "../../../src/domain/dates.js";
import { gate } from "../../queue/open.js";
import { eventually } from "../../support/deployments.js";
import { holdReplies, rateLimit, TESLA } from "../scenes.js";
import { skip } from "../time.js";
import { openDesk } from "./open-desk.js";

// Each restart adds its metrics to the same core.
setMaxListeners(100);

const GONE = "no longer stored";
const BULLISH = { model: { pick: ["bullish", "BUY"] } };
const OWN_WORDS = "should I buy Apple to pay for my wedding?";

describe("buttons", () => {
  it("open what was stored with the answer, with no model call and no placeholder", async () => {
    const desk = await openDesk();
    const answer = await desk.ask(TESLA);
    const memo = await desk.press(answer.button("Memo"), { user: "bob" });
    expect(memo.cards).toMatchObject([
      { file: { name: "whatif-TSLA.md", content: expect.stringContaining("years ago") } },
    ]);
    expect((await desk.press(answer.button("CSV"))).card.file.content).toContain("TSLA,buy");
    expect(desk.models.calls).toHaveLength(1);
  });

  it("find nothing from another workspace, after 30 days, or with an id that was never offered", async () => {
    const desk = await openDesk();
    const answer = await desk.ask(TESLA);
    const details = answer.button("Details");
    expect((await desk.press(details, { workspace: "discord:other" })).card.text).toContain(GONE);
    for (const forged of [
      `swot:all:${answer.request.id}`,
      "details:me:discord-99",
      "constructor:me:x",
      "details:me:a:b",
    ])
      expect((await desk.press(forged)).card.text).toContain(GONE);
    skip(31 * DAY_MS);
    expect((await desk.press(details)).card.text).toContain(GONE);
  });

  it("keep a very long list of purchases for a day, and the rest of its answer for longer", async () => {
    const desk = await openDesk({ model: false, years: 16 });
    const answer = await desk.ask("$50 a week in Apple, Microsoft and Nvidia since 2012", { command: "whatif" });
    const csv = answer.button("CSV");
    expect((await desk.press(csv)).card.file.content.length).toBeGreaterThan(100_000);
    skip(2 * DAY_MS);
    expect((await desk.press(csv)).card.text).toContain(GONE);
    expect((await desk.press(answer.button("Memo"))).card.file).toBeDefined();
  });

  it("put Agree and Disagree on the record beside the bot, dated from the press", async () => {
    const first = await openDesk({ ...BULLISH, today: "2026-03-02" });
    const verdict = await first.ask("AAPL", { command: "predict" });
    expect((await first.press(verdict.button("Agree"))).card.text).toContain("alice is bullish on Apple");
    expect((await first.press(verdict.button("Disagree"))).card.text).toContain("is still open");
    await first.stop();
    await first.akinator.close();

    const later = await openDesk({
      today: "2026-05-04",
      settings: { AKINATOR_DATA_DIR: first.settings.AKINATOR_DATA_DIR },
    });
    await later.press(verdict.button("Disagree"), { user: "bob", id: "discord-bob" });
    const { text } = (await later.ask("", { command: "record", id: "discord-record" })).card;
    expect(text).toMatch(/Leaderboard.*Akinator \\?\(the bot.*scored calls.*open calls.*bearish, bob, 4 May 2026/s);
    expect(text).toMatch(/#\d \*\*alice/);
    const elsewhere = await later.ask("", { command: "record", workspace: "discord:other", id: "discord-other" });
    expect(elsewhere.card.text).toContain("no calls yet");
  });
});

describe("a private answer", () => {
  it("opens only for its owner, and only in private", async () => {
    const desk = await openDesk();
    const answer = await desk.ask(TESLA, { private: true });
    expect(answer.card.buttons.filter(({ id }) => !id.includes(":me:"))).toEqual([]);
    expect((await desk.press(answer.button("Memo"))).card.file).toBeDefined();
    expect((await desk.press(answer.button("Memo"), { user: "bob" })).card.text).toContain(GONE);
    expect((await desk.press(`predict:all:${answer.request.id}`)).card.text).toContain(GONE);
  });

  it("puts nothing on the record, even through its buttons", async () => {
    const desk = await openDesk(BULLISH);
    const answer = await desk.ask("AAPL", { command: "predict", private: true });
    expect(answer.button("Agree")).toBeUndefined();
    expect((await desk.press(`agree:me:${answer.request.id}`)).card.text).toContain(GONE);
    expect((await desk.ask("", { command: "record" })).card.text).toContain("no calls yet");
  });

  it("uses its thread's context, and leaves none for the next question", async () => {
    const desk = await openDesk();
    const { thread: conversation } = await desk.ask(TESLA);
    const secret = await desk.ask("what about nvidia", { conversation, private: true });
    expect(secret.card.text).toMatch(/10,000 in Nvidia/i);
    await desk.ask("why did it fall so much?", { conversation, user: "bob" });
    expect(desk.models.calls.at(-1).text).toMatch(/The last answer:.*Tesla/s);
    expect(desk.models.calls.at(-1).text).not.toMatch(/nvidia|NVDA/i);
    expect((await desk.ask("make it 5k", { conversation, user: "bob" })).card.text).toContain("5,000 in Tesla");
  });

  it("keeps a debate's argument out of any thread", async () => {
    const desk = await openDesk();
    const debate = await desk.ask("AAPL", { command: "debate", private: true });
    expect(debate.card.text).toContain("the rest is in the memo");
    expect(debate.replies).toEqual({});
  });

  it("does not pass its asker's words to someone who gets the same answer", async () => {
    const desk = await openDesk();
    await desk.ask(`${TESLA} thanks`, { private: true });
    const reused = await desk.ask(TESLA, { user: "bob" });
    expect(desk.models.calls).toHaveLength(1);
    expect((await desk.press(reused.button("Memo"), { user: "bob" })).card.file.content).not.toContain("thanks");
  });
});

describe("forget", () => {
  it("deletes a member's words, answers and calls, and leaves other people's", async () => {
    const desk = await openDesk();
    const { thread: conversation } = await desk.ask(TESLA, { user: "bob" });
    await desk.ask(OWN_WORDS, { conversation });
    await desk.ask(`${OWN_WORDS} Or Nvidia?`, { private: true });
    await desk.ask("KO up", { command: "call" });
    expect(await desk.stored()).toMatch(/wedding.*member:alice|member:alice.*wedding/);
    expect((await desk.ask("", { command: "forget" })).card.text).toContain("1 call");
    const left = await desk.stored();
    expect(left).not.toMatch(/wedding|member:alice/);
    expect(left).toContain(TESLA);
  });

  it("finds a member's words in a thread that others' forgetting has kept alive for half a year", async () => {
    const desk = await openDesk({ model: false });
    const conversation = "dm";
    for (const user of ["alice", "b", "c", "d", "e", "f", "g", "h"]) {
      await desk.ask(user === "alice" ? OWN_WORDS : "AAPL", { conversation, user });
    }
    for (const user of ["b", "c", "d", "e", "f", "g", "h"]) {
      skip(28 * DAY_MS);
      await desk.restart();
      await desk.ask("", { command: "forget", user });
    }
    await desk.ask("", { command: "forget" });
    expect(await desk.stored()).not.toContain("wedding");
  });

  it("drops from its index what has expired", async () => {
    const desk = await openDesk({ model: false });
    await desk.ask(TESLA);
    expect(await desk.stored()).toContain("footprints:");
    skip(31 * DAY_MS);
    await desk.restart();
    await eventually(async () => expect(await desk.stored()).not.toMatch(/footprints:|footprint-members/));
  });

  it("ends a question that is waiting out a rate limit, and keeps nothing of it", async () => {
    const desk = await openDesk();
    rateLimit(desk.models, "20m");
    const asked = desk.send(OWN_WORDS);
    await asked.replied("countdown", "Work resumes");
    await desk.ask("", { command: "forget" });
    await asked.replied("countdown", "cancelled");
    expect(await desk.stored()).not.toContain("wedding");
  });

  it("keeps nothing of an answer that the model was writing at the time", async () => {
    const desk = await openDesk();
    const release = holdReplies(desk.models);
    const asked = desk.send(OWN_WORDS);
    await eventually(() => expect(desk.models.calls).toHaveLength(1));
    await desk.send("", { command: "forget" }).shows("I have deleted");
    release();
    await desk.idle();
    expect(asked.card.buttons).toEqual([]);
    expect(await desk.stored()).not.toContain("wedding");
  });

  it("keeps nothing of a question that had not been read yet, and keeps the next one", async () => {
    const desk = await openDesk();
    const placeholder = gate();
    const asked = desk.send(OWN_WORDS, { conversation: "dm", before: () => placeholder.opened });
    await eventually(async () => expect(await desk.stored()).toContain("wedding"));
    await desk.send("", { command: "forget" }).shows("I have deleted");
    placeholder.open();
    await asked.taken;
    await desk.idle();
    await desk.ask(TESLA, { conversation: "dm" });
    expect(await desk.stored()).not.toContain("wedding");
    expect(await desk.stored()).toContain(TESLA);
  });
});
