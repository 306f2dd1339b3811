import {
  type Logger,
  LogLevel,
  WebAPIHTTPError,
  WebAPIPlatformError,
  WebAPIRateLimitedError,
  WebAPIRequestError,
  WebClient,
  type WebClientOptions,
} from "@slack/web-api";
import { type Config, type Log, messageOf } from "../../src/index.js";
import type { FileHost } from "../chat/attachments.js";
import { type Outage, REQUEST_TIMEOUT_MS, retrier } from "../chat/outages.js";

const FILE_ORIGIN = "https://files.slack.com";

/** Slack reports these with a 200, but they are its own faults, and the call may have taken effect. */
const OUTAGES = [
  "internal_error",
  "fatal_error",
  "service_unavailable",
  "request_timeout",
  "ratelimited",
  "rate_limited",
];

/** By default the SDK has no timeout, repeats posts for half an hour, and halts every call for one rate limit. */
export function clientOptions(config: Config, log?: Log): WebClientOptions {
  return {
    ...(config.SLACK_API_URL && { slackApiUrl: config.SLACK_API_URL }),
    timeout: REQUEST_TIMEOUT_MS,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    logger: sdkLogger(log),
  };
}

export function createClient(config: Config, log?: Log): WebClient {
  return new WebClient(config.SLACK_BOT_TOKEN, clientOptions(config, log));
}

/** The SDK's debug lines hold whole messages, so they are dropped. Its errors also reach us as rejections. */
export function sdkLogger(log?: Log): Logger {
  const ignore = (): void => {};
  const note = (...parts: unknown[]): void => log?.debug({ from: "Slack SDK" }, parts.map(messageOf).join(" "));
  const getLevel = (): LogLevel => LogLevel.INFO;
  return { debug: ignore, info: note, warn: note, error: note, getLevel, setLevel: ignore, setName: ignore };
}

export const persistently = retrier(outageOf);

function outageOf(error: unknown): Outage | undefined {
  if (error instanceof WebAPIRateLimitedError) return { waitMs: error.retryAfter * 1000 };
  return isOutage(error) ? {} : undefined;
}

export function isOutage(error: unknown): boolean {
  if (error instanceof WebAPIPlatformError) return OUTAGES.includes(error.data.error);
  return error instanceof WebAPIRequestError || (error instanceof WebAPIHTTPError && error.statusCode >= 500);
}

/** Whether Slack said no, with one of these errors if any are given. Unlike an outage, it means that nothing was done. */
export function isRefusal(error: unknown, ...codes: string[]): boolean {
  if (!(error instanceof WebAPIPlatformError) || isOutage(error)) return false;
  return codes.length === 0 || codes.includes(error.data.error);
}

export function refusal(error: string): WebAPIPlatformError {
  return new WebAPIPlatformError({ ok: false, error });
}

/** Posts to a response URL or an upload URL. It fails as the Web API does, so that one policy judges both. */
export async function postToUrl(url: string, contentType: string, body: string | Uint8Array): Promise<void> {
  const unanswered = (error: Error): never => {
    throw new WebAPIRequestError(error);
  };
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": contentType },
    body,
    redirect: "error",
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
  }).catch(unanswered);
  const text = await response.text().catch(unanswered);
  if (response.status === 429) throw new WebAPIRateLimitedError(Number(response.headers.get("retry-after")) || 1);
  if (response.status >= 500) throw new WebAPIHTTPError(response.status, response.statusText, {}, text);
  if (!response.ok || /"ok":\s*false/.test(text)) throw refusal(text.slice(0, 100));
}

export function fileHost({ SLACK_API_URL, SLACK_BOT_TOKEN }: Config): FileHost {
  return {
    origins: SLACK_API_URL ? [FILE_ORIGIN, new URL(SLACK_API_URL).origin] : [FILE_ORIGIN],
    headers: { authorization: `Bearer ${SLACK_BOT_TOKEN}` },
    advice: "Please send it again. If that fails, whoever runs me should check that I have the files:read scope.",
  };
}
