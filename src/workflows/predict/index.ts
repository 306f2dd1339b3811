import { END, START, StateGraph } from "@langchain/langgraph";
import type { Report } from "../../domain/answer.js";
import type { PredictPlan, WhatIfPlan } from "../../domain/plan.js";
import { node, type Run, runGraph } from "../run.js";
import {
  analystHub,
  confidence,
  critique,
  education,
  format,
  memo,
  newsSentiment,
  router,
  whatIfEngine,
} from "./nodes.js";
import { PredictState } from "./state.js";

// A what-if is about the past, so it skips the three nodes that weigh today's evidence.
const graph = new StateGraph(PredictState)
  .addNode("router", node(router))
  .addNode("whatIfEngine", node(whatIfEngine))
  .addNode("analystHub", node(analystHub))
  .addNode("newsSentiment", newsSentiment)
  .addNode("confidence", confidence)
  .addNode("critique", node(critique))
  .addNode("education", education)
  .addNode("memo", memo)
  .addNode("format", format)
  .addEdge(START, "router")
  .addConditionalEdges("router", ({ plan }) => (plan.kind === "whatif" ? "whatIfEngine" : "analystHub"))
  .addConditionalEdges("whatIfEngine", ({ report }) => (report ? END : "analystHub"))
  .addConditionalEdges("analystHub", ({ report, sheet }) => (report ? END : sheet ? "education" : "newsSentiment"))
  .addEdge("newsSentiment", "confidence")
  .addEdge("confidence", "critique")
  .addEdge("critique", "education")
  .addEdge("education", "memo")
  .addEdge("memo", "format")
  .addEdge("format", END)
  .compile({ name: "predict" });

export function predict(plan: WhatIfPlan | PredictPlan, run: Run): Promise<Report> {
  return runGraph(graph, { plan }, run);
}
