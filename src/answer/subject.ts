import type { Report } from "../domain/answer.js";
import type { IsoDate } from "../domain/dates.js";

/** What a new question about an answer carries over from it. */
export function subjectOf({ plan, ledger }: Report): { symbols: string[]; asOf?: IsoDate } {
  const symbols = plan.symbols.length > 0 ? plan.symbols : ledger.instruments.slice(0, 1).map(({ symbol }) => symbol);
  return "asOf" in plan && plan.asOf ? { symbols, asOf: plan.asOf } : { symbols };
}
