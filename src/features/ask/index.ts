import { PANEL_OPTION } from "../../domain/command.js";
import type { AskPlan, Plans, Replies } from "../../domain/plan.js";
import { type Feature, READ_ONLY } from "../feature.js";

const grammars = () => import("./grammar.js");
const replies = () => import("./replies.js");
const TURN = { ...READ_ONLY, memory: "turn" } as const;
const ASIDE = { ...READ_ONLY, answers: "other", memory: "none", opensThread: false } as const;

/** Free text that is no one command: the planner, and the replies that are not answers. */
export const ask: Feature<AskPlan | Plans[keyof Replies]> = {
  commands: [
    {
      kind: "ask",
      spec: {
        name: "ask",
        description: "Ask anything about investing, in your own words",
        text: { name: "question", description: "Your question", required: true },
        options: [PANEL_OPTION],
        example: "ask what if I had invested $10,000 in Tesla 3 years ago?",
        tool: "ask",
      },
      traits: { ...TURN, answers: "other" },
      workflow: () => import("./graph.js"),
    },
    {
      kind: "followup",
      role: "last resort",
      traits: { ...TURN, answers: "followup" },
      grammar: async () => (await grammars()).followUpGrammar,
      workflow: () => import("./discuss.js"),
    },
    {
      kind: "attachment",
      traits: ASIDE,
      grammar: async () => (await grammars()).attachmentGrammar,
      workflow: () => import("./attachment.js"),
    },
    {
      kind: "declined",
      traits: { ...TURN, answers: "declined" },
      grammar: async () => (await grammars()).declinedGrammar,
      workflow: async () => ({ run: (await replies()).decline }),
    },
    {
      kind: "clarify",
      traits: { ...TURN, answers: "clarify" },
      workflow: async () => ({ run: (await replies()).askBack }),
    },
    {
      kind: "confirm",
      traits: { ...ASIDE, answers: "clarify" },
      workflow: async () => ({ run: (await replies()).confirm }),
    },
    {
      kind: "chatter",
      role: "chatter",
      traits: ASIDE,
      grammar: async () => (await grammars()).chatterGrammar,
      workflow: async () => ({ run: (await replies()).chatter }),
    },
  ],
};
