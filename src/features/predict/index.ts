import { subjectOf } from "../../answer/subject.js";
import { AS_OF_OPTION, PANEL_OPTION, SYMBOL_TEXT } from "../../domain/command.js";
import { type Feature, READ_ONLY } from "../feature.js";
import type { PredictPlan } from "./plan.js";

export const predict: Feature<PredictPlan> = {
  commands: [
    {
      kind: "predict",
      spec: {
        name: "predict",
        description: "The outlook: a lean, its reasons and a range of outcomes",
        text: { ...SYMBOL_TEXT, description: "A ticker, a name or a question" },
        options: [PANEL_OPTION, AS_OF_OPTION],
        example: "predict NVDA",
        tool: "predict",
      },
      menu: "predict NVDA | predict KO PEP in 6 months | predict AAPL if tariffs rise - only for a forecast, or whether to buy or sell",
      traits: { ...READ_ONLY, answers: "predict", reusable: "same-history" },
      grammar: () => import("./grammar.js"),
      workflow: () => import("./graph.js"),
    },
  ],
  actions: {
    predict: {
      label: "Outlook",
      planFor: (report) => ({ kind: "predict", ...subjectOf(report), notes: [], panel: false }),
    },
  },
};
