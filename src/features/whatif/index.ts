import { type Feature, READ_ONLY } from "../feature.js";
import type { WhatIfPlan } from "./plan.js";

export const whatif: Feature<WhatIfPlan> = {
  commands: [
    {
      kind: "whatif",
      spec: {
        name: "whatif",
        description: "What a past investment would be worth",
        text: { name: "scenario", description: "How much, in what, and when", required: true },
        options: [],
        example: "whatif $200 a month in 60/40 SPY and GLD since 2015",
        tool: "whatif",
      },
      menu: "whatif $500 in AAPL MSFT from 2019-01-02 to 2023-06-30 | whatif 200 EUR a month in 60% SPY 40% GLD since 2015 - a past investment",
      traits: { ...READ_ONLY, answers: "whatif", reusable: true },
      grammar: () => import("./grammar.js"),
      workflow: () => import("./graph.js"),
    },
  ],
};
