import { type Feature, READ_ONLY } from "../feature.js";
import type { ExplainPlan } from "./plan.js";

export const glossary: Feature<ExplainPlan> = {
  commands: [
    {
      kind: "explain",
      spec: {
        name: "explain",
        description: "A plain definition, with an example",
        text: { name: "term", description: "The term", required: true },
        options: [],
        example: "explain max drawdown",
        tool: "explain",
      },
      menu: "explain beta | explain why bonds fall when rates rise - a term, or a general lesson that needs no data",
      traits: { ...READ_ONLY, answers: "explain", memory: "turn", reusable: "same-history" },
      grammar: () => import("./grammar.js"),
      workflow: () => import("./explain.js"),
    },
  ],
};
