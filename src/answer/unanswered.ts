import type { Block } from "../domain/blocks.js";
import { formatList } from "../domain/format.js";

/** Names, just under a card's first line, the asker's words that it does not honour. */
export function namingUnanswered(card: Block[], unanswered: readonly string[]): Block[] {
  if (unanswered.length === 0) return card;
  const text = `Left out: ${formatList(unanswered.map((words) => `“${words}”`))}.`;
  return card.toSpliced(card[0]?.type === "headline" ? 1 : 0, 0, { type: "warning", text });
}
