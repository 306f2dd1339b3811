import type { Accent, Block, Text } from "../../domain/blocks.js";
import type { Chart } from "../../domain/chart.js";
import type { IsoDate } from "../../domain/dates.js";
import { type Ledger, ledgerOf } from "../../domain/ledger.js";
import type { WhatIfResult } from "../../domain/results.js";
import type { MarketData } from "../../domain/vendor.js";
import { chartOf } from "./card/chart.js";
import { csvOf } from "./card/csv.js";
import { detailsOf } from "./card/details.js";
import { accentOf, leadOf } from "./card/lead.js";
import { readAsOf } from "./card/read-as.js";
import { summaryOf } from "./card/summary.js";
import type { WhatIfPlan } from "./plan.js";
import { fetchInputs } from "./study/inputs.js";
import { ledgerOfStudy } from "./study/ledger.js";
import { faultIn } from "./study/obstacles.js";
import { studyOf } from "./study/study.js";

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
      chart?: Chart;
      accent: Accent;
    };

/** Missing or unusable data gives a sheet that says why, never a rejection. */
export async function runWhatIf(plan: WhatIfPlan, market: MarketData, today: IsoDate): Promise<WhatIfSheet> {
  const fault = faultIn(plan, today);
  if (fault) return { ok: false, message: fault, ledger: ledgerOf() };

  const inputs = await fetchInputs(plan, market);
  const study = await studyOf(plan, inputs, today);
  if ("refusals" in study) {
    const message = [...new Set(study.refusals.map(({ text }) => text))].join(" ");
    return { ok: false, message, ledger: ledgerOf({ gaps: [...study.refusals, ...inputs.failures] }) };
  }
  return {
    ok: true,
    result: {
      results: study.runs.map(({ outcome }) => outcome),
      benchmark: study.benchmark?.outcome,
      held: study.held?.outcome,
    },
    ledger: ledgerOfStudy(study),
    lead: leadOf(study),
    readAs: readAsOf(study),
    ruleReading: summaryOf(study),
    details: detailsOf(study),
    csv: csvOf(study),
    chart: chartOf(study),
    accent: accentOf(study),
  };
}
