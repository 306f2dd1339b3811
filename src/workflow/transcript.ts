import { clip } from "../domain/format.js";
import type { Turn } from "../domain/plan.js";

const LONGEST_PART = 300;

/** A conversation's turns for a prompt, oldest first. */
export function transcriptOf(turns: readonly Turn[], longest = LONGEST_PART): string {
  return turns
    .flatMap(({ question, command, reply }) => [
      `Member: ${clip(question, longest)}`,
      command && command !== question && `Ran: ${clip(command, LONGEST_PART)}`,
      reply && `Bot: ${clip(reply.replace(/\s+/g, " "), longest)}`,
    ])
    .filter(Boolean)
    .join("\n");
}
