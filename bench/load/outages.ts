import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import type { Bot } from "../rig/bot.js";
import { isFinished, mixedQuestion, type Question, SYMBOLS, slashCommand } from "../rig/questions.js";
import type { Row } from "../rig/report.js";
import { poll, timed } from "../rig/timing.js";
import { inWorld, type World } from "../rig/world.js";
import { ask, sidesOf, usualModelCalls } from "./asking.js";
import { faultRows, row } from "./rows.js";

/** Longer than the store waits for a reply, so each stall also drops every connection. */
const STALL_MS = 6000;
const BETWEEN_STALLS_MS = 5000;
const CATCH_UP_MS = 15_000;
/** Half are in progress when the platforms go down, and half are asked while they are down. */
const OUTAGE_QUESTIONS = 80;
const ASK_PAUSE_MS = 50;

/** Mixed questions and follow-ups on both platforms, while Redis keeps stalling. */
export function redisStalls(questions: number): Promise<Row[]> {
  const title = "While Redis stalls";
  return inWorld({ modelMs: 300, dataMs: 100, chat: true, redis: true }, async (world) => {
    const server = await deploy(world);
    // Fills the cache, so that a slow vendor is not taken for a lost answer.
    for (const symbol of SYMBOLS) await server.ask("predict", symbol);
    const sides = sidesOf(world);
    const asking = ask(server, sides, questions);
    const [{ asked, acks }, stalls] = await Promise.all([asking, stallUntil(asking, world)]);
    // Questions that the server held through the last stall are not in the queue yet.
    await sleep(CATCH_UP_MS);
    await server.idle();
    return [
      row(title, "Questions", asked.length),
      row(title, `Stalls of ${STALL_MS / 1000} s`, stalls),
      ...faultRows(title, sides),
      row(title, "Slowest acknowledgement, ms", Math.max(...acks), 3000),
    ];
  });
}

/** Both platforms answer every request with a 500 for a while. Their sockets stay up, so questions keep coming. */
export function platformOutage(outageMs: number): Promise<Row[]> {
  const title = "While both platforms are down";
  return inWorld({ modelMs: 300, dataMs: 100, chat: true, redis: true }, async (world) => {
    const { models, discord, slack } = world;
    const server = await deploy(world);
    const callsFor = await usualModelCalls(server);
    models.calls.length = 0;
    const sides = sidesOf(world);
    const asked: Question[] = [];
    async function askHalf(): Promise<void> {
      for (let left = OUTAGE_QUESTIONS / 2; left > 0; left--) {
        // Each platform gets the whole mix of twenty.
        const side = sides[asked.length % 2 === 0 ? 0 : 1];
        const question = mixedQuestion(Math.floor(asked.length / 2));
        asked.push(question);
        side.commands.push(question.subject);
        void side.chat.slash(slashCommand(question));
        await sleep(ASK_PAUSE_MS);
      }
    }

    await askHalf();
    for (const chat of [discord, slack]) chat.failNext({ status: 500, count: Infinity });
    const finishedBefore = sides.flatMap(({ chat }) => chat.messages({ fromBot: true })).filter(isFinished).length;
    const callsBefore = discord.calls.length + slack.calls.length;
    await Promise.all([askHalf(), sleep(outageMs)]);
    const refused = discord.calls.length + slack.calls.length - callsBefore;
    for (const chat of [discord, slack]) chat.recover();
    const catchUpMs = await timed(() => poll(async () => (await server.queueDepth()) === 0, 5 * 60_000));
    await server.idle();

    const needed = asked.reduce((sum, question) => sum + callsFor(question), 0);
    return [
      row(title, "Seconds of outage", outageMs / 1000),
      row(title, "Questions that it caught unanswered", asked.length - finishedBefore),
      row(title, "Requests sent to the platforms meanwhile", refused),
      row(title, "Seconds from its end to the last answer", catchUpMs / 1000),
      row(title, "Model calls repeated", Math.max(0, models.calls.length - needed), 0),
      ...faultRows(title, sides),
    ];
  });
}

async function deploy({ start }: World): Promise<Bot> {
  const [server] = await Promise.all([start("serve", "--no-worker"), start("worker"), start("worker")]);
  return server;
}

/** Resolves with the number of stalls. */
async function stallUntil(done: Promise<unknown>, { env }: World): Promise<number> {
  const redis = new Redis(env.REDIS_URL ?? "");
  const over = done.then(() => true);
  let stalls = 0;
  try {
    do {
      await redis.client("PAUSE", STALL_MS, "ALL");
      await sleep(STALL_MS);
      stalls++;
    } while (!(await Promise.race([over, sleep(BETWEEN_STALLS_MS, false)])));
    return stalls;
  } finally {
    redis.disconnect();
  }
}
