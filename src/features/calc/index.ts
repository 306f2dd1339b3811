import { type Feature, READ_ONLY } from "../feature.js";
import type { CalcPlan } from "./plan.js";

export const calc: Feature<CalcPlan> = {
  commands: [
    {
      kind: "calc",
      spec: {
        name: "calc",
        description: "Compound growth, savings goals and present value, at a rate that you state",
        text: { name: "sum", description: "How much, at what rate, and for how long", required: true },
        options: [],
        example: "calc 1000 at 7% for 10 years compounded monthly",
        tool: "calc",
      },
      menu: "calc 100 plus 50 a month at 7% for 9 years - growth at a stated rate; goals, present value",
      traits: { ...READ_ONLY, answers: "calc" },
      grammar: () => import("./grammar.js"),
      workflow: () => import("./report.js"),
    },
  ],
};
