import type { Bot } from "../rig/bot.js";
import { isFinished, KINDS, type Kind, questionOf, slashCommand } from "../rig/questions.js";
import { lastingBytes } from "../rig/redis.js";
import { figure, type Row } from "../rig/report.js";
import type { Chat } from "../rig/stand-ins.js";
import { until } from "../rig/timing.js";
import { inWorld, type World } from "../rig/world.js";

const BATCH = 10;
const NAMES = { whatif: "What-if", quote: "Quote", predict: "Outlook", swot: "SWOT", debate: "Debate" };

/**
 * What one question of each kind costs, with warm code and cached data. The model takes 1 s a call, so that long answers
 * get their progress edits. Tokens are the product's own count, and leave out a reasoning model's hidden ones.
 */
export function capacity(): Promise<Row[]> {
  return inWorld({ modelMs: 1000, chat: true, redis: true }, async (world) => {
    const [server, worker] = await Promise.all([world.start("serve", "--no-worker"), world.start("worker")]);
    const rows: Row[] = [];
    let asked = 0;
    async function askBatch(kind: Kind, chat: Chat): Promise<void> {
      const finished = (): number => chat.messages({ fromBot: true }).filter(isFinished).length;
      const goal = finished() + BATCH;
      await Promise.all(Array.from({ length: BATCH }, () => chat.slash(slashCommand(questionOf(kind, asked++)))));
      // The server is not asked until the end, since that would add to its CPU time.
      await until("the batch is answered", () => finished() >= goal);
      await server.idle();
    }

    const coldFetches = await fetchesForNewSymbol();
    for (const kind of KINDS) {
      for (const chat of [world.discord, world.slack]) await askBatch(kind, chat);
      const before = await totals(world, server, worker);
      for (const chat of [world.discord, world.slack]) await askBatch(kind, chat);
      const after = await totals(world, server, worker);
      const each = (total: keyof Totals, questions = 2 * BATCH): string =>
        figure((after[total] - before[total]) / questions);
      const cells = {
        "One question": NAMES[kind],
        "Server CPU, ms": each("serverMs"),
        "Worker CPU, ms": each("workerMs"),
        "Redis bytes kept": each("bytes"),
        "Model calls": each("modelCalls"),
        "Tokens in": each("tokensIn"),
        "Tokens out": each("tokensOut"),
        "Discord calls": each("discordCalls", BATCH),
        "Slack calls": each("slackCalls", BATCH),
        "Fetches for a new symbol": `${coldFetches.get(kind)}`,
      };
      rows.push({ cells });
    }
    return rows;
  });
}

type Totals = Record<
  "serverMs" | "workerMs" | "bytes" | "modelCalls" | "tokensIn" | "tokensOut" | "discordCalls" | "slackCalls",
  number
>;

async function totals({ models, discord, slack, env }: World, server: Bot, worker: Bot): Promise<Totals> {
  return {
    serverMs: (await server.vitals()).cpuMs,
    workerMs: (await worker.vitals()).cpuMs,
    bytes: await lastingBytes(env.REDIS_URL ?? ""),
    modelCalls: models.calls.length,
    tokensIn: models.calls.reduce((sum, { promptTokens }) => sum + promptTokens, 0),
    tokensOut: models.calls.reduce((sum, { completionTokens }) => sum + completionTokens, 0),
    discordCalls: discord.calls.length,
    slackCalls: slack.calls.length,
  };
}

/** With Yahoo alone, once the benchmark and the economy, which every symbol shares, are cached. */
function fetchesForNewSymbol(): Promise<Map<Kind, number>> {
  return inWorld({ modelMs: 0 }, async ({ start, yahoo }) => {
    const bot = await start("serve");
    const fetches = new Map<Kind, number>();
    for (const [n, kind] of KINDS.entries()) {
      await bot.ask(kind, questionOf(kind, 0).text);
      const before = yahoo.calls.length;
      await bot.ask(kind, questionOf(kind, 1 + n).text);
      fetches.set(kind, yahoo.calls.length - before);
    }
    return fetches;
  });
}
