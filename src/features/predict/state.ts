import { Annotation } from "@langchain/langgraph";
import type { Sentiment, Warning } from "../../domain/results.js";
import type { Term } from "../../reference/glossary/index.js";
import { appendOnly, sharedState } from "../../workflow/state.js";
import type { Opinion } from "./analyst.js";
import type { ConfidencePart } from "./confidence.js";
import type { Outlook } from "./outlook.js";
import type { PanelView } from "./panel.js";
import type { PredictPlan } from "./plan.js";

export const PredictState = Annotation.Root({
  ...sharedState,
  plan: Annotation<PredictPlan>,

  outlook: Annotation<Outlook>,
  /** The conversation so far. It is set only on the way to the analyst. */
  transcript: Annotation<string | undefined>,
  /** The model's. Without one, rules give the lean. */
  opinion: Annotation<Opinion | undefined>,
  panel: Annotation<PanelView[] | undefined>,
  sentiment: Annotation<Sentiment>,
  confidenceParts: appendOnly<ConfidencePart>(),
  warnings: appendOnly<Warning>(),

  terms: appendOnly<Term>(),
  memoText: Annotation<string | undefined>,
});

export type State = typeof PredictState.State;
export type Update = typeof PredictState.Update;
