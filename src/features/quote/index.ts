import { SYMBOL_TEXT } from "../../domain/command.js";
import { type Feature, READ_ONLY } from "../feature.js";
import type { QuotePlan } from "./plan.js";

export const quote: Feature<QuotePlan> = {
  commands: [
    {
      kind: "quote",
      spec: {
        name: "quote",
        description: "The price, key figures and a chart",
        text: SYMBOL_TEXT,
        options: [],
        example: "quote bitcoin",
        tool: "quote",
      },
      menu: "quote AAPL KO | quote AAPL chart last 5 years - the price now, or its chart",
      traits: { ...READ_ONLY, answers: "quote" },
      grammar: () => import("./grammar.js"),
      workflow: () => import("./card.js"),
    },
  ],
};
