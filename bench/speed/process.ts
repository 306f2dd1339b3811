import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { mixedQuestion, questionOf, slashCommand } from "../rig/questions.js";
import { figure, type Row } from "../rig/report.js";
import { median, repeat, timed } from "../rig/timing.js";
import { askMany } from "../rig/traffic.js";
import { EXECUTABLE, inWorld } from "../rig/world.js";
import { SLOW_SERVICES } from "./answers.js";
import { speedRow } from "./row.js";

const BURST = 20;

/** The worst of three bursts. The burst before them is left out, since it compiles code and fetches every symbol. */
export function longestBlock(): Promise<Row[]> {
  return inWorld({ ...SLOW_SERVICES, chat: true }, async ({ start, discord, slack }) => {
    const bot = await start("serve");
    const [first = 0, ...later] = await repeat(4, async (round) => {
      await bot.vitals("watch");
      const burst = Array.from({ length: BURST }, (_, n) => slashCommand(mixedQuestion(round * BURST + n)));
      await Promise.all(burst.map((line, n) => (n % 2 === 0 ? discord : slack).slash(line)));
      await bot.idle();
      return (await bot.vitals()).longestBlockMs;
    });
    const work = `Longest block of the event loop, ${BURST} questions at once with charts`;
    const row = speedRow(work, Math.max(...later), 100, "ms");
    return [
      row,
      { cells: { ...row.cells, Work: "The same, just after start-up", Measured: figure(first, "ms"), Target: "" } },
    ];
  });
}

/** Data is cached and there is no model, so all of this time is ours. */
export function startUp(): Promise<Row[]> {
  return inWorld({ dataMs: SLOW_SERVICES.dataMs }, async ({ env, folder }) => {
    const node = (...args: string[]): Promise<number> =>
      timed(() => promisify(execFile)(process.execPath, args, { env, cwd: folder, timeout: 60_000 }));
    const rounds = await repeat(10, async (n) => ({
      bare: await node("-e", ""),
      help: await node(EXECUTABLE, "--help"),
      whatIf: await node(EXECUTABLE, "whatif", questionOf("whatif", n, "AAPL").text),
    }));
    const typical = (name: "bare" | "help" | "whatIf"): number => median(rounds.slice(1).map((round) => round[name]));
    const floor = `bare Node, ${figure(typical("bare"), "ms")}`;
    return [
      speedRow("`akinator --help`", typical("help") / typical("bare"), 3, "×", floor),
      speedRow("A one-shot what-if, cached data", typical("whatIf") / typical("bare"), 15, "×", floor),
    ];
  });
}

export function memory(): Promise<Row[]> {
  return inWorld({ modelMs: 0, chat: true }, async (world) => {
    const bot = await world.start("serve");
    const floor = `${figure((await bot.vitals()).residentMb, "MB")} at start-up`;
    await askMany(world, bot, 0, 200, 1);
    const work = "Memory with both platforms connected, after 200 answers in chat";
    return [speedRow(work, (await bot.vitals()).residentMb, 300, "MB", floor)];
  });
}
