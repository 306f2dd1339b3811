import type { Accent, Block, Text } from "../../domain/blocks.js";
import type { Chart } from "../../domain/chart.js";
import type { IsoDate } from "../../domain/dates.js";
import { type Ledger, ledgerOf } from "../../domain/ledger.js";
import type { WhatIfPlan } from "../../domain/plan.js";
import type { WhatIfResult } from "../../domain/results.js";
import type { MarketData } from "../../domain/vendor.js";
import { fetchInputs } from "../../research/what-if/inputs.js";
import { ledgerOfStudy } from "../../research/what-if/ledger.js";
import { faultIn } from "../../research/what-if/obstacles.js";
import { studyOf } from "../../research/what-if/study.js";
import { chartOf } from "./chart.js";
import { csvOf } from "./csv.js";
import { detailsOf } from "./details.js";
import { accentOf, leadOf } from "./lead.js";
import { readAsOf } from "./read-as.js";
import { ruleReadingOf } from "./summary.js";

/** All that code can say about a what-if, as plain JSON. */
export type WhatIfSheet =
  | { ok: false; message: string; ledger: Ledger }
  | {
      ok: true;
      result: WhatIfResult;
      ledger: Ledger;
      /** The top of the card: headline, figures and warnings. */
      lead: Block[];
      readAs: Text;
      /** Stands in for the model's reading. */
      ruleReading: string;
      details: Block[];
      csv: string;
      chart: Chart;
      accent: Accent;
    };

/** Missing or unusable data gives a sheet that says why, never a rejection. */
export async function runWhatIf(plan: WhatIfPlan, market: MarketData, today: IsoDate): Promise<WhatIfSheet> {
  const fault = faultIn(plan, today);
  if (fault) return { ok: false, message: fault, ledger: ledgerOf() };

  const inputs = await fetchInputs(plan, market);
  const study = studyOf(plan, inputs, today);
  if ("refusals" in study) {
    const message = [...new Set(study.refusals.map(({ text }) => text))].join(" ");
    return { ok: false, message, ledger: ledgerOf({ gaps: [...study.refusals, ...inputs.failures] }) };
  }
  return {
    ok: true,
    result: { results: study.runs.map(({ outcome }) => outcome), benchmark: study.benchmark?.outcome },
    ledger: ledgerOfStudy(study),
    lead: leadOf(study),
    readAs: readAsOf(study),
    ruleReading: ruleReadingOf(study),
    details: detailsOf(study),
    csv: csvOf(study),
    chart: chartOf(study),
    accent: accentOf(study),
  };
}
