import { gapList } from "../../answer/evidence.js";
import { checkToDisclose, footer } from "../../answer/footer.js";
import { writeMemo } from "../../answer/memo.js";
import { defineTerms, termsUsedIn } from "../../answer/terms.js";
import type { Report } from "../../domain/answer.js";
import type { Block, CheckedText } from "../../domain/blocks.js";
import type { Ledger } from "../../domain/ledger.js";
import type { Plan } from "../../domain/plan.js";
import { CITING_RULES, factSheet } from "../../verify/index.js";
import { writeParagraph } from "../../workflow/paragraph.js";
import { type CheckedReply, proseOf } from "../../workflow/prose.js";
import type { Reasoner } from "../../workflow/run.js";
import type { State } from "./graph.js";
import type { WhatIfPlan } from "./plan.js";
import type { WhatIfSheet } from "./sheet.js";

export type Sheet = Extract<WhatIfSheet, { ok: true }>;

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

export function readWhatIf(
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

/** What is on screen before the model is asked. */
export function earlyWhatIfReport(plan: Plan, sheet: Sheet, ledger: Ledger = sheet.ledger): Report {
  const { lead, readAs, chart, accent, details, csv, result } = sheet;
  return {
    plan,
    card: [...lead, ...footer(ledger, readAs)],
    accent,
    chart,
    actions: ["details", "csv"],
    details: [...details, ...gapList(ledger)],
    csv,
    ledger,
    results: { whatIf: result },
  };
}

export function whatIfReport({ plan, sheet, ledger, comment, verification, models }: State): Report {
  const ruleBased: Block = { type: "text", title: "Rule-based reading", text: sheet.ruleReading };
  const body = [...sheet.lead, ...(comment ? proseOf(undefined, [comment]) : [ruleBased])];
  const terms = defineTerms(termsUsedIn(body));
  const offersLuck = plan.rule !== undefined && !plan.asksLuck;
  const memoBody: Block[] = [...body, { type: "note", text: sheet.readAs }, ...sheet.details, ...terms];
  return {
    ...earlyWhatIfReport(plan, sheet, ledger),
    card: [...body, ...footer(ledger, sheet.readAs, checkToDisclose(verification, comment !== undefined))],
    actions: [
      "details",
      "terms",
      "memo",
      "csv",
      "predict",
      ...(plan.symbols.length === 1 ? (["debate"] as const) : []),
    ],
    offers: offersLuck ? [{ label: "Was it luck?", runs: { ...plan, asksLuck: true }, who: "anyone" }] : undefined,
    terms,
    memo: writeMemo({ title: `What-if: ${plan.symbols.join(", ")}`, models, body: memoBody, ledger }),
    verification,
  };
}
