import { setTimeout as sleep } from "node:timers/promises";
import type { Bot } from "../rig/bot.js";
import {
  amountAt,
  dollars,
  KINDS,
  type Kind,
  mixedQuestion,
  questionOf,
  slashCommand,
  subjectOf,
  symbolAt,
} from "../rig/questions.js";
import { figure, type Row } from "../rig/report.js";
import type { Chat } from "../rig/stand-ins.js";
import { poll } from "../rig/timing.js";
import { inWorld, type World } from "../rig/world.js";
import { type Asked, type Faults, tally } from "./tally.js";

const WORKERS = 3;
/** From one replacement being ready until the next kill. */
const KILL_PAUSE_MS = 3000;
const ASK_PAUSE_MS = 50;
/** Below the depth at which questions are refused, and enough to keep every worker busy. */
const MAX_QUEUED = 60;
const STUCK_MS = 90_000;
/** One command in so many is a what-if whose thread gets three quick follow-ups. */
const THREAD_EVERY = 15;
const FOLLOW_UPS = 3;

interface Side extends Asked {
  chat: Chat;
  hasThread(cardId: string): boolean;
}

export function chaos(questions: number): Promise<Row[]> {
  return inWorld({ modelMs: 300, dataMs: 100, chat: true, redis: true }, async (world) => {
    const { models, discord, slack } = world;
    const server = await world.start("serve", "--no-worker");
    const workers = await Promise.all(Array.from({ length: WORKERS }, () => world.start("worker")));
    const callsFor = await modelCallsByKind(server);
    models.calls.length = 0;
    models.failNext("rate_limit", { times: Infinity, wait: "200ms", cap: 1e9, when: ({ index }) => index % 10 === 9 });

    const sides: [Side, Side] = [
      sideOf(discord, (cardId) => discord.threads().some(({ id }) => id === cardId)),
      sideOf(slack, () => true),
    ];
    const began = Date.now();
    const asking = ask(server, sides, questions);
    const [{ kinds, acks }, kills] = await Promise.all([asking, killUntil(asking, world, workers)]);
    const count = (): Faults[] => sides.map((side) => tally(side, side.chat.messages({ fromBot: true })));
    await poll(() => count().every(({ lost }) => lost.length === 0), STUCK_MS, 1000);
    // A job that was killed just after it answered is still to be run again, and might answer again.
    await poll(async () => (await server.queueDepth()) === 0, STUCK_MS);
    const seconds = (Date.now() - began) / 1000;

    const faultRow = (what: string, cases: string[]): Row => {
      if (cases.length > 0) console.error(`${what}: ${cases.slice(0, 20).join("; ")}`);
      return row(what, cases.length, 0);
    };
    const faults = count();
    const answered = models.calls.filter(({ status, aborted }) => status === 200 && !aborted).length;
    const needed = kinds.reduce((sum, kind) => sum + (callsFor.get(kind) ?? 0), 0);
    return [
      row("Questions", kinds.length),
      row("Follow-ups among them", kinds.length - acks.length),
      row("Seconds until the last answer", seconds),
      row("Workers killed", kills),
      row("Model calls answered", answered),
      row("Model calls rate limited", models.calls.filter(({ status }) => status === 429).length),
      row("Model calls cut off by a kill", models.calls.filter(({ aborted }) => aborted).length),
      // A reply that reaches a worker as it dies cannot be journalled.
      row("Answered model calls that were repeated", Math.max(0, answered - needed), kills),
      faultRow(
        "Lost",
        faults.flatMap(({ lost }) => lost),
      ),
      faultRow(
        "Doubled",
        faults.flatMap(({ doubled }) => doubled),
      ),
      faultRow(
        "Follow-ups out of order",
        faults.flatMap(({ outOfOrder }) => outOfOrder),
      ),
      faultRow(
        "Platform rules broken",
        sides.flatMap(({ chat }) => chat.violations.map(({ detail }) => detail)),
      ),
      row("Slowest acknowledgement, ms", Math.max(...acks), 3000),
    ];
  });
}

function sideOf(chat: Chat, hasThread: Side["hasThread"]): Side {
  return { chat, hasThread, commands: [], followUps: new Map() };
}

function row(what: string, measured: number, most?: number): Row {
  const cells = { "Under load": what, Measured: figure(measured), Target: most === undefined ? "" : figure(most) };
  return { cells, met: most === undefined ? undefined : measured <= most };
}

async function modelCallsByKind(server: Bot): Promise<Map<Kind, number>> {
  const calls = new Map<Kind, number>();
  for (const kind of KINDS) calls.set(kind, (await server.ask(kind, questionOf(kind, 0).text)).usage.modelCalls);
  return calls;
}

/** Resolves with the kind of each question, follow-ups included, and how long each command took to acknowledge. */
async function ask(
  server: Bot,
  [discord, slack]: [Side, Side],
  questions: number,
): Promise<{ kinds: Kind[]; acks: number[] }> {
  const kinds: Kind[] = [];
  const acks: Promise<number>[] = [];
  const threads: Promise<void>[] = [];
  for (let n = 0; kinds.length < questions; n++) {
    if (!(await poll(async () => (await server.queueDepth()) < MAX_QUEUED, STUCK_MS)))
      throw new Error("The queue is stuck");
    // Shifted every twenty, or each platform would only ever get half of the mix.
    const side = (n + Math.floor(n / 20)) % 2 === 0 ? discord : slack;
    const isFollowedUp = n % THREAD_EVERY === 0 && kinds.length + FOLLOW_UPS < questions;
    const question = isFollowedUp ? questionOf("whatif", n) : mixedQuestion(n);
    side.commands.push(question.subject);
    kinds.push(question.kind, ...Array<Kind>(isFollowedUp ? FOLLOW_UPS : 0).fill("whatif"));
    acks.push(side.chat.slash(slashCommand(question)).then(({ ackMs }) => ackMs ?? Infinity));
    if (isFollowedUp) threads.push(followUp(side, question.subject, n));
    await sleep(ASK_PAUSE_MS);
  }
  await Promise.all(threads);
  return { kinds, acks: await Promise.all(acks) };
}

/** Each follow-up builds on the one before, so reading them in any other order gives other answers. */
async function followUp({ chat, hasThread, followUps }: Side, subject: string, n: number): Promise<void> {
  const [symbol, amount] = [symbolAt(n + 1), amountAt(n) + 2];
  const thread = await poll(
    () => {
      const card = chat.messages({ fromBot: true }).find((message) => subjectOf(message) === subject);
      return card && hasThread(card.id) && card.id;
    },
    STUCK_MS,
    2000,
  );
  const expected = [amountAt(n), amount, 2 * amount].map((each) => `${dollars(each)} ${symbol}`);
  followUps.set(thread || `never opened for ${subject}`, expected);
  if (!thread) return;
  for (const text of [`what about ${symbol}`, `make it ${dollars(amount)}`, "double it"])
    await chat.say(text, { thread });
}

/** Kills the oldest worker and replaces it, over and over. Resolves with how often. */
async function killUntil(done: Promise<unknown>, world: World, workers: Bot[]): Promise<number> {
  let kills = 0;
  const over = done.then(() => true);
  while (!(await Promise.race([over, sleep(KILL_PAUSE_MS, false)]))) {
    await workers.shift()?.kill();
    workers.push(await world.start("worker"));
    kills++;
  }
  return kills;
}
