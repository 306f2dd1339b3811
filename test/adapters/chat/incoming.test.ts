import { describe, expect, it } from "vitest";
import { MAX_ATTACHMENT_BYTES } from "../../../src/domain/request.js";
import { answer, openChat, until } from "./open-chat.js";

const TRADES = { name: "trades.csv", content: "Symbol,Shares\nAAPL,10" };
const RECEIVED = { name: "trades.csv", content: btoa(TRADES.content) };

describe.each(["discord", "slack"])("%s", (name) => {
  const downloads = (chat) => chat.calls.filter(({ route }) => /\/attachments\/|files-pri/.test(route));

  async function openThread(options) {
    const chat = await openChat(name, options);
    await answer(await chat.command());
    return { chat, thread: chat.replies()[0].id };
  }

  it("knows an admin from a member, in commands, messages and clicks", async () => {
    const { chat } = await openThread();
    for (const [user, isAdmin] of [
      ["alice", true],
      ["bob", false],
    ]) {
      const asked = [
        await chat.command("help", { user }),
        await chat.tell("@bot help", { user }),
        await chat.press("Outlook", { user }),
      ];
      expect(asked.map(({ request }) => request.isAdmin)).toEqual([isAdmin, isAdmin, isAdmin]);
    }
  });

  it("names the members that a command mentions", async () => {
    const chat = await openChat(name);
    const { request } = await chat.command("record @bob");
    expect(request).toMatchObject({ text: "@bob", mentions: [{ id: chat.ids.bob, name: "bob" }] });
  });

  it("leaves thread talk that mentions another member alone, unless it mentions the bot too", async () => {
    const { chat, thread } = await openThread();
    await chat.say("@bob what about nvidia?", { thread });
    expect((await chat.tell("@bot tell @bob about nvidia", { thread })).request.text).toBe("tell @bob about nvidia");
  });

  it("hears a mention that an edit adds, under the message's own id", async () => {
    const { chat, thread } = await openThread();
    const { sent, request } = await chat.tell("tesla", { thread });
    chat.editMessage(sent, "@bot tesla");
    expect(await until(() => chat.requests[2])).toMatchObject({ id: request.id, text: "tesla", overheard: false });
  });

  it("takes a file by mention, by DM and in its thread, with or without text", async () => {
    const { chat, thread } = await openThread();
    for (const [text, where] of [
      ["@bot my trades", {}],
      ["@bot", {}],
      ["", { dm: true }],
      ["", { thread }],
    ]) {
      const { request } = await chat.tell(text, { ...where, files: [TRADES] });
      expect(request).toMatchObject({ command: "ask", file: RECEIVED });
    }
  });

  it("answers a member's file privately, and the club's in the open", async () => {
    const chat = await openChat(name);
    const own = (await chat.tell("@bot", { files: [TRADES] })).request;
    const clubs = (await chat.tell("@bot portfolio --club", { files: [TRADES] })).request;
    const direct = (await chat.tell("", { dm: true, files: [TRADES] })).request;
    expect([own.private, clubs.private, direct.isDirect]).toEqual([true, false, true]);
    expect(clubs.directChannel).toEqual(direct.channel);
  });

  it("fetches no file from a thread that is not its own", async () => {
    const { chat, thread } = await openThread({ core: { isOwnThread: async () => false } });
    await chat.say("", { thread, files: [TRADES] });
    expect((await chat.tell("my trades", { thread, files: [TRADES] })).request.file).toBeUndefined();
    expect(downloads(chat)).toEqual([]);
  });

  it("refuses, unfetched, a file that is too large, is kept elsewhere, is one of two, or is a picture", async () => {
    const chat = await openChat(name);
    const elsewhere = await openChat(name);
    const url = `${new URL(elsewhere.env.DISCORD_API_URL ?? elsewhere.env.SLACK_API_URL).origin}/attachments/1`;
    for (const [files, words] of [
      [[{ ...TRADES, size: MAX_ATTACHMENT_BYTES + 1 }], "trades.csv is larger than 10 MB"],
      [[{ ...TRADES, url }], "another site"],
      [[TRADES, TRADES], "one file at a time"],
      [[{ name: "holdings.png" }], "pictures"],
    ]) {
      const { request } = await chat.tell("", { dm: true, files });
      expect([request.file, request.refusal]).toEqual([undefined, expect.stringContaining(words)]);
    }
    expect([...downloads(chat), ...downloads(elsewhere)]).toEqual([]);
  });

  it("stops reading a file that is larger than it was said to be", async () => {
    const chat = await openChat(name);
    const files = [{ name: "trades.csv", content: Buffer.alloc(MAX_ATTACHMENT_BYTES + 1), size: 10 }];
    expect((await chat.tell("", { dm: true, files })).request.refusal).toContain("larger than 10 MB");
  });

  it("answers a question that comes with a picture", async () => {
    const chat = await openChat(name);
    const { request } = await chat.tell("why is tesla down?", { dm: true, files: [{ name: "chart.png" }] });
    expect([request.text, request.file, request.refusal]).toEqual(["why is tesla down?", undefined, undefined]);
  });
});
