import { readFileSync, statSync } from "node:fs";
import { unescape as percentDecode } from "node:querystring";
import { parseEnv } from "node:util";
import envPaths from "env-paths";
import * as z from "zod";
import { isIsoDate } from "./domain/dates.js";
import { ConfigError } from "./domain/errors.js";

const text = z.string().optional();
const address = z
  .url({ protocol: /^https?$/, error: "must be an http or https address" })
  .transform((url) => url.replace(/\/+$/, ""))
  .optional();
const toggle = z.stringbool({ error: "must be true or false" }).default(false);
const list = z.string().transform((items) =>
  items
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean),
);

function whole(fallback: number, min: number, max = 1e12) {
  const error = `must be a whole number from ${min}${max < 1e12 ? ` to ${max}` : " up"}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error }).default(fallback);
}

function someOf<const Names extends [string, ...string[]]>(names: Names) {
  const error = `must list one or more of ${names.join(", ")}`;
  return list.pipe(z.array(z.enum(names, { error })).min(1, { error })).default(names);
}

const settings = z.object({
  DISCORD_TOKEN: text,
  DISCORD_API_URL: address,
  SLACK_BOT_TOKEN: text,
  SLACK_APP_TOKEN: text,
  SLACK_API_URL: address,

  AKINATOR_MODEL_DEEP: list.optional(),
  AKINATOR_MODEL_QUICK: list.optional(),
  GROQ_API_KEY: text,
  GROQ_BASE_URL: address,
  OPENAI_API_KEY: text,
  OPENAI_BASE_URL: address,
  ANTHROPIC_API_KEY: text,
  ANTHROPIC_BASE_URL: address,
  GOOGLE_API_KEY: text,
  GOOGLE_BASE_URL: address,
  OPENROUTER_API_KEY: text,
  OPENROUTER_BASE_URL: address,
  XAI_API_KEY: text,
  XAI_BASE_URL: address,
  OLLAMA_BASE_URL: address,

  YAHOO_BASE_URL: address,
  SERPAPI_API_KEY: text,
  SERPAPI_BASE_URL: address,
  SEC_USER_AGENT: text,
  SEC_BASE_URL: address,
  FRED_API_KEY: text,
  FRED_BASE_URL: address,
  ALPHAVANTAGE_API_KEY: text,
  ALPHAVANTAGE_BASE_URL: address,
  FINNHUB_API_KEY: text,
  FINNHUB_BASE_URL: address,
  TAVILY_API_KEY: text,
  TAVILY_BASE_URL: address,
  AKINATOR_STOCKTWITS: toggle,
  STOCKTWITS_BASE_URL: address,
  AKINATOR_VENDORS: text,
  AKINATOR_PRICE_DIR: text,

  REDIS_URL: z.url({ protocol: /^rediss?$/, error: "must be a redis:// or rediss:// address" }).optional(),
  AKINATOR_DATA_DIR: z.string().default(() => envPaths("akinator", { suffix: "" }).data),
  AKINATOR_TODAY: z.string().refine(isIsoDate, "must be a date, as YYYY-MM-DD").optional(),
  AKINATOR_ANSWER_TTL_S: whole(900, 0),
  AKINATOR_DEBATE_ANALYSTS: someOf(["market", "social", "news", "fundamentals"]),
  AKINATOR_DEBATE_RISK_ROUNDS: whole(1, 1, 3),

  AKINATOR_USER_LIMIT: whole(30, 0),
  AKINATOR_WORKSPACE_LIMIT: whole(300, 0),
  AKINATOR_DAILY_TOKENS: whole(200_000, 0),
  AKINATOR_MAX_QUEUE: whole(500, 1),
  AKINATOR_CONCURRENCY: whole(16, 1, 1000),

  AKINATOR_HTTP_HOST: z.string().default("127.0.0.1"),
  AKINATOR_HTTP_PORT: whole(8787, 0, 65_535),
  AKINATOR_HTTP_TOKEN: text,
  AKINATOR_LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], { error: "must be debug, info, warn, error or silent" })
    .optional(),
});

/** The settings under their own names, so that any message can name the one to fix. */
export type Config = z.infer<typeof settings>;
export type Environment = Record<string, string | undefined>;

export const SETTING_NAMES = Object.keys(settings.shape);

/** Adds `.env` from the working folder to the process's environment, which wins. LangSmith reads its variables there. */
export function loadEnvironment(): Environment {
  // Python users often have a folder of that name, and Notepad may start a file with a byte-order mark.
  if (statSync(".env", { throwIfNoEntry: false })?.isDirectory() === false) {
    const lines = readFileSync(".env", "utf8").replace(/^\uFEFF/, "");
    for (const [name, value] of Object.entries(parseEnv(lines))) process.env[name] ??= value;
  }
  return process.env;
}

export function readConfig(environment: Environment): Config {
  const given = SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined]);
  const { data: config, error } = settings.safeParse(Object.fromEntries(given));
  if (error) {
    throw new ConfigError(
      [...new Set(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`))].join("\n"),
    );
  }
  if (config.SLACK_BOT_TOKEN && !config.SLACK_APP_TOKEN) {
    throw new ConfigError("Slack needs SLACK_APP_TOKEN (it starts with xapp-). Set it, or unset SLACK_BOT_TOKEN.");
  }
  if (config.SLACK_APP_TOKEN && !config.SLACK_BOT_TOKEN) {
    throw new ConfigError("Slack needs SLACK_BOT_TOKEN (it starts with xoxb-). Set it, or unset SLACK_APP_TOKEN.");
  }
  return config;
}

/** Every value that must never reach a log or a chat. */
export function secretsOf(config: Config): string[] {
  return Object.entries(config)
    .flatMap(([name, value]) => {
      if (typeof value !== "string") return [];
      if (/_(KEY|TOKEN)$/.test(name)) return value.replace(/^Bot\s+/i, "");
      const password = name.endsWith("_URL") ? new URL(value).password : "";
      return [password, percentDecode(password)];
    })
    .filter(Boolean);
}
