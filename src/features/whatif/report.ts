import { gapList } from "../../answer/evidence.js";
import { checkToDisclose, footer } from "../../answer/footer.js";
import { writeMemo } from "../../answer/memo.js";
import { defineTerms, termsUsedIn } from "../../answer/terms.js";
import type { Report } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import type { Ledger } from "../../domain/ledger.js";
import type { Plan } from "../../domain/plan.js";
import { proseOf } from "../../workflow/prose.js";
import type { State } from "./graph.js";
import type { WhatIfSheet } from "./sheet.js";

export type Sheet = Extract<WhatIfSheet, { ok: true }>;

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
