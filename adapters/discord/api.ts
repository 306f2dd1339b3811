import { DiscordAPIError, RateLimitError, REST, type RESTOptions } from "@discordjs/rest";
import { ApplicationFlags, PermissionFlagsBits, RESTJSONErrorCodes, Routes } from "discord-api-types/v10";
import * as z from "zod";
import { MINUTE_MS } from "../../src/domain/dates.js";
import { PlatformUnavailable } from "../../src/domain/surface.js";
import { type Config, ConfigError } from "../../src/index.js";
import type { FileHost } from "../chat/attachments.js";
import { LONGEST_WAIT_MS, type Outage, REQUEST_TIMEOUT_MS, retrier, unreachable } from "../chat/outages.js";

const FILE_ORIGINS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];

/** Rate limits that Discord can report with a status other than 429. */
const SLOW_DOWN = [
  RESTJSONErrorCodes.OpeningDirectMessagesTooFast,
  RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
];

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
    // The default client sends uploads through whichever undici was loaded first, and fails if that is Bolt's.
    makeRequest: (url, init) => fetch(url, init as RequestInit),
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

export const persistently = retrier(outageOf);

function outageOf(error: unknown): Outage | undefined {
  if (error instanceof RateLimitError) return { waitMs: error.retryAfter };
  if (!(error instanceof DiscordAPIError)) return {};
  return SLOW_DOWN.includes(Number(error.code)) ? { waitMs: MINUTE_MS } : undefined;
}

/** Whether Discord said no, with one of these codes if any are given. Unlike an outage, it means that nothing was done. */
export function isRefusal(error: unknown, ...codes: number[]): boolean {
  if (!(error instanceof DiscordAPIError) || outageOf(error)) return false;
  return codes.length === 0 || codes.includes(Number(error.code));
}

export function fileHost({ DISCORD_API_URL }: Config): FileHost {
  const origins = DISCORD_API_URL ? [...FILE_ORIGINS, new URL(DISCORD_API_URL).origin] : FILE_ORIGINS;
  return { origins, advice: "Please send it again." };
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
    throw error instanceof PlatformUnavailable ? unreachable(error, "Discord", "DISCORD_API_URL") : error;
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
