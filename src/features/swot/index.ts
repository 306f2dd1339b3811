import { subjectOf } from "../../answer/subject.js";
import { SYMBOL_TEXT } from "../../domain/command.js";
import { type Feature, READ_ONLY } from "../feature.js";
import type { SwotPlan } from "./plan.js";

export const swot: Feature<SwotPlan> = {
  commands: [
    {
      kind: "swot",
      spec: {
        name: "swot",
        description: "A company's strengths, weaknesses, opportunities and threats",
        text: { ...SYMBOL_TEXT, name: "company" },
        options: [
          {
            key: "focus",
            flag: "focus",
            type: "text",
            description: "Cost leadership, differentiation, niche, competitive position, or your own words",
          },
        ],
        example: "swot Microsoft",
        tool: "swot",
      },
      menu: "swot MSFT | swot MSFT focus on cloud - strengths and weaknesses",
      traits: { ...READ_ONLY, answers: "swot", reusable: true },
      grammar: () => import("./grammar.js"),
      workflow: () => import("./graph.js"),
    },
  ],
  actions: {
    swot: {
      label: "SWOT",
      planFor: (report) => ({ kind: "swot", symbols: subjectOf(report).symbols.slice(0, 1), notes: [] }),
    },
  },
};
