import { readConfig } from "../../src/config.js";
import { addDays } from "../../src/domain/dates.js";
import type { Store } from "../../src/domain/store.js";
import type { Call } from "../../src/record/call.js";
import { LEARNERS, Lessons } from "../../src/record/lessons.js";
import { createLog } from "../../src/runtime/log.js";
import { openStore } from "../../src/store/index.js";
import type { Bot } from "../rig/bot.js";
import { amountAt, dollars, questionOf, symbolAt } from "../rig/questions.js";
import { figure, type Row } from "../rig/report.js";
import { median, repeat, timed } from "../rig/timing.js";
import { inWorld, type World } from "../rig/world.js";

const FACTOR = 10;
const SAMPLES = 21;
/** The workspace of questions asked over HTTP. */
const WORKSPACE = "local";

interface Cost {
  ms: number;
  residentMb: number;
}

interface Growth {
  what: string;
  usual: number;
  costAt(size: number): Promise<Cost>;
}

const GROWTHS: Growth[] = [
  {
    what: "Years of price history, in a weekly plan over all of it",
    usual: 5,
    costAt: (years) =>
      inWorld({ historyYears: years }, async ({ start, yahoo }) => {
        const since = addDays(yahoo.today, -365 * years);
        return costOf(await start("serve"), (bot, n) => bot.ask("whatif", `$${100 + n} a week in KO since ${since}`));
      }),
  },
  {
    what: "Earlier questions in the thread, for a follow-up",
    usual: 20,
    costAt: (questions) =>
      inWorld({ modelMs: 0 }, async ({ start }) => {
        // Both threads are read by a new process, so that the longer one does not also get warmer code.
        const first = await start("serve");
        await repeat(questions, (n) => first.ask("whatif", questionOf("whatif", n).text, "thread"));
        await first.kill();
        return costOf(await start("serve"), (bot, n) => bot.ask("ask", `make it ${dollars(amountAt(n))}`, "thread"));
      }),
  },
  {
    what: "Lessons for each role, in a debate",
    usual: 20,
    costAt: (lessons) =>
      inWorld({ modelMs: 0 }, async (world) => {
        await seed(world, lessons, (store, call) => new Lessons(store).learn({ workspace: WORKSPACE, call }, LESSONS));
        const cost = await costOf(await world.start("serve"), (bot) => bot.ask("debate", "AAPL"));
        if (!world.models.calls.some(({ text }) => text.includes(LESSON))) throw new Error("No lesson was recalled");
        return cost;
      }),
  },
  {
    what: "Recorded calls, in the track record",
    usual: 500,
    costAt: (calls) =>
      inWorld({}, async (world) => {
        await seed(world, calls, (store, call, n) =>
          store.setRow({ table: `calls:scored:${WORKSPACE}` }, `${n}`, { ...call, hindsight: undefined }),
        );
        return costOf(await world.start("serve"), async (bot) => {
          if ((await bot.ask("record", "")).record?.calls.length !== calls) throw new Error("Some calls are missing");
        });
      }),
  },
];

/** Neither time nor memory may grow faster than the work does. */
export async function growth(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { what, usual, costAt } of GROWTHS) {
    const [small, large] = [await costAt(usual), await costAt(FACTOR * usual)];
    const change = (cost: keyof Cost, unit: string): string =>
      `${figure(small[cost])} → ${figure(large[cost], unit)} (${figure(large[cost] / small[cost], "×")})`;
    const cells = {
      Growth: what,
      Size: `${usual} → ${figure(FACTOR * usual)}`,
      Time: change("ms", "ms"),
      Memory: change("residentMb", "MB"),
      Target: `${FACTOR} ×`,
    };
    rows.push({ cells, met: large.ms <= FACTOR * small.ms && large.residentMb <= FACTOR * small.residentMb });
  }
  return rows;
}

async function costOf(bot: Bot, ask: (bot: Bot, n: number) => Promise<unknown>): Promise<Cost> {
  const times = await repeat(2 * SAMPLES, (n) => timed(() => ask(bot, n)));
  return { ms: median(times.slice(SAMPLES)), residentMb: (await bot.vitals("collect")).residentMb };
}

const LESSON = "A strong trend was given more weight than the valuation deserved.";
const LESSONS = Object.fromEntries(LEARNERS.map((learner) => [learner, LESSON]));
const CONDITIONS = ["uptrend", "downtrend", "rich-valuation", "high-margins", "good-news", "calm-market", "low-debt"];

/** Scored calls take months to gather, so they are written straight into the store that the server will open. */
async function seed(
  { env, yahoo }: World,
  count: number,
  write: (store: Store, call: Call, n: number) => Promise<void>,
): Promise<void> {
  const config = readConfig(env);
  const store = await openStore(config, createLog(config));
  await repeat(count, (n) => {
    const [symbol, madeOn] = [symbolAt(n), addDays(yahoo.today, -40 - Math.floor(n / 10))];
    const situation = [symbol, "equity", ...CONDITIONS.filter((_, bit) => (n >> bit) & 1)].join(", ");
    const call: Call = {
      symbol,
      madeOn,
      view: n % 3 === 0 ? "bearish" : "bullish",
      caller: n % 4 === 0 ? { workflow: "debate" } : { member: { id: `${n % 97}`, name: `Member ${n % 97}` } },
      hindsight: { situation, reasoning: LESSON },
      score: { entryDate: madeOn, exitDate: addDays(madeOn, 30), return: Math.sin(n) / 10, benchmarkReturn: 0.01 },
    };
    return write(store, call, n);
  });
  await store.close();
}
