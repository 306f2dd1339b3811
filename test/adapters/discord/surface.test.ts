import { expect, it, onTestFinished, vi } from "vitest";
import { answer, CHARTED, FIGURES, FINAL, openChat, saying, WORKING } from "../chat/open-chat.js";

const READING = expect.stringContaining("Patience");

it("edits the card with the bot's token once the interaction's has expired, and keeps the chart", async () => {
  const chat = await openChat("discord");
  const asked = await chat.command();
  await asked.showCard(CHARTED);
  chat.expireTokens();
  await asked.showCard(FINAL);
  expect(chat.replies()).toMatchObject([{ text: READING, files: [{ inline: true }] }]);
});

it("does not try a token that is too old", async () => {
  const chat = await openChat("discord");
  const { request } = await chat.command();
  request.route.interaction.receivedAtMs -= 15 * 60_000;
  await answer(chat.surfaceOf(request));
  expect(chat.replies()).toMatchObject([{ text: READING }]);
  expect(chat.calls.filter(({ route }) => route.includes("/webhooks/"))).toEqual([]);
});

it("reopens an archived thread to edit in it", async () => {
  const chat = await openChat("discord");
  const asked = await chat.command();
  await answer(asked);
  await asked.showReply("countdown", saying("Waiting"));
  chat.archiveThread(chat.threads()[0].id);
  await asked.showReply("countdown", saying("Done"));
  expect(chat.replies()).toMatchObject([{ text: READING }, { text: "Done" }]);
});

it.each([
  [["AttachFiles"], { files: [] }],
  [["EmbedLinks"], { raw: { embeds: [] }, files: [{ name: "chart.png" }] }],
  [["ReadMessageHistory"], { replyTo: null }],
  [["AttachFiles", "EmbedLinks", "ReadMessageHistory"], { files: [], raw: { embeds: [] } }],
])("answers a mention in its channel without %s", async (permissions, expected) => {
  const chat = await openChat("discord");
  for (const permission of permissions) chat.deny(permission);
  await (await chat.tell("@bot tesla")).showCard({ ...CHARTED, ...FINAL });
  expect(chat.replies()).toMatchObject([{ channel: chat.ids.channel, text: READING, ...expected }]);
});

it("resends an edit as text when Discord drops its embed, and does not try an embed again", async () => {
  const chat = await openChat("discord");
  chat.deny("EmbedLinks");
  const asked = await chat.tell("@bot tesla");
  await asked.acknowledge(WORKING);
  await asked.showCard({ ...FIGURES, buttons: FINAL.buttons });
  const { edits } = chat.replies()[0];
  await asked.showCard(FINAL);
  expect(chat.replies()).toMatchObject([{ text: READING, edits: edits + 1 }]);
});

it("uploads through the global fetch, whichever undici another library has loaded", async () => {
  const chat = await openChat("discord");
  const asked = await chat.command();
  const fetched = vi.spyOn(globalThis, "fetch");
  onTestFinished(() => fetched.mockRestore());
  await asked.showCard(CHARTED);
  expect(fetched.mock.calls.map(([, { body }]) => body)).toEqual([expect.any(FormData)]);
});

it("answers a mention by DM where it may not speak, without buttons that could not work there", async () => {
  const chat = await openChat("discord");
  chat.deny("SendMessages");
  expect(await answer(await chat.tell("@bot tesla"))).toBeUndefined();
  expect(chat.replies()).toMatchObject([{ channel: chat.ids.dm, text: READING, buttons: [] }]);
});

it("replies in the channel when it may open a thread but not write in it", async () => {
  const chat = await openChat("discord");
  chat.deny("SendMessagesInThreads");
  const asked = await chat.command();
  await answer(asked);
  await asked.showReply("countdown", saying("Waiting"));
  expect(chat.replies()[1]).toMatchObject({ thread: null, replyTo: chat.replies()[0].id });
});

it("uses follow-ups in a channel that it cannot see", async () => {
  const chat = await openChat("discord");
  chat.removeBot();
  const asked = await chat.command();
  await asked.showReply("countdown", saying("Waiting"));
  await answer(asked);
  await asked.showReply("countdown", saying("Done"));
  expect(chat.replies({ channel: chat.ids.channel })).toMatchObject([{ text: READING }, { text: "Done" }]);
});

it("stays within five follow-ups where only a person installed it, then uses a DM", async () => {
  const chat = await openChat("discord");
  const asked = await chat.command("debate AAPL", { channel: chat.ids.foreignChannel });
  expect(await answer(asked)).toBeUndefined();
  for (let i = 1; i <= 6; i++) await asked.showReply(`argument-${i}`, saying(`Argument ${i}`));
  expect(chat.replies({ channel: chat.ids.foreignChannel })).toHaveLength(6);
  expect(chat.replies({ channel: chat.ids.dm })).toMatchObject([{ text: expect.stringContaining("Argument 6") }]);
  expect(chat.refusals).toEqual([]);
});

it("repeats no post or thread when a worker dies before saving its receipts", async () => {
  const chat = await openChat("discord");
  const { request } = await chat.command();
  for (const surface of [chat.surfaceOf(request), chat.surfaceOf(request)]) {
    await surface.showCard(FIGURES);
    await surface.openThread("A very long name ".repeat(20));
    await surface.showReply("countdown", saying("Waiting"));
  }
  expect(chat.replies()).toMatchObject([{ thread: null }, { thread: chat.threads()[0].id }]);
});
