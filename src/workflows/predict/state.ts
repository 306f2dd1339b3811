import { Annotation } from "@langchain/langgraph";
import type { CheckedText } from "../../domain/blocks.js";
import type { PredictPlan, WhatIfPlan } from "../../domain/plan.js";
import type { Sentiment, Warning } from "../../domain/results.js";
import type { Term } from "../../reference/glossary/index.js";
import { appendOnly, sharedState } from "../state.js";
import type { Opinion } from "./analyst.js";
import type { ConfidencePart } from "./confidence.js";
import type { Outlook } from "./outlook.js";
import type { PanelView } from "./panel.js";
import type { WhatIfSheet } from "./what-if/index.js";

export const PredictState = Annotation.Root({
  ...sharedState,
  plan: Annotation<WhatIfPlan | PredictPlan>,

  sheet: Annotation<Extract<WhatIfSheet, { ok: true }> | undefined>,
  reading: Annotation<CheckedText | undefined>,

  outlook: Annotation<Outlook | undefined>,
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
