import { parseCommandLine } from "../../src/index.js";

/** Reads a message, given without the bot's mention. A mention and nothing else asks for help. */
export function readTypedMessage(text: string): ReturnType<typeof parseCommandLine> {
  const line = parseCommandLine(text.replace(/^[\s,:]+/, ""));
  return line.text ? line : { ...line, command: "help", options: {} };
}
