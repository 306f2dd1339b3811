import { subjectOf } from "../../answer/subject.js";
import { AS_OF_OPTION, SYMBOL_TEXT } from "../../domain/command.js";
import { MINUTE_MS } from "../../domain/dates.js";
import { WRITE_LESSONS } from "../../record/lessons.js";
import { type Feature, READ_ONLY } from "../feature.js";
import { type DebatePlan, MOST_ROUNDS } from "./plan.js";

export const debate: Feature<DebatePlan> = {
  commands: [
    {
      kind: "debate",
      spec: {
        name: "debate",
        description: "Twelve roles argue bull against bear, and give a verdict",
        text: SYMBOL_TEXT,
        options: [
          AS_OF_OPTION,
          {
            key: "rounds",
            flag: "rounds",
            type: "integer",
            min: 1,
            max: MOST_ROUNDS,
            description: `Rounds of rebuttal, 1 to ${MOST_ROUNDS}`,
          },
        ],
        example: "debate AAPL",
        tool: "debate",
      },
      menu: "debate AAPL - a new bull-versus-bear debate",
      traits: { ...READ_ONLY, answers: "debate", reusable: true },
      grammar: () => import("./grammar.js"),
      workflow: () => import("./graph.js"),
    },
  ],
  actions: {
    debate: {
      label: "Bull vs bear",
      planFor(report) {
        const subject = subjectOf(report);
        return { kind: "debate", ...subject, symbols: subject.symbols.slice(0, 1), notes: [], rounds: 1 };
      },
    },
  },
  chores: [
    {
      name: WRITE_LESSONS,
      everyMs: () => 5 * MINUTE_MS,
      run: async (services) => (await import("./lessons.js")).writeLessons(services),
    },
  ],
};
