import { END, START, StateGraph } from "@langchain/langgraph";
import type { Report } from "../../domain/answer.js";
import { node, type Run, runGraph } from "../../workflow/run.js";
import {
  analyst,
  confidence,
  conversation,
  critique,
  education,
  format,
  memo,
  newsSentiment,
  panelists,
  research,
} from "./nodes.js";
import type { PredictPlan } from "./plan.js";
import { PredictState, type State } from "./state.js";

/** With no model, or no fresh price to reason from, rules give the lean. */
function afterNews({ outlook }: State, { model }: Run): "conversation" | "confidence" {
  return model && !outlook.subjects[0].isStale ? "conversation" : "confidence";
}

const graph = new StateGraph(PredictState)
  .addNode("research", node(research))
  .addNode("newsSentiment", newsSentiment)
  .addNode("conversation", node(conversation))
  .addNode("panelists", node(panelists))
  .addNode("analyst", node(analyst))
  .addNode("confidence", confidence)
  .addNode("critique", node(critique))
  .addNode("education", education)
  .addNode("memo", memo)
  .addNode("format", format)
  .addEdge(START, "research")
  .addConditionalEdges("research", ({ report }) => (report ? END : "newsSentiment"))
  .addConditionalEdges("newsSentiment", node(afterNews))
  .addConditionalEdges("conversation", ({ plan }) => (plan.panel ? "panelists" : "analyst"))
  .addEdge("panelists", "analyst")
  .addEdge("analyst", "confidence")
  .addEdge("confidence", "critique")
  .addEdge("critique", "education")
  .addEdge("education", "memo")
  .addEdge("memo", "format")
  .addEdge("format", END)
  .compile({ name: "predict" });

export function run(plan: PredictPlan, run: Run): Promise<Report> {
  return runGraph(graph, { plan }, run);
}
