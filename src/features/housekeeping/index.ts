import type { Feature } from "../feature.js";
import type { ForgetPlan, HelpPlan, ResetPlan } from "./plan.js";

const TRAITS = { answers: "other", memory: "none", opensThread: false, reusable: false, unlimited: true } as const;

export const housekeeping: Feature<ResetPlan | ForgetPlan | HelpPlan> = {
  commands: [
    {
      kind: "reset",
      spec: { name: "reset", description: "Forget this conversation", options: [], example: "reset" },
      menu: "reset - clear this thread",
      traits: { ...TRAITS, writes: () => true },
      grammar: async () => (await import("./grammar.js")).resetGrammar,
      workflow: async () => ({ run: (await import("./replies.js")).reset }),
    },
    {
      kind: "forget",
      spec: { name: "forget", description: "Delete all that is stored about you", options: [], example: "forget" },
      menu: "forget - delete the member's data",
      traits: { ...TRAITS, writes: () => true },
      grammar: async () => (await import("./grammar.js")).forgetGrammar,
      workflow: async () => ({ run: (await import("./replies.js")).forget }),
    },
    {
      kind: "help",
      spec: {
        name: "help",
        description: "List the commands, with examples, or explain one",
        text: { name: "command", description: "A command to explain", required: false },
        options: [],
        example: "help",
      },
      menu: "help - what the bot can do",
      traits: { ...TRAITS, writes: () => false },
      grammar: async () => (await import("./grammar.js")).helpGrammar,
      workflow: async () => ({ run: (await import("./replies.js")).help }),
    },
  ],
};
