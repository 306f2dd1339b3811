import { type ChildProcess, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { Bot, kill } from "./bot.js";
import { SYMBOLS } from "./questions.js";
import { startRedis } from "./redis.js";
import { BLANK, realisticReply } from "./replies.js";
import {
  type Chat,
  type ModelsStandIn,
  startDiscord,
  startModels,
  startSlack,
  startYahoo,
  type Yahoo,
} from "./stand-ins.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const EXECUTABLE = join(ROOT, "dist/akinator.js");

/** A paid tier's. Until a provider has announced its limits, Akinator assumes the free tier's. */
const MODEL_LIMITS = { rpm: 1e6, rpd: 1e8, tpm: 1e9, tpd: 1e11 };

export interface Setting {
  /** How long a model call takes. Without it there is no model. */
  modelMs?: number;
  /** How long a request for data takes. */
  dataMs?: number;
  historyYears?: number;
  /** Connects Discord and Slack. */
  chat?: boolean;
  redis?: boolean;
  env?: Record<string, string>;
}

export interface World {
  yahoo: Yahoo;
  models: ModelsStandIn;
  discord: Chat;
  slack: Chat;
  /** An empty working folder, so that no `.env` is read. */
  folder: string;
  /** All that a process is given: nothing is inherited, so no real key or address can reach it. */
  env: Record<string, string>;
  start(...args: string[]): Promise<Bot>;
}

/** Runs `use` among fresh stand-ins, then ends every process and server that was started for it. */
export async function inWorld<T>(setting: Setting, use: (world: World) => Promise<T>): Promise<T> {
  if (!existsSync(EXECUTABLE)) throw new Error("There is nothing to measure yet. Run `npm run build` first.");
  const { modelMs, dataMs = 0, historyYears = 16 } = setting;
  const folder = await mkdtemp(join(tmpdir(), "akinator-bench-"));
  const [yahoo, models, discord, slack] = await Promise.all([
    startYahoo({ latencyMs: dataMs, years: historyYears }),
    startModels({ latencyMs: modelMs ?? 0, prose: BLANK, number: "max", arrayLength: 3, limits: MODEL_LIMITS }),
    startDiscord(),
    startSlack(),
  ]);
  models.respond(realisticReply);
  // Making up a history takes a while, which must not be counted as a wait for data.
  for (const symbol of [...SYMBOLS, "SPY", "^GSPC", "^VIX", "^TNX", "^IRX"]) yahoo.bar(symbol);

  const children: ChildProcess[] = [];
  const abandon = (): void => {
    for (const child of children) child.kill("SIGKILL");
  };
  process.once("exit", abandon);
  try {
    const redis = setting.redis ? await startRedis(folder) : undefined;
    if (redis) children.push(redis.child);
    const env = {
      ...yahoo.env,
      ...(modelMs !== undefined && models.env),
      ...(setting.chat && { ...discord.env, ...slack.env }),
      ...(redis && { REDIS_URL: redis.url }),
      AKINATOR_DATA_DIR: join(folder, "data"),
      AKINATOR_TODAY: yahoo.today,
      AKINATOR_HTTP_PORT: "0",
      AKINATOR_USER_LIMIT: "0",
      AKINATOR_ANSWER_TTL_S: "0",
      ...setting.env,
    };
    const flags = ["--expose-gc", "--require", await buildPreload(folder)];
    const start = (...args: string[]): Promise<Bot> => {
      const child = spawn(process.execPath, [...flags, EXECUTABLE, ...args], {
        cwd: folder,
        env,
        stdio: ["ignore", "ignore", "pipe", "ipc"],
      });
      children.push(child);
      return Bot.from(child);
    };
    return await use({ yahoo, models, discord, slack, folder, env, start });
  } finally {
    await Promise.all(children.map(kill));
    process.off("exit", abandon);
    await Promise.all([yahoo, models, discord, slack].map((standIn) => standIn.stop()));
    await rm(folder, { recursive: true, force: true });
  }
}

/** The probe and the loopback guard as plain JavaScript, since a TypeScript loader would add to what is measured. */
async function buildPreload(folder: string): Promise<string> {
  const outfile = join(folder, "preload.cjs");
  const contents = 'import "./bench/rig/probe.ts"; import "./test/support/loopback-only.ts";';
  await build({ stdin: { contents, resolveDir: ROOT }, bundle: true, platform: "node", outfile });
  return outfile;
}
