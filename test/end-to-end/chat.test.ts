import { describe, expect, it } from "vitest";
import { MINUTE_MS } from "../../src/domain/dates.js";
import { holdReplies, PROSE, rateLimit, TESLA } from "../runtime/scenes.js";
import { skip } from "../runtime/time.js";
import { openBot } from "./open-bot.js";

/** On Slack, a chart is a message of its own. */
const inWords = (chat) => chat.replies().filter(({ text }) => text);

describe.each(["discord", "slack"])("on %s", (name) => {
  it("shows the figures and a chart before the model replies, and carries on in the thread", async () => {
    const { chat, models, idle } = await openBot(name);
    const release = holdReplies(models);
    await chat.slash(`/akinator ask ${TESLA}`);
    const { id: thread } = await chat.sees(/\$10,000 in Tesla would be/);
    const chart = await chat.waitFor(() => chat.replies().find(({ files }) => files.length > 0));
    expect(chart).toMatchObject(name === "slack" ? { thread } : { id: thread });
    expect(chat.replies()[0].text).not.toContain(PROSE);
    release();
    expect(await chat.sees(PROSE)).toMatchObject({ id: thread });
    // In Slack the chart is an upload in a message of its own.
    const inline = name === "discord";
    expect(chat.replies().flatMap(({ files }) => files)).toMatchObject([{ contentType: "image/png", inline }]);

    await chat.say("lol", { thread, user: "bob" });
    await chat.say("what about nvidia", { thread, user: "bob" });
    await chat.say("make it 5k", { thread });
    await chat.sees(/\$5,000 in Nvidia would be/i, { thread });
    await idle();
    expect(inWords(chat)).toHaveLength(3);
    expect(models.calls).toHaveLength(3);
  });

  it("answers a redelivered mention once, and lets nobody's words ping anyone", async () => {
    const { chat, idle } = await openBot(name, { model: { prose: "Tell @everyone and <!channel> about it." } });
    const asked = await chat.say(`@bot ${TESLA} @everyone @bob`);
    chat.redeliver(asked);
    await chat.sees("about it");
    chat.redeliver(asked);
    await chat.say("@bot help");
    await chat.sees("Ask about investing in your own words");
    await idle();
    expect(inWords(chat)).toHaveLength(2);
    expect(chat.replies().flatMap(({ pings }) => pings)).toEqual([]);
  });

  it("counts down in the thread, and after a long wait finishes the card and notifies the asker", async () => {
    const { chat, models, idle } = await openBot(name);
    const lift = rateLimit(models, "16m");
    await chat.slash(`/akinator ask ${TESLA}`);
    const { id: thread } = await chat.sees("in Tesla would be");
    const { timestamps } = await chat.sees("rate limit", { thread });
    expect(timestamps[0].unix * 1000 - Date.now()).toBeGreaterThan(15 * MINUTE_MS);
    lift();
    skip(17 * MINUTE_MS);
    await idle();
    expect(inWords(chat)).toMatchObject([
      { id: thread, text: expect.stringContaining(PROSE) },
      { thread, text: expect.stringContaining("finished"), buttons: [], pings: [] },
      { thread, notified: ["alice"] },
    ]);
  });

  it("lets the asker cancel a wait", async () => {
    const { chat, models } = await openBot(name);
    rateLimit(models, "5m");
    await chat.slash(`/akinator ask ${TESLA}`);
    await chat.sees("rate limit");
    await chat.click("Cancel");
    await chat.sees("Cancelled", { onlyFor: "alice" });
    await chat.sees(/in Tesla would be.*Rule-based reading/s);
    expect((await chat.sees("The wait was cancelled")).buttons).toEqual([]);
  });

  it("keeps a private answer, and all that its buttons open or ask, from everyone else", async () => {
    const { chat, idle } = await openBot(name);
    await chat.slash(`/akinator ask ${TESLA} --private`);
    await chat.sees(PROSE);
    await chat.click("Memo");
    await chat.click("Outlook");
    await chat.sees(/confidence/i);
    await idle();
    expect(chat.replies().filter(({ onlyFor, channel }) => onlyFor !== "alice" && channel !== chat.ids.dm)).toEqual([]);
    expect(chat.threads()).toEqual([]);
  });

  it("puts a debate's argument in the thread, and a member's side on the record until they are forgotten", async () => {
    const { chat, idle } = await openBot(name, { model: { pick: ["BUY"] } });
    await chat.slash("/akinator debate AAPL");
    const { id: thread } = await chat.sees(/\bBUY\b/);
    await idle();
    expect(
      chat
        .replies({ thread })
        .map(({ text }) => text)
        .join(),
    ).toMatch(/bull.*bear/is);
    await chat.click("Disagree", { user: "bob" });
    await chat.sees(/bob is bearish on Apple.*on the public record/);
    await chat.slash("/akinator record");
    await chat.sees(/Track record.*bearish, bob/s);
    await chat.slash("/akinator forget", { user: "bob" });
    await chat.sees(/deleted.*1 call/);
  });

  it("tells someone over the limit when to come back", async () => {
    const { chat } = await openBot(name, { settings: { AKINATOR_USER_LIMIT: "1" } });
    await chat.slash("/akinator explain beta");
    await chat.slash("/akinator explain volatility");
    expect((await chat.sees("limit of 1 question")).timestamps).toHaveLength(1);
  });
});
