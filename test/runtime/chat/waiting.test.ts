import { describe, expect, it } from "vitest";
import { MINUTE_MS, SECOND_MS } from "../../../src/domain/dates.js";
import { joinLine } from "../../../src/runtime/chat/waiting-line.js";
import { eventually } from "../../support/deployments.js";
import { temporaryStore } from "../../support/store.js";
import { holdReplies, PROSE, rateLimit, TESLA } from "../scenes.js";
import { openDesk } from "./open-desk.js";

const waits = (desk, count) =>
  eventually(async () => expect(await desk.metric("rate_limit_wait_seconds_count")).toBeGreaterThanOrEqual(count));

/** A question that is parked behind a countdown of 20 s. */
async function openWaiting(text = TESLA, fields = {}) {
  const desk = await openDesk();
  const lift = rateLimit(desk.models);
  const asked = desk.send(text, fields);
  await asked.replied("countdown", "Work resumes");
  return { desk, lift, asked };
}

describe("a rate limit", () => {
  it("leaves the figures up, re-edits the countdown, and finishes by itself", async () => {
    const { desk, lift, asked } = await openWaiting();
    expect(asked.card.text).toContain("in Tesla would be");
    await desk.wait(21 * SECOND_MS);
    await eventually(() => expect(asked.replies.countdown).toHaveLength(2));
    lift();
    await desk.wait(21 * SECOND_MS);
    await asked.replied("countdown", "finished");
    expect(asked.card.text).toContain(PROSE);
    expect(Object.keys(asked.replies)).toEqual(["countdown"]);
    expect(asked.button("Cancel")).toBeUndefined();
  });

  it.each([
    [false, [{ mentionAsker: true }]],
    [true, undefined],
  ])("notifies the asker after a long wait, unless the answer is private (%s)", async (isPrivate, pings) => {
    const { desk, lift, asked } = await openWaiting(TESLA, { private: isPrivate });
    lift();
    await desk.wait(2 * MINUTE_MS);
    await desk.idle();
    expect(asked.replies.ping?.map(({ mentionAsker }) => ({ mentionAsker }))).toEqual(pings);
  });

  it("opens the thread for its countdown when the answer has no figures", async () => {
    const { asked } = await openWaiting("the greater fool paradox of zorbing", { command: "explain" });
    expect(asked.thread).toBeDefined();
  });

  it("holds up neither its thread nor an answer that needs no model", async () => {
    const { desk, asked } = await openWaiting();
    await desk.send("make it 5k", { conversation: asked.thread, overheard: true }).shows("5,000 in Tesla");
    await desk.send("AAPL", { command: "quote" }).shows("Apple");
  });

  it("is silent when it is short, and does not spin when it is next to nothing", async () => {
    const desk = await openDesk();
    const lift = rateLimit(desk.models, "0ms");
    const asked = desk.send(TESLA);
    await waits(desk, 2);
    lift();
    await desk.idle();
    expect(asked).toMatchObject({ card: { text: expect.stringContaining(PROSE) } });
    expect(asked.replies).toEqual({});
    expect(await desk.metric('rate_limit_wait_seconds_bucket{le="0.025"}')).toBe(0);
  });

  it("finishes by rules after half an hour, and says when the model is back", async () => {
    const { desk, asked } = await openWaiting();
    await desk.wait(30 * MINUTE_MS);
    await desk.idle();
    expect(asked.card.text).toMatch(/Rule-based reading.*The model is back/s);
    await asked.replied("countdown", "The wait is over");
  });

  it("does not wait at all for a daily quota", async () => {
    const desk = await openDesk();
    rateLimit(desk.models, "5h");
    const asked = await desk.ask(TESLA);
    expect(asked.card.text).toContain("The model is back");
    expect(asked.replies).toEqual({});
  });

  it("serves a workspace in order of asking, however small the later questions, and keeps each place true", async () => {
    const desk = await openDesk();
    // Each wait ends with room for three calls.
    let room = 0;
    desk.models.failNext("rate_limit", { times: Infinity, wait: "20s", when: () => room-- <= 0 });
    const finished = [];
    const asked = [];
    for (const [command, text] of [
      ["debate", "AAPL"],
      ["ask", TESLA],
      ["debate", "KO"],
      ["predict", "NVDA"],
    ]) {
      const before = (_, { blocks }) => JSON.stringify(blocks).includes("The wait is over") && finished.push(text);
      asked.push(desk.send(text, { command, before }));
      await asked.at(-1).replied("countdown", asked.length === 1 ? "first in line" : `number ${asked.length} in line`);
    }
    while ((await desk.jobs()) > 0) {
      await desk.wait(0).then(() => (room = 3));
      await desk.wait(21 * SECOND_MS);
      await eventually(async () => expect(room < 0 || (await desk.jobs()) === 0).toBe(true));
    }
    expect(finished).toEqual(["AAPL", TESLA, "KO", "NVDA"]);
    expect(asked[2].replies.countdown.some(({ text }) => text.includes("first in line"))).toBe(true);
  });

  it("does not edit the countdown of someone far back every time that the line moves", async () => {
    const { desk, asked: first } = await openWaiting();
    const others = [];
    for (let amount = 1; amount <= 7; amount++) {
      others.push(desk.send(TESLA.replace("10,", `${amount},`)));
      await others.at(-1).replied("countdown", "in line");
    }
    await desk.wait(29 * SECOND_MS);
    await desk.wait(0);
    const last = others.at(-1).replies.countdown;
    const edits = last.length;
    await desk.send("", { button: first.button("Cancel"), private: true }).shows("Cancelled");
    await first.shows("was cancelled");
    await desk.wait(29 * SECOND_MS);
    await others[1].replied("countdown", "number 2 in line");
    await desk.wait(0);
    expect(last.slice(edits - 1)).toMatchObject([{ text: expect.stringContaining("among the first 10 in line") }]);
  });

  it.each(["20s", "1s"])("runs one debate for all who ask for it, through waits of %s", async (wait) => {
    const desk = await openDesk();
    await desk.ask("KO", { command: "debate" });
    const answered = () => desk.models.calls.filter(({ status }) => status === 200).length;
    const needed = answered();
    desk.models.failNext("rate_limit", { times: Infinity, wait, when: ({ index }) => index % 5 > 2 });
    const askers = ["a", "b", "c", "d"].map((user) => desk.send("AAPL", { command: "debate", user }));
    await desk.hurryUntil(() => expect(askers.every(({ replies }) => replies["argument-1"])).toBe(true));
    expect(answered()).toBe(2 * needed);
  });

  it.each(["too_large", "unauthorized", "server_error"])("is not what %s is taken for", async (failure) => {
    const desk = await openDesk();
    desk.models.failNext(failure, { times: Infinity });
    const asked = await desk.ask(TESLA);
    expect(asked.card.text).toContain("Rule-based reading");
    expect(asked.replies).toEqual({});
  });
});

