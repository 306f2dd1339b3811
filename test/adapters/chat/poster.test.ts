import { describe, expect, it } from "vitest";
import { platformsIn } from "../../../adapters/cli/platforms.js";
import { ChannelClosed, PlatformUnavailable } from "../../../src/domain/surface.js";
import { answer, CHARTED, openChat, saying } from "./open-chat.js";

const POSTS = /^POST .*messages$|postMessage/;

describe.each(["discord", "slack"])("%s", (name) => {
  const alertFor = ({ channel }, more = {}) => ({ key: "alert:1", channel, message: saying("NVDA fell"), ...more });

  it("posts where a question was asked, or by DM if that was private", async () => {
    const chat = await openChat(name);
    await answer(await chat.command());
    const thread = chat.replies()[0].id;
    const [inChannel, inThread, inPrivate, inDm] = [
      await chat.tell("@bot alert"),
      await chat.tell("alert", { thread }),
      await chat.command("ask alert --private"),
      await chat.tell("alert", { dm: true }),
    ].map(({ request }) => request);
    const { buttonThread } = (await chat.press("Memo")).request;
    expect([inPrivate.channel, buttonThread]).toEqual([inDm.channel, inThread.channel]);
    for (const request of [inChannel, inThread, inPrivate]) await chat.post(alertFor(request));
    expect(chat.replies({ text: "NVDA fell" })).toMatchObject([
      { channel: chat.ids.channel, thread: null },
      { thread },
      { channel: chat.ids.dm },
    ]);
  });

  it("notifies the one member named, and nobody that the text names", async () => {
    const chat = await openChat(name);
    const message = saying(`@everyone <!channel> <@${chat.ids.alice}>`);
    await chat.post(alertFor((await chat.tell("@bot alert")).request, { message, mention: chat.ids.bob }));
    expect(chat.replies()).toMatchObject([{ pings: ["bob"] }]);
  });

  it("posts once when it is repeated, even long after a crash that lost its receipt", async () => {
    const chat = await openChat(name, { nonceTtlMs: 0 });
    const alert = alertFor((await chat.tell("@bot alert")).request, { mention: chat.ids.alice });
    const saved = new Map();
    await chat.post(alert, saved);
    expect(saved.delete("posted")).toBe(true);
    await chat.post(alert, saved);
    await chat.post(alert, saved);
    expect(chat.replies()).toHaveLength(1);
    await chat.post({ ...alert, key: "alert:2" });
    expect(chat.replies()).toHaveLength(2);
  });

  it.each([
    ["the bot was removed", {}, (chat) => chat.removeBot()],
    ["the channel is gone", {}, (chat) => chat.deleteChannel(chat.ids.channel)],
    ["the DM is closed", { dm: true }, (chat) => chat.closeChannel(chat.ids.dm)],
  ])("gives up for good, and tries nowhere else, when %s", async (_, where, close) => {
    const chat = await openChat(name);
    const { request } = await chat.tell(where.dm ? "alert" : "@bot alert", where);
    close(chat);
    await expect(chat.post(alertFor(request))).rejects.toThrow(ChannelClosed);
    expect(chat.calls.filter(({ route }) => POSTS.test(route))).toHaveLength(1);
  });

  it("takes a rate limit for one that will pass", async () => {
    const chat = await openChat(name);
    const { request } = await chat.tell("@bot alert");
    chat.failNext({ status: 429, retryAfter: 30, match: POSTS });
    await expect(chat.post(alertFor(request))).rejects.toThrow(PlatformUnavailable);
  });

  describe("doctor's trial of a channel", () => {
    const outcomes = async (chat, id) => {
      const diagnoses = await platformsIn(chat.config)[0].tryChannel(chat.config, id, CHARTED.chart.png);
      return diagnoses.map(({ outcome }) => outcome);
    };

    it("posts, edits and attaches a chart", async () => {
      const chat = await openChat(name);
      expect(await outcomes(chat, chat.ids.channel)).toEqual(["ok", "ok", "ok"]);
      expect(chat.replies()).toMatchObject([{ text: expect.stringContaining("Posted and edited") }]);
      expect(await chat.files()).toHaveLength(1);
    });

    it("fails at the step that the channel refuses, and passes over another platform's id", async () => {
      const chat = await openChat(name);
      chat.denyFiles();
      expect(await outcomes(chat, chat.ids.channel)).toEqual(["ok", "ok", "failed"]);
      chat.removeBot();
      expect(await outcomes(chat, chat.ids.channel)).toEqual(["failed"]);
      expect(await outcomes(chat, name === "slack" ? "1100000000000000007" : "C0RESEARCH")).toEqual([]);
    });
  });
});
