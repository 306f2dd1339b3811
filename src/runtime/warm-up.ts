import { ledgerOf } from "../domain/ledger.js";
import { scoreHeadline } from "../finance/tone/index.js";
import { Reader } from "../understand/reader.js";
import { checkProse } from "../verify/index.js";
import type { Core } from "./core.js";

const SAMPLE = "1,000 in Apple 3 years ago";

/** Loads the features and builds every lazy table. That takes a second, which the first person to ask should not pay. */
export async function warmUp({ commands, market, clock }: Core, { charts }: { charts: boolean }): Promise<void> {
  await commands.load();
  const grammars = await commands.grammars();
  new Reader({ grammars, lists: [], market, today: clock.today(), hasModel: false }).isForBot(SAMPLE, {});
  checkProse(SAMPLE, ledgerOf());
  scoreHeadline(SAMPLE);
  if (charts) await (await import("../answer/chart/index.js")).warmChartRenderer();
}
