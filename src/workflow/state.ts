import { Annotation } from "@langchain/langgraph";
import type { Report, Verification } from "../domain/answer.js";
import { type Ledger, ledgerOf } from "../domain/ledger.js";
import { addChecks } from "./prose.js";

export function appendOnly<T>() {
  return Annotation<T[]>({ reducer: (all, more) => all.concat(more), default: () => [] });
}

export function counter() {
  return Annotation<number>({ reducer: (count, more) => count + more, default: () => 0 });
}

/** The channels that every graph has. */
export const sharedState = {
  ledger: Annotation<Ledger, Partial<Ledger>>({ reducer: (all, more) => ledgerOf(all, more), default: ledgerOf }),
  verification: Annotation<Verification>({
    reducer: (all, more) => addChecks([all, more]),
    default: () => addChecks([]),
  }),
  /** The models whose words are in the answer. */
  models: appendOnly<string>(),
  /** Set by the last node, or by an earlier one that cannot go on. */
  report: Annotation<Report>,
};
