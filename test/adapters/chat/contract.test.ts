import { describe, expect, it } from "vitest";
import { PlatformUnavailable } from "../../../src/domain/surface.js";
import { answer, CHARTED, FIGURES, FINAL, openChat, saying, until, WORKING } from "./open-chat.js";

describe.each(["discord", "slack"])("%s", (name) => {
  const isHidden = (chat) => (message) => message.onlyFor === "alice" || message.channel === chat.ids.dm;

  it("turns a command and its options into a request", async () => {
    const chat = await openChat(name);
    const line = name === "discord" ? "debate SHOP.TO as-of:2024-05-10" : "debate SHOP.TO --as-of 2024-05-10";
    const { request } = await chat.command(line);
    expect(request).toMatchObject({
      platform: name,
      command: "debate",
      text: "SHOP.TO",
      options: { asOf: "2024-05-10" },
      user: { id: chat.ids.alice, name: "alice" },
      workspace: `${name}:${chat.ids.guild ?? chat.ids.team}`,
      private: false,
      overheard: false,
    });
    expect(request.id).toMatch(/^[\w.-]+$/);
    expect(request.conversation).toBeUndefined();
  });

  it("keeps an answer's words in one message, with one chart, even when it is replayed", async () => {
    const chat = await openChat(name);
    const asked = await chat.command();
    await answer(asked);
    await answer(asked);
    expect(chat.replies()).toMatchObject([
      { onlyFor: null, pending: false, text: expect.stringMatching(/14,872.*Patience/s) },
    ]);
    const [{ id }] = chat.replies();
    expect(await chat.files()).toMatchObject([name === "discord" ? { id, inline: true } : { thread: id }]);
    expect(chat.replies()[0].buttons.map(({ label }) => label)).toEqual(["Memo", "Outlook"]);
  });

  it("shows the figures with one request", async () => {
    const chat = await openChat(name);
    const asked = await chat.command();
    await asked.acknowledge(WORKING);
    const before = chat.calls.length;
    await asked.showCard(FIGURES);
    expect(chat.calls.length - before).toBe(1);
  });

  it.each(["command", "mention"])("gives follow-ups to a %s the conversation that was promised", async (kind) => {
    const chat = await openChat(name);
    const conversation = await answer(await (kind === "command" ? chat.command() : chat.tell("@bot tesla")));
    const [card] = chat.replies();
    const thread = card.thread ?? card.id;
    const followUp = await chat.tell("make it 5k", { thread, user: "bob" });
    expect(conversation).toBeTypeOf("string");
    expect(followUp.request).toMatchObject({ conversation, overheard: true, user: { name: "bob" } });
    expect(await answer(followUp)).toBe(conversation);
    expect(chat.replies()[1]).toMatchObject({ thread, text: expect.stringContaining("Patience") });
    expect((await chat.press("Outlook")).request.conversation).toBe(conversation);
  });

  it("drops channel talk, bots, and edits that do not mention it", async () => {
    const chat = await openChat(name);
    const talk = await chat.say("what if I had bought Apple");
    await chat.say("@bot hello", { user: "otherBot" });
    chat.editMessage(talk, "what if I had bought Tesla");
    await chat.tell("@bot: S&P < 5000, says @bob");
    expect(new Set(chat.requests.map(({ text }) => text))).toEqual(new Set(["S&P < 5000, says @bob"]));
    expect(chat.requests[0].mentions).toEqual([{ id: chat.ids.bob, name: "bob" }]);
  });

  it("gives every copy of a mention the same id, and reads a bare one as help", async () => {
    const chat = await openChat(name);
    const { sent, request } = await chat.tell("@bot");
    const seen = chat.requests.length;
    chat.redeliver(sent);
    await until(() => chat.requests.length === 2 * seen);
    expect(request).toMatchObject({ command: "help", overheard: false });
    for (const copy of chat.requests) expect(copy).toEqual(request);
  });

  it("treats a DM as one conversation, and answers in it", async () => {
    const chat = await openChat(name);
    const first = await chat.tell("tesla", { dm: true });
    expect(first.request.overheard).toBe(false);
    const conversation = await answer(first);
    expect(conversation).toBeTypeOf("string");
    expect((await chat.command("reset", { dm: true })).request.conversation).toBe(conversation);
    expect(chat.replies({ pending: false })).toMatchObject([{ channel: chat.ids.dm, thread: null }]);
  });

  it("posts a countdown once in the thread, edits it, and notifies the asker only when told to", async () => {
    const chat = await openChat(name);
    const asked = await chat.command();
    await answer(asked);
    await asked.showReply("countdown", saying(["Work resumes ", { time: 1_800_000_000_000 }]));
    const thread = chat.replies()[0].id;
    const style = name === "discord" ? "R" : "{time_secs}";
    expect(chat.replies({ thread })).toMatchObject([{ timestamps: [{ unix: 1_800_000_000, style }], pings: [] }]);
    await asked.showReply("countdown", saying("Done"));
    await asked.showReply("ping", saying("Ready", { mentionAsker: true }));
    expect(chat.replies({ thread })).toMatchObject([{ text: "Done" }, { notified: ["alice"] }]);
  });

  it("replies in the channel where threads are forbidden", async () => {
    const chat = await openChat(name);
    chat.denyThreads();
    const asked = await chat.command();
    await answer(asked);
    await asked.showReply("countdown", saying("Waiting"));
    expect(chat.replies()[1]).toMatchObject({ channel: chat.ids.channel, thread: null, text: "Waiting" });
  });

  it.each(["command", "mention"])("posts the answer to a %s afresh if its placeholder is deleted", async (kind) => {
    const chat = await openChat(name);
    const asked = await (kind === "command" ? chat.command() : chat.tell("@bot tesla"));
    await asked.acknowledge(WORKING);
    chat.deleteMessage(chat.replies()[0]);
    await asked.showCard(WORKING);
    expect(chat.replies()).toEqual([]);
    await answer(asked);
    expect(chat.replies()).toMatchObject([{ channel: chat.ids.channel, text: expect.stringContaining("Patience") }]);
  });

  it("follows the card to its new thread when it is posted afresh", async () => {
    const chat = await openChat(name);
    const asked = await chat.command();
    const first = await answer(asked);
    chat.deleteMessage(chat.replies()[0]);
    await asked.showCard(FIGURES);
    await asked.openThread("Tesla");
    const followUp = await chat.tell("make it 5k", { thread: chat.replies()[0].id });
    expect(followUp.request.conversation).toBe(asked.conversation());
    expect(asked.conversation()).not.toBe(first);
  });

  it("keeps the chart beside files of any kind, and sends each once", async () => {
    const chat = await openChat(name);
    const asked = await chat.command();
    const pdf = Uint8Array.of(37, 80, 68, 70, 255, 0);
    const files = [
      { name: "report.pdf", content: pdf },
      { name: "trades.csv", content: "a,b" },
    ];
    for (const card of [CHARTED, { ...FIGURES, files }, { ...FINAL, files }]) await asked.showCard(card);
    const shown = await chat.files(3);
    expect(shown.map((file) => file.name)).toEqual(["chart.png", "report.pdf", "trades.csv"]);
    expect([...shown[1].bytes]).toEqual([...pdf]);
  });

  it("finishes in place where files are refused, and says what it could not attach", async () => {
    const chat = await openChat(name);
    chat.denyFiles();
    const asked = await chat.tell("@bot tesla");
    await answer(asked);
    await asked.showCard({ ...FINAL, files: [{ name: "report.pdf", content: Uint8Array.of(1) }] });
    expect(chat.replies()).toMatchObject([
      { channel: chat.ids.channel, text: expect.stringMatching(/Patience.*could not attach report.pdf/s) },
    ]);
  });

  it("reports an outage as one, tries nowhere else, and finishes once when it is over", async () => {
    const chat = await openChat(name, { nonceTtlMs: 0 });
    const asked = await chat.tell("@bot tesla");
    chat.failNext({ status: 500, afterCommit: true, match: /^POST .*messages$|postMessage/ });
    chat.failNext({ status: 503, count: Infinity });
    await expect(asked.showCard(FIGURES)).rejects.toThrow(PlatformUnavailable);
    chat.recover();
    await asked.showCard(FINAL);
    expect(chat.replies()).toMatchObject([{ channel: chat.ids.channel, text: expect.stringContaining("Patience") }]);
  });

  it("waits for the platform at start-up", async () => {
    const fault = name === "slack" ? { match: "auth.test", count: 3 } : { match: "gateway", count: 4 };
    const chat = await openChat(name, { before: ({ failNext }) => failNext({ status: 503, ...fault }) });
    expect((await chat.tell("@bot tesla")).request.text).toBe("tesla");
    expect(chat.log.lines.map(({ message }) => message).join()).toContain("cannot be reached");
  });

  it.each(["command", "mention"])("hands a %s to the core before the platform hears that it arrived", async (kind) => {
    let acknowledge: () => Promise<unknown>;
    const submit = async (_request, callback) => {
      acknowledge = callback;
    };
    const chat = await openChat(name, { core: { submit } });
    void (kind === "command" ? chat.slash("/akinator ask tesla") : chat.say("tesla", { dm: true }));
    await until(() => acknowledge);
    expect(chat.acknowledged()).toBe(0);
    await acknowledge();
    // Discord's messages take no acknowledgement.
    if (kind === "command" || name === "slack") await until(() => chat.acknowledged() === 1);
  });

  it("shows a refusal that was never acknowledged", async () => {
    const chat = await openChat(name);
    await (await chat.command()).showCard(saying("Come back later"));
    expect(chat.replies()).toMatchObject([{ pending: false, text: expect.stringContaining("Come back later") }]);
  });

  it.each(["command", "mention"])("keeps a private %s, its chart and its countdown from others", async (kind) => {
    const chat = await openChat(name);
    const asked = await (kind === "command" ? chat.command("ask tesla --private") : chat.tell("@bot tesla --private"));
    expect(asked.request).toMatchObject({ private: true, text: "tesla" });
    await answer(asked);
    await asked.showReply("countdown", saying("Waiting"));
    expect(chat.replies().every(isHidden(chat))).toBe(true);
    for (const words of ["14,872", "Patience", "Waiting"]) {
      expect(chat.replies().filter(({ text }) => text.includes(words))).toHaveLength(1);
    }
    expect((await chat.files()).map(isHidden(chat))).toEqual([true]);
    expect(chat.threads().filter(({ channel }) => channel !== chat.ids.dm)).toEqual([]);
  });

  it("keeps any click on a private answer private", async () => {
    const chat = await openChat(name);
    await (await chat.command("ask tesla --private")).showCard(FINAL);
    expect((await chat.press("Outlook")).request.private).toBe(true);
  });

  it("finishes a private answer by DM once its token has expired", async () => {
    const chat = await openChat(name);
    const asked = await chat.command("ask tesla --private");
    await asked.showCard(FIGURES);
    chat.expireTokens();
    await asked.showCard(FINAL);
    await asked.showCard(FINAL);
    expect(chat.replies().every(isHidden(chat))).toBe(true);
    expect(chat.replies({ channel: chat.ids.dm })).toMatchObject([
      { text: expect.stringMatching(/14,872.*Patience/s) },
    ]);
  });

  it("gives the memo to the presser alone, and leaves the card", async () => {
    const chat = await openChat(name);
    await answer(await chat.command());
    const [card] = chat.replies();
    const pressed = await chat.press("Memo", { user: "bob" });
    expect(pressed.request).toMatchObject({ button: "memo:me:a1", private: true, user: { id: chat.ids.bob } });
    await pressed.showCard(saying("Your memo", { file: { name: "memo.md", content: "# Tesla" } }));
    const [, memo] = await chat.files(2);
    expect(String(memo.bytes)).toBe("# Tesla");
    const [first, ...others] = [...chat.replies(), memo];
    expect(first.history).toEqual(card.history);
    expect(others.every(({ onlyFor, channel }) => onlyFor === "bob" || channel === chat.ids.bobDm)).toBe(true);
  });

  it("starts a new card and conversation for a public click in a channel", async () => {
    const chat = await openChat(name);
    const first = await answer(await chat.command());
    const pressed = await chat.press("Outlook");
    expect(pressed.request.conversation).toBeUndefined();
    expect(await answer(pressed)).not.toBe(first);
    expect(chat.replies({ thread: null, onlyFor: null })).toHaveLength(2);
  });

  it.each([
    ["a 429", { status: 429, retryAfter: 0.01 }],
    ["a 500", { status: 500 }],
    ["a 500 that landed", { status: 500, afterCommit: true }],
  ])("posts once through %s", async (_, fault) => {
    const chat = await openChat(name);
    const asked = await chat.tell("@bot tesla");
    chat.failNext({ ...fault, match: /^POST .*messages$|postMessage/ });
    await answer(asked);
    expect(chat.calls.filter(({ injected }) => injected)).toHaveLength(1);
    expect(chat.replies()).toMatchObject([{ text: expect.stringContaining("Patience") }]);
  });

  it("fails at once, and posts nowhere else, when told to wait for an hour", async () => {
    const chat = await openChat(name);
    const asked = await chat.tell("@bot tesla");
    chat.failNext({ status: 429, retryAfter: 3600, match: /^POST .*messages$|postMessage/ });
    const error = await asked.showCard(FINAL).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(PlatformUnavailable);
    expect(error.retryAtMs).toBeGreaterThan(Date.now() + 3_500_000);
    expect(chat.replies()).toEqual([]);
  });

  it("hears what was said while it reconnected, and is not ready once closed", async () => {
    const chat = await openChat(name);
    expect(chat.connection.isReady()).toBe(true);
    chat.dropSocket({ graceful: true });
    expect((await chat.tell("@bot still there?")).request.text).toBe("still there?");
    await until(() => chat.connection.isReady());
    await chat.connection.close();
    expect(chat.connection.isReady()).toBe(false);
  });
});
