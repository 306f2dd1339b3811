import type { CheckedText } from "../../domain/blocks.js";
import { CITING_RULES, factSheet } from "../../verify/index.js";
import { writeParagraph } from "../../workflow/paragraph.js";
import type { CheckedReply } from "../../workflow/prose.js";
import type { Reasoner } from "../../workflow/run.js";
import type { WhatIfPlan } from "./plan.js";
import type { Sheet } from "./report.js";

/** With more instruments than this, only the main figures fit the prompt's budget. */
const MAX_FULL_SHEET = 3;
const MAIN_METRICS = new Set(["finalValue", "totalReturn", "maxDrawdown"]);
/** A model compares these across a split, and both figures would trace. */
const AS_TRADED = new Set(["buyPrice", "price", "shares"]);

const READER = [
  "You explain a past investment to a non-expert, who can already see its figures.",
  "In two or three sentences, say how it did beside the benchmark or buy and hold, how rough the ride was, and one lesson.",
  "Do not guess at causes, predict or advise.",
  CITING_RULES,
];

export function commentOn(
  model: Reasoner,
  { result, ledger, lead }: Sheet,
  { asksPace }: WhatIfPlan,
): Promise<CheckedReply<CheckedText>> {
  const sheet = factSheet(ledger, {
    facts: ({ metric }) =>
      result.results.length <= MAX_FULL_SHEET ? !AS_TRADED.has(metric) : MAIN_METRICS.has(metric),
  });
  const held = result.results.map(
    ({ symbols, buyDate, endDate }) => `${symbols.join("+")} was held from ${buyDate} to ${endDate}.`,
  );
  const benchmark = result.benchmark && `The benchmark is ${result.benchmark.symbols.join("+")}.`;
  const [headline] = lead;
  const hasRules = result.held !== undefined || result.results.some(({ withdrawn }) => withdrawn !== undefined);
  const scenario =
    (hasRules || asksPace) && headline?.type === "headline" ? `The card says: ${headline.text}.` : undefined;
  return writeParagraph(model, {
    step: "comment",
    system: READER,
    user: [sheet, scenario ?? held.join(" "), benchmark],
    ledger,
    maxLength: 700,
  });
}
