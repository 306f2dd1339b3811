import type { About } from "../../domain/plan.js";

/** A definition, or a general question about investing. */
export interface ExplainPlan extends About {
  kind: "explain";
  question: string;
  /** Names of the glossary entries that answer it; none when it needs a lesson. */
  terms: string[];
}

declare module "../../domain/plan.js" {
  interface Plans {
    explain: ExplainPlan;
  }
}
