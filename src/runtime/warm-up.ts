import type { IsoDate } from "../domain/dates.js";
import { ledgerOf } from "../domain/ledger.js";
import { scoreHeadline } from "../finance/tone/index.js";
import { isForBot } from "../understand/index.js";
import { checkProse } from "../verify/index.js";
import { loadGraphs } from "./dispatch.js";

const SAMPLE = "what if I had put $1,000 in Apple 3 years ago?";

/** Loads the graphs and builds every lazy table. That takes a second, which the first person to ask should not pay. */
export async function warmUp(today: IsoDate, { charts }: { charts: boolean }): Promise<void> {
  await loadGraphs();
  isForBot(SAMPLE, {}, today);
  checkProse(SAMPLE, ledgerOf());
  scoreHeadline(SAMPLE);
  if (charts) await (await import("../answer/chart/index.js")).warmChartRenderer();
}
