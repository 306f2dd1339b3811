import { expect, it } from "vitest";
import { answer, FIGURES, FINAL, openChat, saying, WORKING } from "../chat/open-chat.js";

const containing = (words) => ({ text: expect.stringContaining(words) });

it("shares the chart in the card's thread, however long Slack takes to scan it, and spends no edit on it", async () => {
  const chat = await openChat("slack", { fileProcessingMs: 200 });
  await answer(await chat.command());
  const [card] = chat.replies();
  expect(card).toMatchObject({ ...containing("Asked by alice"), edits: 2 });
  expect(await chat.files()).toMatchObject([{ name: "chart.png", thread: card.id }]);
});

it("shares a chart once when Slack takes it and reports a failure", async () => {
  const chat = await openChat("slack");
  chat.failNext({ afterCommit: true, match: "files.completeUploadExternal" });
  await answer(await chat.command());
  expect(await chat.files()).toHaveLength(1);
  expect(chat.log.lines.filter(({ level }) => level === "warn")).toEqual([]);
});

it("shows the figures without a chart, and the memo as text, when uploads are refused", async () => {
  const chat = await openChat("slack");
  chat.failNext({ status: 403, count: 2, match: "files.getUploadURLExternal" });
  await answer(await chat.command());
  await (await chat.press("Memo")).showCard(saying("Memo", { file: { name: "memo.md", content: "All the workings" } }));
  expect(chat.replies()).toMatchObject([
    { ...containing("Patience"), files: [] },
    { ...containing("All the workings"), onlyFor: "alice" },
  ]);
});

it("answers a private click in the thread where it was made", async () => {
  const chat = await openChat("slack");
  const asked = await chat.tell("@bot tesla");
  await asked.showCard(FINAL);
  await (await chat.press("Memo")).showCard(saying("The details"));
  expect(chat.replies()[1]).toMatchObject({ onlyFor: "alice", thread: asked.sent.id });
});

it("stays within the workspace's edits when 30 questions come at once, by doing without placeholders", async () => {
  const chat = await openChat("slack", { rateLimits: true });
  const conversations = new Set();
  for (let i = 0; i < 30; i++) {
    const asked = await chat.command();
    await answer(asked);
    conversations.add(asked.conversation());
  }
  expect(chat.refusals).toEqual([]);
  expect(chat.replies()).toMatchObject(Array(30).fill(containing("Patience")));
  expect([...conversations]).toEqual(chat.replies().map(({ channel, id }) => `slack:${channel}:${id}`));
});

it("answers through the response URL where it cannot post, says each thing once, and asks for an invite", async () => {
  const chat = await openChat("slack");
  const asked = await chat.command("tesla", { channel: chat.ids.foreignChannel });
  expect(await answer(asked)).toBeUndefined();
  await answer(asked);
  expect(chat.replies({ channel: chat.ids.foreignChannel, onlyFor: null })).toMatchObject([
    { text: expect.stringMatching(/14,872.*\/invite/s) },
    { text: "Patience paid.", buttons: [{ label: "Memo" }, { label: "Outlook" }] },
  ]);
});

it("keeps a use of the response URL for the finished card, and sends what is left over by DM", async () => {
  const chat = await openChat("slack");
  chat.removeBot();
  const asked = await chat.command();
  await asked.showCard(FIGURES);
  for (let i = 1; i <= 4; i++) await asked.showReply(`argument-${i}`, saying(`Argument ${i}`));
  await asked.showReply("argument-1", saying("An edit, which cannot be shown"));
  await asked.showCard(FINAL);
  const inChannel = ["14,872", "Argument 1", "Argument 2", "Argument 3", "Patience"];
  expect(chat.replies({ channel: chat.ids.channel })).toMatchObject(inChannel.map(containing));
  expect(chat.replies({ channel: chat.ids.dm })).toMatchObject([containing("Argument 4")]);
});

it("does not try a response URL that is too old", async () => {
  const chat = await openChat("slack");
  const { request } = await chat.command("tesla", { channel: chat.ids.peerDm });
  request.route.responseUrl.receivedAtMs -= 30 * 60_000;
  await answer(chat.surfaceOf(request));
  expect(chat.replies()).toMatchObject([{ channel: chat.ids.dm, ...containing("Patience") }]);
  expect(await chat.files()).toMatchObject([{ channel: chat.ids.dm, thread: null }]);
});

it("retries the response URL after a 500", async () => {
  const chat = await openChat("slack");
  chat.failNext({ status: 500, match: "response_url" });
  await (await chat.command("tesla --private")).showCard(FINAL);
  expect(chat.replies()).toMatchObject([{ onlyFor: "alice" }]);
});

it("skips progress that is rate limited", async () => {
  const chat = await openChat("slack");
  const asked = await chat.command();
  await asked.acknowledge(WORKING);
  chat.failNext({ status: 429, match: "chat.update" });
  await asked.showCard(saying("Fetching prices", { passing: true }));
  expect(chat.replies()).toMatchObject([{ ...containing("Working"), edits: 0 }]);
});

it("finds the card of a worker that died, under more than a page of later messages", async () => {
  const chat = await openChat("slack");
  const { request } = await chat.command();
  const saved = new Map();
  await chat.surfaceOf(request, saved).showCard(FIGURES);
  saved.delete("card");
  await Promise.all(Array.from({ length: 120 }, (_, n) => chat.say(`chatter ${n}`)));
  await chat.surfaceOf(request, saved).showCard(FINAL);
  expect(chat.replies()).toMatchObject([containing("Patience")]);
});

it("adopts the reply of a worker that died before saving its receipt", async () => {
  const chat = await openChat("slack");
  const saved = new Map();
  const surface = chat.surfaceOf((await chat.command()).request, saved);
  await surface.showCard(FIGURES);
  await surface.showReply("countdown", saying("Waiting"));
  expect(saved.delete("reply:countdown")).toBe(true);
  await surface.showReply("countdown", saying("Waiting again"));
  expect(chat.replies()).toMatchObject([containing("14,872"), { text: "Waiting again" }]);
});

it("does not spend the response URL's last use on small print", async () => {
  const chat = await openChat("slack");
  const asked = await chat.command("tesla --private");
  for (const ahead of [6, 5, 4, 3, 2, 1]) {
    await asked.showCard({ blocks: [...FIGURES.blocks, { type: "note", text: `Behind ${ahead} questions` }] });
  }
  await asked.showCard(FINAL);
  expect(chat.replies()).toHaveLength(5);
  expect(chat.replies().at(-1)).toMatchObject({ onlyFor: "alice", ...containing("Patience") });
});
