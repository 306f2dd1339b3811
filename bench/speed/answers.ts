import type { Bot } from "../rig/bot.js";
import { type Kind, type Question, questionOf, slashCommand, subjectOf } from "../rig/questions.js";
import { figure, type Row } from "../rig/report.js";
import type { Chat } from "../rig/stand-ins.js";
import { medianBy, repeat, timed, until } from "../rig/timing.js";
import { inWorld, type World } from "../rig/world.js";
import { criticalPath, lengthOf, type Wait, waitsDuring } from "./floor.js";
import { speedRow } from "./row.js";

export const SLOW_SERVICES = { modelMs: 1000, dataMs: 100 };
const CROWD = 100;

interface Sample {
  ms: number;
  path: Wait[];
}

async function sample(world: World, bot: Bot, { kind, text }: Question): Promise<Sample> {
  const [ms, waits] = await waitsDuring(world, () => timed(() => bot.ask(kind, text)));
  return { ms, path: criticalPath(waits) };
}

function timeRow(work: string, samples: Sample[], targetMs: number): Row {
  const { ms, path } = medianBy(samples, (each) => each.ms);
  const count = (service: Wait["on"]): string => `${path.filter(({ on }) => on === service).length} ${service}`;
  return speedRow(work, ms, targetMs, "ms", `${figure(lengthOf(path), "ms")} (${count("data")}, ${count("model")})`);
}

/** Each sample is about a new symbol. The first answer is left out: it also fetches the benchmark and Yahoo's cookie. */
export function coldAnswer(kind: Kind, work: string, targetMs: number): Promise<Row[]> {
  return inWorld(SLOW_SERVICES, async (world) => {
    const bot = await world.start("serve");
    const samples = await repeat(kind === "debate" ? 4 : 6, (n) => sample(world, bot, questionOf(kind, n)));
    return [timeRow(work, samples.slice(1), targetMs)];
  });
}

export function cachedWhatIf(): Promise<Row[]> {
  return inWorld({ dataMs: SLOW_SERVICES.dataMs }, async (world) => {
    const bot = await world.start("serve");
    const samples = await repeat(151, (n) => sample(world, bot, questionOf("whatif", n, "AAPL")));
    return [timeRow("What-if with no model, cached data", samples.slice(50), 25)];
  });
}

export function figuresOnScreen(): Promise<Row[]> {
  return inWorld({ ...SLOW_SERVICES, chat: true }, async (world) => {
    const bot = await world.start("serve");
    const rows: Row[] = [];
    for (const [first, name, chat] of [
      [0, "Discord", world.discord],
      [5, "Slack", world.slack],
    ] as const) {
      const samples = await repeat(5, async (n) => {
        const askedAt = Date.now();
        const question = questionOf("whatif", first + n);
        const [shownAt, waits] = await waitsDuring(world, async () => {
          await chat.slash(slashCommand(question));
          return until("the figures are shown", () => figuresShownAt(chat, question));
        });
        await bot.idle();
        return { ms: shownAt - askedAt, path: criticalPath(waits.filter(({ to }) => to <= shownAt)) };
      });
      const row = timeRow(`What-if figures on screen in ${name}, cold data`, samples, 600);
      rows.push({ ...row, met: row.met && samples.every(({ path }) => path.every(({ on }) => on === "data")) });
    }
    return rows;
  });
}

function figuresShownAt(chat: Chat, { subject }: Question): number | undefined {
  const versions = chat.messages({ fromBot: true }).flatMap(({ history }) => history);
  return versions.find((version) => subjectOf(version) === subject)?.at;
}

export function crowd(): Promise<Row[]> {
  return inWorld({ ...SLOW_SERVICES, env: { AKINATOR_ANSWER_TTL_S: "900" } }, async ({ start, models, yahoo }) => {
    const bot = await start("serve");
    await Promise.all(Array.from({ length: CROWD }, (_, n) => bot.ask("predict", "NVDA", `person-${n}`)));
    const fetches = yahoo.calls.map(({ route, symbol, query }) => JSON.stringify([route, symbol, query]));
    const things = new Set(fetches).size;
    return [
      speedRow(`${CROWD} people ask the same outlook at once: model calls`, models.calls.length, 1, "", "1"),
      speedRow(`${CROWD} people ask the same outlook at once: fetches`, fetches.length, things, "", `${things}`),
    ];
  });
}
