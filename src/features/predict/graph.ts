import { END, START, StateGraph } from "@langchain/langgraph";
import type { Report } from "../../domain/answer.js";
import { node, type Run, runGraph } from "../../workflow/run.js";
import { analystHub, confidence, critique, education, format, memo, newsSentiment } from "./nodes.js";
import type { PredictPlan } from "./plan.js";
import { PredictState } from "./state.js";

const graph = new StateGraph(PredictState)
  .addNode("analystHub", node(analystHub))
  .addNode("newsSentiment", newsSentiment)
  .addNode("confidence", confidence)
  .addNode("critique", node(critique))
  .addNode("education", education)
  .addNode("memo", memo)
  .addNode("format", format)
  .addEdge(START, "analystHub")
  .addConditionalEdges("analystHub", ({ report }) => (report ? END : "newsSentiment"))
  .addEdge("newsSentiment", "confidence")
  .addEdge("confidence", "critique")
  .addEdge("critique", "education")
  .addEdge("education", "memo")
  .addEdge("memo", "format")
  .addEdge("format", END)
  .compile({ name: "predict" });

export function run(plan: PredictPlan, run: Run): Promise<Report> {
  return runGraph(graph, { plan }, run);
}