describe("cancelling", () => {
  it("keeps the figures and ends the wait, for the asker alone", async () => {
    const { desk, asked } = await openWaiting();
    const cancel = { button: asked.button("Cancel"), private: true };
    await desk.send("", { ...cancel, user: "bob" }).shows("Only the person who asked");
    await desk.send("", { ...cancel, workspace: "discord:other" }).shows("no longer waiting");
    expect((await desk.ask("", cancel)).card.text).toContain("Cancelled");
    expect(asked.card.text).toMatch(/in Tesla would be.*was cancelled/s);
    await asked.replied("countdown", "cancelled");
    expect((await desk.ask("", cancel)).card.text).toContain("no longer waiting");
  });

  it("works while the job is running, and about to wait for a long time", async () => {
    const desk = await openDesk();
    rateLimit(desk.models, "20m");
    const asked = desk.send(TESLA, {
      async before(method, { buttons: [cancel] = [] }) {
        if (method === "showReply" && cancel)
          await desk.send("", { button: cancel.id, private: true }).shows("Cancelled");
      },
    });
    await asked.shows("was cancelled");
  });
});

describe("the line for the model", () => {
  it("shows a place and a way out to those who find every slot busy", async () => {
    const desk = await openDesk({ settings: { AKINATOR_CONCURRENCY: "1" } });
    const release = holdReplies(desk.models);
    desk.send(TESLA);
    await eventually(() => expect(desk.models.calls).toHaveLength(1));
    const second = await desk.send(TESLA.replace("Tesla", "Apple")).shows(/Apple would be.*behind 1 question/s);
    expect(second.button("Cancel")).toBeDefined();
    release();
    await second.shows(PROSE);
  });

  it("counts another workspace's backlog by turns, and not in full", async () => {
    const store = await temporaryStore();
    const start = Date.now() - MINUTE_MS;
    const join = (workspace, n) => joinLine(store, { id: `r${n}`, workspace, user: { id: "alice" } }, start + n);
    for (const n of [0, 1, 2, 3]) expect(await join("busy", n)).toEqual({ ahead: n, aheadElsewhere: 0 });
    expect([await join("quiet", 4), await join("quiet", 5)]).toEqual([
      { ahead: 0, aheadElsewhere: 1 },
      { ahead: 1, aheadElsewhere: 2 },
    ]);
  });

  it("writes one answer for the same question, but not across workspaces", async () => {
    const desk = await openDesk();
    const burst = ["club", "club", "club", "other"].map((name) => desk.send(TESLA, { workspace: `discord:${name}` }));
    await Promise.all(burst.map((asked) => asked.shows(PROSE)));
    expect(desk.models.calls).toHaveLength(2);
  });
});
