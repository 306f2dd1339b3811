import { SYMBOL_TEXT } from "../../domain/command.js";
import { type Feature, READ_ONLY } from "../feature.js";
import type { NewsPlan } from "./plan.js";

export const news: Feature<NewsPlan> = {
  commands: [
    {
      kind: "news",
      spec: {
        name: "news",
        description: "The day's move and the headlines, for a stock or the whole market",
        text: { ...SYMBOL_TEXT, description: "A ticker or a name; leave it out for the market", required: false },
        options: [],
        example: "news Nvidia",
        tool: "news_digest",
      },
      menu: "news NVDA | news this week | news gainers - headlines, why it moved, the market",
      traits: { ...READ_ONLY, answers: "news" },
      grammar: () => import("./grammar.js"),
      workflow: () => import("./report.js"),
    },
  ],
};
