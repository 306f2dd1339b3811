import { setTimeout as sleep } from "node:timers/promises";
import type { Bot } from "../rig/bot.js";
import {
  amountAt,
  dollars,
  KINDS,
  mixedQuestion,
  type Question,
  questionOf,
  SYMBOLS,
  slashCommand,
  subjectOf,
  symbolAt,
} from "../rig/questions.js";
import type { Chat } from "../rig/stand-ins.js";
import { poll, until } from "../rig/timing.js";
import type { World } from "../rig/world.js";
import type { Asked } from "./tally.js";

const ASK_PAUSE_MS = 50;
/** Below the depth at which questions are refused, and enough to keep every worker busy. */
const MAX_QUEUED = 60;
const STUCK_MS = 90_000;
/** One command in so many is a what-if whose thread gets three quick follow-ups. */
const THREAD_EVERY = 15;
const FOLLOW_UPS = 3;

export interface Side extends Asked {
  chat: Chat;
  hasThread(cardId: string): boolean;
}

export function sidesOf({ discord, slack }: World): [Side, Side] {
  const sideOf = (chat: Chat, hasThread: Side["hasThread"]): Side => ({
    chat,
    hasThread,
    commands: [],
    followUps: new Map(),
  });
  return [sideOf(discord, (cardId) => discord.threads().some(({ id }) => id === cardId)), sideOf(slack, () => true)];
}

/** How many model calls each question takes when nothing goes wrong. A SWOT's number depends on its subject. */
export async function usualModelCalls(server: Bot): Promise<(question: Question) => number> {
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

/** Resolves with every question, follow-ups included, and how long each command took to acknowledge. */
export async function ask(
  server: Bot,
  [discord, slack]: [Side, Side],
  questions: number,
): Promise<{ asked: Question[]; acks: number[] }> {
  const asked: Question[] = [];
  const acks: Promise<number>[] = [];
  const threads: Promise<void>[] = [];
  for (let n = 0; asked.length < questions; n++) {
    await until("the queue has room", async () => (await server.queueDepth()) < MAX_QUEUED);
    // Shifted every twenty, or each platform would only ever get half of the mix.
    const side = (n + Math.floor(n / 20)) % 2 === 0 ? discord : slack;
    const isFollowedUp = n % THREAD_EVERY === 0 && asked.length + FOLLOW_UPS < questions;
    const question = isFollowedUp ? questionOf("whatif", n) : mixedQuestion(n);
    side.commands.push(question.subject);
    asked.push(question, ...Array<Question>(isFollowedUp ? FOLLOW_UPS : 0).fill(questionOf("whatif", n + 1)));
    acks.push(side.chat.slash(slashCommand(question)).then(({ ackMs }) => ackMs ?? Infinity));
    if (isFollowedUp) threads.push(followUp(side, question.subject, n));
    await sleep(ASK_PAUSE_MS);
  }
  await Promise.all(threads);
  return { asked, acks: await Promise.all(acks) };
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
