import type { Vitals } from "../rig/probe.js";
import { figure, type Row } from "../rig/report.js";
import { median, repeat } from "../rig/timing.js";
import { askMany } from "../rig/traffic.js";
import { inWorld } from "../rig/world.js";

const MAX_GROWTH = 0.2;
/** The stand-ins keep every chart that they are sent, so most questions go over HTTP. */
const CHAT_EVERY = 7;
/** Memory rises and falls with garbage collection, so a figure is the median of several on the way to its count. */
const READINGS = 5;

/** One process that is never killed, after `questions` and after ten times as many. */
export function soak(questions: number, redis: boolean): Promise<Row[]> {
  return inWorld({ modelMs: 0, chat: true, redis }, async (world) => {
    const bot = await world.start("serve");
    const step = Math.ceil(questions / 20);
    let asked = 0;
    async function memoryAfter(count: number): Promise<Pick<Vitals, "residentMb" | "heapMb">> {
      const readings = await repeat(READINGS, async (n) => {
        const to = count - step * (READINGS - 1 - n);
        await askMany(world, bot, asked, to, CHAT_EVERY);
        asked = to;
        return (await bot.vitals()).residentMb;
      });
      return { residentMb: median(readings), heapMb: (await bot.vitals("collect")).heapMb };
    }

    const [early, late] = [await memoryAfter(questions), await memoryAfter(10 * questions)];
    const row = (what: string, memory: keyof typeof early): Row => {
      const growth = late[memory] / early[memory] - 1;
      const cells = {
        Soak: `${what}, ${redis ? "with" : "without"} Redis`,
        [`After ${figure(questions)}`]: figure(early[memory], "MB"),
        [`After ${figure(10 * questions)}`]: figure(late[memory], "MB"),
        Growth: `${figure(100 * growth)}%`,
        Target: `${100 * MAX_GROWTH}%`,
      };
      return { cells, met: growth <= MAX_GROWTH };
    };
    return [row("Resident memory", "residentMb"), row("Live heap", "heapMb")];
  });
}
