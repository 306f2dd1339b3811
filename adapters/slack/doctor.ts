import { type Config, type Diagnosis, messageOf } from "../../src/index.js";
import manifest from "./manifest.json" with { type: "json" };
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
  const fix = "Add them under OAuth & Permissions, then reinstall the app.";
  return failed(subject, `SLACK_BOT_TOKEN lacks these scopes: ${missing.join(", ")}. ${fix}`);
}

function passed(subject: string, detail: string): Diagnosis {
  return { subject, outcome: "ok", detail };
}

function failed(subject: string, detail: string): Diagnosis {
  return { subject, outcome: "failed", detail };
}
