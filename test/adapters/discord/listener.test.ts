import { Client } from "discord.js";
import { expect, it, onTestFinished, vi } from "vitest";
import { checkDiscord } from "../../../adapters/discord/doctor.js";
import { connectDiscord } from "../../../adapters/discord/listener.js";
import { readConfig } from "../../../src/config.js";
import { COMMANDS, ConfigError } from "../../../src/index.js";
import { answer, FINAL, openChat, startPlatform, until } from "../chat/open-chat.js";

const logged = (chat) => chat.log.lines.map(({ message }) => message).join("\n");

it("registers every command with a private option, and logs the invite link", async () => {
  const chat = await openChat("discord");
  const [{ options: subcommands }] = chat.commands();
  expect(subcommands.map(({ name }) => name)).toEqual(COMMANDS.map(({ name }) => name));
  expect((await chat.command("help private:true")).request).toMatchObject({ command: "help", private: true });
  expect(logged(chat)).toContain(`client_id=${chat.ids.bot}&scope=bot+applications.commands&permissions=309237763072`);
});

it("takes a file by option, and defers a member's own portfolio as private", async () => {
  const chat = await openChat("discord");
  const { request } = await chat.command("portfolio", { files: [{ name: "trades.csv", content: "a,b" }] });
  expect([request.file, request.options]).toEqual([{ name: "trades.csv", content: btoa("a,b") }, {}]);
  await chat.command("portfolio club:true");
  expect(chat.replies()).toMatchObject([{ onlyFor: "alice" }, { onlyFor: null }]);
});

it("suggests symbols", async () => {
  const chat = await openChat("discord");
  const { choices } = await chat.autocomplete("/akinator quote", "tesl");
  expect(choices).toEqual([{ name: "TSLA · Tesla, Inc.", value: "TSLA" }]);
});

it("works without the Message Content intent, and names the switch", async () => {
  const chat = await openChat("discord", { privilegedIntents: false });
  await answer(await chat.command());
  const thread = chat.threads()[0].id;
  await chat.say("unreadable", { thread });
  expect((await chat.tell("@bot make it 5k", { thread })).request).toMatchObject({ text: "make it 5k" });
  expect(logged(chat)).toContain("Message Content");
});

it("logs in again without that intent if it is switched off later", async () => {
  const chat = await openChat("discord");
  // discord.js waits until five seconds have passed since it last identified itself.
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 6000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  chat.refusePrivilegedIntents();
  chat.dropSocket({ resumable: false });
  await until(() => logged(chat).includes("Message Content") && chat.connection.isReady());
  expect((await chat.tell("@bot tesla")).request.text).toBe("tesla");
});

it("gives a command inside a thread that thread's conversation", async () => {
  const chat = await openChat("discord");
  const conversation = await answer(await chat.command());
  const inside = await chat.command("reset", { thread: chat.threads()[0].id });
  expect(await answer(inside)).toBe(conversation);
  expect(chat.threads()).toHaveLength(1);
});

it("takes a mention of its own role for a mention, and no other role's", async () => {
  const chat = await openChat("discord");
  await chat.say(`<@&${chat.ids.role}> what about Apple?`);
  const { request } = await chat.tell(`<@&${chat.ids.botRole}> tesla`);
  expect(request).toMatchObject({ text: "tesla", overheard: false });
  expect(chat.requests).toHaveLength(1);
});

it("says so when a mention of its role is hidden from it", async () => {
  const chat = await openChat("discord", { privilegedIntents: false });
  expect((await chat.tell(`<@&${chat.ids.botRole}> tesla`)).request.refusal).toContain("not my role");
});

it.each(["and MSFT?", "@bot and MSFT?"])("carries a card's conversation on from the Reply %j", async (text) => {
  const chat = await openChat("discord");
  const conversation = await answer(await chat.command());
  await chat.say("and MSFT?", { replyTo: await chat.say("tesla", { user: "bob" }) });
  const reply = await chat.tell(text, { replyTo: chat.replies()[0] });
  expect(reply.request).toMatchObject({ text: "and MSFT?", conversation, overheard: false });
  await answer(reply);
  expect(reply.conversation()).toBe(`discord:${chat.threads()[1].id}`);
  expect(chat.requests).toHaveLength(2);
});

it("leaves a Reply to another member in its thread alone", async () => {
  const chat = await openChat("discord");
  await answer(await chat.command());
  const thread = chat.threads()[0].id;
  const { sent } = await chat.tell("looks dear", { thread, user: "bob" });
  await chat.say("what about nvidia?", { thread, replyTo: sent });
  expect((await chat.tell("make it 5k", { thread })).request.text).toBe("make it 5k");
});

it("counts the server's owner as an admin, whatever their roles", async () => {
  const chat = await openChat("discord");
  expect((await chat.tell("@bot help", { user: "owner" })).request.isAdmin).toBe(true);
});

it("does not keep the thread of each card that is clicked", async () => {
  const login = vi.spyOn(Client.prototype, "login");
  onTestFinished(() => login.mockRestore());
  const chat = await openChat("discord");
  for (let i = 0; i < 4; i++) {
    const asked = await chat.command();
    await answer(asked);
    await asked.showReply("verdict", FINAL);
    await chat.press("Outlook");
  }
  const [{ channels, guilds }] = login.mock.contexts;
  expect(Math.max(channels.cache.size, guilds.cache.first().channels.cache.size)).toBeLessThanOrEqual(1);
});

it("answers a command whose acknowledgement landed but was reported as failed", async () => {
  const chat = await openChat("discord");
  chat.failNext({ status: 500, afterCommit: true, match: /callback/ });
  const conversation = await answer(await chat.command());
  expect(chat.replies()).toMatchObject([{ pending: false }]);
  expect(conversation).toBe(`discord:${chat.threads()[0].id}`);
});

it("names the setting when the token is refused, at start-up and in the doctor", async () => {
  const { env } = await startPlatform("discord");
  const config = readConfig({ ...env, DISCORD_TOKEN: "mistyped" });
  const error = await connectDiscord(config, {}).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ConfigError);
  expect(error.message).toMatch(/^(?!.*mistyped).*DISCORD_TOKEN/);
  expect(await checkDiscord(config)).toEqual([{ subject: "Discord token", outcome: "failed", detail: error.message }]);
});

it.each([
  [true, "ok"],
  [false, "warning"],
])("doctor: with the intent's switch at %s, the outcome is %s", async (privilegedIntents, outcome) => {
  const { env } = await startPlatform("discord", { privilegedIntents });
  expect(await checkDiscord(readConfig(env))).toMatchObject([{ outcome: "ok" }, { outcome }]);
});
