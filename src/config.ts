import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { unescape as percentDecode } from "node:querystring";
import dotenv from "dotenv";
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

/** A shell expands `~`, and `.env` does not. A folder that an earlier release made under a literal `~` stays in use. */
const folder = z
  .string()
  .transform((path) => (existsSync(path) ? path : path.replace(/^~(?=$|[\\/])/, () => homedir())));

function whole(min: number, max = 1e12) {
  const error = `must be a whole number from ${min}${max < 1e12 ? ` to ${max}` : " up"}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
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
  AKINATOR_MODEL_TIMEOUT_S: whole(1, 3600).optional(),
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
  AKINATOR_VENDOR_LIMITS: text,
  AKINATOR_PRICE_DIR: folder.optional(),

  REDIS_URL: z.url({ protocol: /^rediss?$/, error: "must be a redis:// or rediss:// address" }).optional(),
  AKINATOR_DATA_DIR: folder.default(() => envPaths("akinator", { suffix: "" }).data),
  AKINATOR_TODAY: z.string().refine(isIsoDate, "must be a date, as YYYY-MM-DD").optional(),
  AKINATOR_ANSWER_TTL_S: whole(0).default(900),
  AKINATOR_ALERT_INTERVAL_S: whole(1, 86_400).default(300),
  AKINATOR_DEBATE_ANALYSTS: someOf(["market", "social", "news", "fundamentals"]),
  AKINATOR_DEBATE_RISK_ROUNDS: whole(1, 3).default(1),

  AKINATOR_USER_LIMIT: whole(0).default(30),
  AKINATOR_WORKSPACE_LIMIT: whole(0).default(300),
  AKINATOR_DAILY_TOKENS: whole(0).default(200_000),
  AKINATOR_MAX_QUEUE: whole(1).default(500),
  AKINATOR_CONCURRENCY: whole(1, 1000).default(16),

  AKINATOR_HTTP_HOST: z.string().default("127.0.0.1"),
  AKINATOR_HTTP_PORT: whole(0, 65_535).default(8787),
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
  // Each option is stated, because dotenv would otherwise take it from a DOTENV_ variable. Its debug lines go to stdout.
  dotenv.config({ path: ".env", override: false, quiet: true, debug: false });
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
