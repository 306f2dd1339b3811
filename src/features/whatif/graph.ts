import { Annotation, END, START, StateGraph } from "@langchain/langgraph";
import { failedReport } from "../../answer/plain-reports.js";
import type { Report } from "../../domain/answer.js";
import type { CheckedText } from "../../domain/blocks.js";
import { node, type Run, runGraph } from "../../workflow/run.js";
import { sharedState } from "../../workflow/state.js";
import type { WhatIfPlan } from "./plan.js";
import { earlyWhatIfReport, type Sheet, whatIfReport } from "./report.js";
import { runWhatIf } from "./sheet.js";

const WhatIfState = Annotation.Root({
  ...sharedState,
  plan: Annotation<WhatIfPlan>,
  sheet: Annotation<Sheet>,
  comment: Annotation<CheckedText | undefined>,
});

export type State = typeof WhatIfState.State;
type Update = typeof WhatIfState.Update;

async function engine({ plan }: State, run: Run): Promise<Update> {
  run.emit({ type: "step", label: "Working out the sum" });
  const sheet = await run.step("sheet", () => runWhatIf(plan, run.market, run.today));
  if (sheet.ok) return { sheet, ledger: sheet.ledger };
  return { report: failedReport(plan, { text: sheet.message, failed: false }, sheet.ledger) };
}

async function analyst({ plan, sheet }: State, { model, emit }: Run): Promise<Update> {
  if (!model) return {};
  emit({ type: "figures", report: earlyWhatIfReport(plan, sheet) });
  emit({ type: "step", label: "The analyst is reading the figures" });
  // With no model, a one-shot answer is spared loading the claim check.
  const { commentOn } = await import("./comment.js");
  const { said: comment, ...statement } = await commentOn(model, sheet, plan);
  return { comment, ...statement };
}

const graph = new StateGraph(WhatIfState)
  .addNode("engine", node(engine))
  .addNode("analyst", node(analyst))
  .addNode("format", (state) => ({ report: whatIfReport(state) }))
  .addEdge(START, "engine")
  .addConditionalEdges("engine", ({ report }) => (report ? END : "analyst"))
  .addEdge("analyst", "format")
  .addEdge("format", END)
  .compile({ name: "whatif" });

export function run(plan: WhatIfPlan, run: Run): Promise<Report> {
  return runGraph(graph, { plan }, run);
}
