import { WebClient } from "@slack/web-api";
import * as z from "zod";
import { PlatformUnavailable } from "../../src/domain/surface.js";
import { type Config, ConfigError, messageOf } from "../../src/index.js";
import { unreachable } from "../chat/outages.js";
import { clientOptions, isRefusal, persistently } from "./api.js";

const TOKENS = {
  SLACK_BOT_TOKEN: { prefix: "xoxb-", fix: "Copy the Bot User OAuth Token from the app's OAuth & Permissions page." },
  SLACK_APP_TOKEN: {
    prefix: "xapp-",
    fix: "Make one with the connections:write scope under Basic Information, App-Level Tokens, and turn on Socket Mode.",
  },
};

const identitySchema = z.object({
  team: z.string(),
  team_id: z.string(),
  enterprise_id: z.string().nullish(),
  user_id: z.string(),
  bot_id: z.string(),
  response_metadata: z.object({ scopes: z.array(z.string()).optional() }),
});

export type Identity = z.infer<typeof identitySchema>;

export async function tryBotToken(config: Config): Promise<Identity> {
  return identitySchema.parse(await tryToken(config, "SLACK_BOT_TOKEN", (client) => client.auth.test()));
}

/** Asks for a socket's address without connecting, so it takes no events from a running bot. */
export async function tryAppToken(config: Config): Promise<void> {
  await tryToken(config, "SLACK_APP_TOKEN", (client) => client.apps.connections.open());
}

async function tryToken(
  config: Config,
  setting: keyof typeof TOKENS,
  call: (client: WebClient) => Promise<unknown>,
): Promise<unknown> {
  const { prefix, fix } = TOKENS[setting];
  const token = config[setting] ?? "";
  if (!token.startsWith(prefix) || /[^\x21-\x7e]/.test(token)) {
    throw new ConfigError(`${setting} must be one word that starts with ${prefix}. ${fix}`);
  }
  try {
    return await persistently(() => call(new WebClient(token, clientOptions(config))));
  } catch (error) {
    if (isRefusal(error)) throw new ConfigError(`Slack refused ${setting} (${messageOf(error)}). ${fix}`);
    if (error instanceof PlatformUnavailable) throw unreachable(error, "Slack", "SLACK_API_URL");
    throw new Error(`Slack gave an unexpected reply (${messageOf(error)}). Check SLACK_API_URL if set.`);
  }
}
