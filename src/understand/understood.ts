import type { Understood } from "../domain/answer.js";
import type { Plan } from "../domain/plan.js";
import { compact, type Pending } from "./plans/draft.js";

/** The question as asked, for scripts. A question back reports what has been understood so far. */
export function understoodOf(plan: Plan): Understood {
  const asked: Plan | Pending = plan.kind === "clarify" ? (plan.pending ?? plan) : plan;
  const { symbols } = plan;
  if (asked.kind === "predict") return compact({ symbols, ...asked.savings, end: asked.until });
  if (asked.kind !== "whatif") return { symbols };
  const { amount, currency, shares, every, start, end, weights } = asked;
  return compact({ symbols, amount, currency, shares, every, start, end, weights });
}
