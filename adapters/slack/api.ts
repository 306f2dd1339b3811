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
import { REQUEST_TIMEOUT_MS, retrying } from "../chat/retry.js";

/** Slack reports these with a 200, but they are its own faults, and the call may have taken effect. */
const OUTAGES = ["internal_error", "fatal_error", "service_unavailable", "request_timeout"];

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

export function persistently<T>(call: () => Promise<T>): Promise<T> {
  return retrying(call, (error) =>
    error instanceof WebAPIRateLimitedError ? { waitMs: error.retryAfter * 1000 } : isOutage(error),
  );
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
