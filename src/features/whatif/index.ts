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
      menu: "whatif 200 EUR a month in 60% SPY 40% GLD from 2019-01-02 to 2023-06-30 | whatif $500 in AAPL since 2015 with a 20% stop - a past investment; also: withdrawing 4% a year, selling half in 2021, 1% fee, 20% tax, to have $1m, each 10% dip, only above the 200-day average, 50/200 crossover, RSI 30/70",
      traits: { ...READ_ONLY, answers: "whatif", reusable: true },
      grammar: () => import("./grammar.js"),
      workflow: () => import("./graph.js"),
    },
  ],
};
