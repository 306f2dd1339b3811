import { expect, it } from "vitest";
import { checkSlack } from "../../../adapters/slack/doctor.js";
import { connectSlack } from "../../../adapters/slack/listener.js";
import manifest from "../../../adapters/slack/manifest.json" with { type: "json" };
import { readConfig } from "../../../src/config.js";
import { ConfigError } from "../../../src/index.js";
import { answer, openChat, saying, startPlatform } from "../chat/open-chat.js";

it.each([
  ["AT&T or SAP.DE if P/E<10 &amp; more", { command: "ask", text: "AT&T or SAP.DE if P/E<10 &amp; more" }],
  ["swot Microsoft —focus niche", { command: "swot", text: "Microsoft", options: { focus: "niche" } }],
  ["", { command: "help" }],
])("reads the command text %j as it was typed", async (line, expected) => {
  const chat = await openChat("slack");
  expect((await chat.command(line)).request).toMatchObject(expected);
});

it("counts both copies of a mention in a thread as addressed", async () => {
  const chat = await openChat("slack");
  const parent = await chat.say("lunch?");
  await chat.tell("@bot tesla", { thread: parent.id });
  expect(chat.requests).toMatchObject([{ overheard: false }, chat.requests[0]]);
});

it("keeps a thread inside a DM in the DM's conversation", async () => {
  const chat = await openChat("slack");
  const conversation = await answer(await chat.tell("tesla", { dm: true }));
  const thread = chat.replies()[0].id;
  const followUp = await chat.tell("make it 5k", { thread });
  await followUp.showCard(saying("Five thousand"));
  expect(followUp.request).toMatchObject({ conversation, overheard: false });
  expect(chat.replies({ thread })).toHaveLength(1);
});

it("goes by a member's id when their name cannot be had", async () => {
  const chat = await openChat("slack");
  chat.failNext({ match: "users.info" });
  expect((await chat.tell("tesla", { dm: true })).request.user.name).toBe(chat.ids.alice);
});

it("keeps another workspace's commands apart, and takes no admin of one for an admin of the other", async () => {
  const chat = await openChat("slack");
  const { request } = await chat.command("help", { team: "T0ELSEWHERE" });
  expect(request).toMatchObject({ workspace: "slack:T0ELSEWHERE", isAdmin: false });
});

it("looks up a file that Slack Connect gives only by id", async () => {
  const chat = await openChat("slack");
  const { request } = await chat.tell("", { dm: true, files: [{ name: "trades.csv", content: "a,b", stub: true }] });
  expect(request.file).toEqual({ name: "trades.csv", content: btoa("a,b") });
});

it("does not take Slack's sign-in page for the file, and names the scope", async () => {
  const scopes = manifest.oauth_config.scopes.bot.filter((scope) => scope !== "files:read");
  const chat = await openChat("slack", { scopes });
  const { request } = await chat.tell("", { dm: true, files: [{ name: "trades.csv", content: "a,b" }] });
  expect([request.file, request.refusal]).toEqual([undefined, expect.stringContaining("files:read")]);
  expect((await checkSlack(chat.config))[1]).toMatchObject({ outcome: "warning" });
});

it("keeps trying when a reconnection fails", async () => {
  const chat = await openChat("slack");
  chat.failNext({ match: "apps.connections.open" });
  chat.dropSocket({ graceful: true });
  expect((await chat.tell("tesla", { dm: true })).request.text).toBe("tesla");
  expect(chat.calls.filter(({ injected }) => injected)).toHaveLength(1);
});

it.each([
  ["SLACK_BOT_TOKEN", "xoxb-mistyped"],
  ["SLACK_BOT_TOKEN", "xoxb-mistyped\nagain"],
  ["SLACK_APP_TOKEN", "xapp-mistyped"],
  ["SLACK_APP_TOKEN", "xoxb-mistyped"],
])("names %s, and not its value %j, at start-up and in the doctor", async (setting, value) => {
  const { env } = await startPlatform("slack");
  const config = readConfig({ ...env, [setting]: value });
  const error = await connectSlack(config, {}).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ConfigError);
  expect(error.message).toContain(setting);
  expect(error.message).not.toContain("mistyped");
  const faults = (await checkSlack(config)).filter(({ outcome }) => outcome !== "ok");
  expect(faults).toMatchObject([{ outcome: "failed", detail: error.message }]);
});

it("doctor passes an app made from the manifest, and names missing scopes", async () => {
  const sound = await startPlatform("slack");
  expect((await checkSlack(readConfig(sound.env))).map(({ outcome }) => outcome)).toEqual(["ok", "ok", "ok"]);
  const { env } = await startPlatform("slack", { scopes: ["commands", "chat:write"] });
  const [, scopes] = await checkSlack(readConfig(env));
  expect(scopes).toMatchObject({ outcome: "failed", detail: expect.stringContaining("files:write") });
});
