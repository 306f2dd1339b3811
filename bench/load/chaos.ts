import { setTimeout as sleep } from "node:timers/promises";
import type { Bot } from "../rig/bot.js";
import { KINDS, type Question, questionOf, SYMBOLS } from "../rig/questions.js";
import { figure, type Row } from "../rig/report.js";
import { inWorld, type World } from "../rig/world.js";
import { ask, type Side, sideOf } from "./asking.js";
import { type Faults, tally } from "./tally.js";

const WORKERS = 3;
/** From one replacement being ready until the next kill. */
const KILL_PAUSE_MS = 3000;
/** A reply sent this soon before a kill may not have reached the journal. No more calls than these may be repeated. */
const TRANSIT_MS = 1000;

/** Mixed questions on both platforms, while a tenth of model calls are rate limited and workers keep dying. */
export function chaos(questions: number): Promise<Row[]> {
  return inWorld({ modelMs: 300, dataMs: 100, chat: true, redis: true }, async (world) => {
    const { models, discord, slack } = world;
    const server = await world.start("serve", "--no-worker");
    const workers = await Promise.all(Array.from({ length: WORKERS }, () => world.start("worker")));
    const callsFor = await usualModelCalls(server);
    models.calls.length = 0;
    models.failNext("rate_limit", { times: Infinity, wait: "200ms", cap: 1e9, when: ({ index }) => index % 10 === 9 });

    const sides: [Side, Side] = [
      sideOf(discord, (cardId) => discord.threads().some(({ id }) => id === cardId)),
      sideOf(slack, () => true),
    ];
    const began = Date.now();
    const asking = ask(server, sides, questions);
    const [{ asked, acks }, kills] = await Promise.all([asking, killUntil(asking, world, workers)]);
    await server.idle();
    const seconds = (Date.now() - began) / 1000;

    const tallies = sides.map((side) => tally(side, side.chat.messages({ fromBot: true })));
    const casesOf = (fault: keyof Faults): string[] => tallies.flatMap((faults) => faults[fault]);
    const violations = sides.flatMap(({ chat }) => chat.violations.map(({ detail }) => detail));
    const answered = models.calls.filter(({ status, aborted }) => status === 200 && !aborted);
    const inTransit = answered.filter(({ endedAt = 0 }) =>
      kills.some((killedAt) => endedAt <= killedAt && killedAt - endedAt < TRANSIT_MS),
    );
    const needed = asked.reduce((sum, question) => sum + callsFor(question), 0);
    return [
      row("Questions", asked.length),
      row("Follow-ups among them", asked.length - acks.length),
      row("Seconds until the last answer", seconds),
      row("Workers killed", kills.length),
      row("Model calls answered", answered.length),
      row("Model calls rate limited", models.calls.filter(({ status }) => status === 429).length),
      row("Model calls cut off by a kill", models.calls.filter(({ aborted }) => aborted).length),
      row("Answered model calls that were repeated", Math.max(0, answered.length - needed), inTransit.length),
      faultRow("Lost, or answered only in part", casesOf("lost")),
      faultRow("Doubled", casesOf("doubled")),
      faultRow("Follow-ups out of order", casesOf("outOfOrder")),
      faultRow("Platform rules broken", violations),
      row("Slowest acknowledgement, ms", Math.max(...acks), 3000),
    ];
  });
}

function row(what: string, measured: number, most?: number): Row {
  const cells = { "Under load": what, Measured: figure(measured), Target: most === undefined ? "" : figure(most) };
  return { cells, met: most === undefined ? undefined : measured <= most };
}

function faultRow(what: string, cases: string[]): Row {
  if (cases.length > 0) console.error(`${what}: ${cases.slice(0, 20).join("; ")}`);
  return row(what, cases.length, 0);
}

/** How many model calls each question takes when nothing goes wrong. A SWOT's number depends on its subject. */
async function usualModelCalls(server: Bot): Promise<(question: Question) => number> {
  const calls = new Map<string, number>();
  for (const kind of KINDS) {
    const answers = SYMBOLS.map(async (symbol) => {
      const { usage } = await server.ask(kind, questionOf(kind, 0, symbol).text);
      calls.set(`${kind} ${symbol}`, usage.modelCalls);
    });
    await Promise.all(answers);
  }
  return ({ kind, symbol }) => calls.get(`${kind} ${symbol}`) ?? 0;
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
