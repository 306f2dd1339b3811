import type { Block } from "../domain/blocks.js";
import { COMMANDS } from "./commands.js";

export function helpCard(): Block[] {
  return [
    { type: "headline", text: "Akinator: investment research, with every figure traced to data" },
    { type: "list", items: COMMANDS.map(({ example, description }) => [{ code: example }, ` – ${description}`]) },
    {
      type: "text",
      text: [
        "Then carry on in the same conversation: ",
        { code: "what about nvidia" },
        ", ",
        { code: "make it 5k" },
        " or ",
        { code: "bull vs bear" },
        ".",
      ],
    },
    {
      type: "note",
      text: "Options: panel (ask, predict), as-of (predict, debate), focus (swot), rounds (debate), and in chat, private. For learning and research, not advice.",
    },
  ];
}

export const OFF_TOPIC =
  "I answer questions about investing. Try “what if I had put $1,000 in Apple 5 years ago?”, “should I buy Nvidia?” or “help”.";
