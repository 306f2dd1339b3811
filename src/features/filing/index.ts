import { AS_OF_OPTION } from "../../domain/command.js";
import { type Feature, READ_ONLY } from "../feature.js";
import type { FilingPlan } from "./plan.js";

export const filing: Feature<FilingPlan> = {
  commands: [
    {
      kind: "filing",
      spec: {
        name: "filing",
        description: "What a company's SEC filings say about a topic, or a list of them",
        text: { name: "query", description: "A company, and a topic such as: risks China", required: true },
        options: [AS_OF_OPTION],
        example: "filing AAPL risks China",
        tool: "filing",
      },
      menu: "filing AAPL risks China | filing AAPL - quotes its 10-K and 10-Q; lists filings",
      traits: { ...READ_ONLY, answers: "filing" },
      grammar: () => import("./grammar.js"),
      workflow: () => import("./report.js"),
    },
  ],
};
