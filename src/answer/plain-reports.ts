import type { Report } from "../domain/answer.js";
import type { Block } from "../domain/blocks.js";
import { type Gap, type Ledger, ledgerOf } from "../domain/ledger.js";
import type { Plan } from "../domain/plan.js";

/** A reply with no data behind it. */
export function plainReport(plan: Plan, card: string | Block[]): Report {
  return {
    plan,
    card: typeof card === "string" ? [{ type: "text", text: card }] : card,
    actions: [],
    ledger: ledgerOf(),
  };
}

/** Nothing useful can be said, and this is why. */
export function failedReport(plan: Plan, cause: Gap, ledger: Ledger = ledgerOf()): Report {
  const card: Block[] = [{ type: "warning", text: cause.text }];
  return { plan, failed: true, accent: "bad", card, actions: [], ledger: ledgerOf(ledger, { gaps: [cause] }) };
}
