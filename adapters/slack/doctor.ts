import { randomUUID } from "node:crypto";
import { type Config, type Diagnosis, messageOf } from "../../src/index.js";
import { receiptsInMemory, runTrial, trialMessage } from "../chat/trial.js";
import { createClient } from "./api.js";
import { Courier } from "./courier.js";
import manifest from "./manifest.json" with { type: "json" };
import { closureOf } from "./poster.js";
import { type Identity, tryAppToken, tryBotToken } from "./tokens.js";

export async function checkSlack(config: Config): Promise<Diagnosis[]> {
  if (!config.SLACK_BOT_TOKEN && !config.SLACK_APP_TOKEN) return [];
  const [bot, app] = await Promise.all([
    tryBotToken(config).then(
      (identity) => [passed("Slack bot token", `Installed in ${identity.team}.`), checkScopes(identity)],
      (error: unknown) => [failed("Slack bot token", messageOf(error))],
    ),
    tryAppToken(config).then(
      () => passed("Slack app token", "Socket Mode is open to it."),
      (error: unknown) => failed("Slack app token", messageOf(error)),
    ),
  ]);
  return [...bot, app];
}

function checkScopes({ response_metadata: { scopes } }: Identity): Diagnosis {
  const subject = "Slack scopes";
  if (!scopes) return { subject, outcome: "warning", detail: "Slack did not list the scopes of SLACK_BOT_TOKEN." };
  const missing = manifest.oauth_config.scopes.bot.filter((scope) => !scopes.includes(scope));
  if (missing.length === 0) return passed(subject, "All that the manifest asks for are granted.");
  const fix = "Add what is missing under OAuth & Permissions, then reinstall the app.";
  if (missing.join() === "files:read") {
    return { subject, outcome: "warning", detail: `Members cannot send files without files:read. ${fix}` };
  }
  return failed(subject, `SLACK_BOT_TOKEN lacks these scopes: ${missing.join(", ")}. ${fix}`);
}

/** Posts, edits and shares a chart as an answer does. Nothing, if the id is not one of Slack's. */
export async function trySlackChannel(config: Config, channel: string, png: Uint8Array): Promise<Diagnosis[]> {
  if (!/^[CGD][A-Z\d]+$/.test(channel)) return [];
  return runTrial("Slack channel", channelTrial(config, channel, png), closureOf);
}

async function* channelTrial(config: Config, channel: string, png: Uint8Array): AsyncIterable<Diagnosis> {
  const courier = new Courier(createClient(config), "", receiptsInMemory());
  const posted = await courier.post({ channel }, trialMessage("Posting."), randomUUID());
  yield passed("Slack post", "A message was posted.");
  const chart = await courier.share({ channel, thread: posted.ts }, { name: "chart.png", content: png }).then(
    () => passed("Slack chart", "Slack took it. It should appear in that message's thread within a minute."),
    (error: unknown) => failed("Slack chart", `${messageOf(error)}. Check that files may be shared in that channel.`),
  );
  await courier.update(posted, trialMessage("Posted and edited. You can delete this."));
  yield passed("Slack edit", "It was edited.");
  yield chart;
}

function passed(subject: string, detail: string): Diagnosis {
  return { subject, outcome: "ok", detail };
}

function failed(subject: string, detail: string): Diagnosis {
  return { subject, outcome: "failed", detail };
}
