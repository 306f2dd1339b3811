import { setTimeout as sleep } from "node:timers/promises";
import type { Bot } from "../rig/bot.js";
import type { Row } from "../rig/report.js";
import { inWorld, type World } from "../rig/world.js";
import { ask, sidesOf, usualModelCalls } from "./asking.js";
import { faultRows, row } from "./rows.js";

const TITLE = "Under load";
const WORKERS = 3;
/** From one replacement being ready until the next kill. */
const KILL_PAUSE_MS = 3000;
/** A reply sent this soon before a kill may not have reached the journal. No more calls than these may be repeated. */
const TRANSIT_MS = 1000;

/** Mixed questions on both platforms, while a tenth of model calls are rate limited and workers keep dying. */
export function chaos(questions: number): Promise<Row[]> {
  return inWorld({ modelMs: 300, dataMs: 100, chat: true, redis: true }, async (world) => {
    const { models } = world;
    const server = await world.start("serve", "--no-worker");
    const workers = await Promise.all(Array.from({ length: WORKERS }, () => world.start("worker")));
    const callsFor = await usualModelCalls(server);
    models.calls.length = 0;
    models.failNext("rate_limit", { times: Infinity, wait: "200ms", cap: 1e9, when: ({ index }) => index % 10 === 9 });

    const sides = sidesOf(world);
    const began = Date.now();
    const asking = ask(server, sides, questions);
    const [{ asked, acks }, kills] = await Promise.all([asking, killUntil(asking, world, workers)]);
    await server.idle();
    const seconds = (Date.now() - began) / 1000;

    const answered = models.calls.filter(({ status, aborted }) => status === 200 && !aborted);
    const inTransit = answered.filter(({ endedAt = 0 }) =>
      kills.some((killedAt) => endedAt <= killedAt && killedAt - endedAt < TRANSIT_MS),
    );
    const needed = asked.reduce((sum, question) => sum + callsFor(question), 0);
    return [
      row(TITLE, "Questions", asked.length),
      row(TITLE, "Follow-ups among them", asked.length - acks.length),
      row(TITLE, "Seconds until the last answer", seconds),
      row(TITLE, "Workers killed", kills.length),
      row(TITLE, "Model calls answered", answered.length),
      row(TITLE, "Model calls rate limited", models.calls.filter(({ status }) => status === 429).length),
      row(TITLE, "Model calls cut off by a kill", models.calls.filter(({ aborted }) => aborted).length),
      row(TITLE, "Answered model calls that were repeated", Math.max(0, answered.length - needed), inTransit.length),
      ...faultRows(TITLE, sides),
      row(TITLE, "Slowest acknowledgement, ms", Math.max(...acks), 3000),
    ];
  });
}

/** Kills the oldest worker and replaces it, over and over. Resolves with the time of each kill. */
async function killUntil(done: Promise<unknown>, world: World, workers: Bot[]): Promise<number[]> {
  const kills: number[] = [];
  const over = done.then(() => true);
  while (!(await Promise.race([over, sleep(KILL_PAUSE_MS, false)]))) {
    await workers.shift()?.kill();
    kills.push(Date.now());
    workers.push(await world.start("worker"));
  }
  return kills;
}
