import { destination, pino } from "pino";
import { type Config, secretsOf } from "../config.js";
import type { Log } from "../domain/log.js";

/** A Discord interaction token and a Slack response URL each let anyone post as the bot. */
const REPLY_HANDLES = /(\/(?:webhooks|interactions)\/\d+\/|hooks\.slack\.com\/)[\w./-]+/g;
/** A shorter "secret" is a placeholder, and would blot out ordinary words. */
const MIN_SECRET_LENGTH = 6;

export function redactor(config: Config): (text: string) => string {
  const secrets = secretsOf(config).filter((secret) => secret.length >= MIN_SECRET_LENGTH);
  const spellings = new Set(
    secrets.flatMap((secret) => [secret, encodeURIComponent(secret), JSON.stringify(secret).slice(1, -1)]),
  );
  return (text) =>
    [...spellings]
      .reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text)
      .replace(REPLY_HANDLES, "$1[redacted]");
}

/** JSON lines on stderr, because stdout carries answers and the MCP protocol. */
export function createLog(config: Config): Log & { level: string } {
  const options = {
    level: config.AKINATOR_LOG_LEVEL ?? "error",
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level: string) => ({ level }) },
    hooks: { streamWrite: redactor(config) },
  };
  return pino(options, destination({ dest: 2, sync: true }));
}
