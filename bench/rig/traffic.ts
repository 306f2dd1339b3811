import type { Bot } from "./bot.js";
import { mixedQuestion, slashCommand } from "./questions.js";
import { until } from "./timing.js";
import type { World } from "./world.js";

const AT_ONCE = 4;
const MAX_QUEUED = 10;

/**
 * Asks the mixed questions numbered from `from` and below `to`, as fast as they are answered. One in `chatEvery` goes
 * to Discord or Slack, where it gets a chart, and the rest go over HTTP. A number that shares no factor with twenty
 * gives chat every kind of question.
 */
export async function askMany(world: World, bot: Bot, from: number, to: number, chatEvery: number): Promise<void> {
  let next = from;
  async function askInTurn(): Promise<void> {
    for (let n = next++; n < to; n = next++) {
      const question = mixedQuestion(n);
      if (n % chatEvery === 0) {
        await until("the queue has room", async () => (await bot.queueDepth()) < MAX_QUEUED);
        await (Math.floor(n / 20) % 2 === 0 ? world.slack : world.discord).slash(slashCommand(question));
      } else {
        await bot.ask(question.kind, question.text, `thread-${Math.floor(n / 3)}`);
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, askInTurn));
  await bot.idle();
}
