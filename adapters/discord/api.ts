import { DiscordAPIError, RateLimitError, REST, type RESTOptions } from "@discordjs/rest";
import { ApplicationFlags, PermissionFlagsBits, Routes } from "discord-api-types/v10";
import * as z from "zod";
import { type Config, ConfigError, messageOf } from "../../src/index.js";
import { LONGEST_WAIT_MS, REQUEST_TIMEOUT_MS, retrying } from "../chat/retry.js";

const TOKEN_FIX = "Copy a new one from the Developer Portal (Bot, Reset Token).";

export const MESSAGE_CONTENT_FIX =
  "The Message Content intent is off, so replies in a thread need a mention. Commands, mentions and DMs still work. " +
  "Turn it on in the Developer Portal (Bot, Privileged Gateway Intents), then restart.";

export function tokenOf(config: Config): string {
  const token = config.DISCORD_TOKEN?.replace(/^Bot\s+/i, "") ?? "";
  if (!/^[\x21-\x7e]+$/.test(token)) throw new ConfigError(`DISCORD_TOKEN is not a bot token. ${TOKEN_FIX}`);
  return token;
}

export function restOptions(config: Config): Partial<RESTOptions> {
  return {
    ...(config.DISCORD_API_URL && { api: config.DISCORD_API_URL }),
    timeout: REQUEST_TIMEOUT_MS,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_WAIT_MS,
    // Each interaction token gets a rate-limit handler, which by default is kept for an hour.
    handlerSweepInterval: 30_000,
  };
}

/** The client waits out rate limits by itself. Its other retries have no backoff, so `persistently` does those. */
export function createRest(config: Config): REST {
  return new REST({ ...restOptions(config), retries: 0 }).setToken(tokenOf(config));
}

export function persistently<T>(call: () => Promise<T>): Promise<T> {
  return retrying(call, (error) => !isRefusal(error) && !(error instanceof RateLimitError));
}

/** Whether Discord said no, with one of these codes if any are given. Unlike an outage, it means that nothing was done. */
export function isRefusal(error: unknown, ...codes: number[]): boolean {
  return error instanceof DiscordAPIError && (codes.length === 0 || codes.includes(Number(error.code)));
}

const applicationSchema = z.object({
  id: z.string(),
  name: z.string(),
  flags: z.number().default(0),
  interactions_endpoint_url: z.string().nullish(),
  integration_types_config: z.record(z.string(), z.unknown()).optional(),
});

export type Application = z.infer<typeof applicationSchema>;

export async function fetchApplication(rest: REST): Promise<Application> {
  try {
    return applicationSchema.parse(await persistently(() => rest.get(Routes.currentApplication())));
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) {
      throw new ConfigError(`Discord refused DISCORD_TOKEN. ${TOKEN_FIX}`);
    }
    throw new Error(`Discord cannot be reached (${messageOf(error)}). Check the network, and DISCORD_API_URL if set.`);
  }
}

export function mayReadMessages({ flags }: Application): boolean {
  return (flags & (ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited)) !== 0;
}

export function inviteLink({ id }: Application): string {
  const permissions =
    PermissionFlagsBits.ViewChannel |
    PermissionFlagsBits.SendMessages |
    PermissionFlagsBits.EmbedLinks |
    PermissionFlagsBits.AttachFiles |
    PermissionFlagsBits.ReadMessageHistory |
    PermissionFlagsBits.CreatePublicThreads |
    PermissionFlagsBits.SendMessagesInThreads;
  return `https://discord.com/oauth2/authorize?client_id=${id}&scope=bot+applications.commands&permissions=${permissions}`;
}
