import type { Verification } from "../domain/answer.js";
import type { Block, CheckedText } from "../domain/blocks.js";
import { type Gap, type Ledger, ledgerOf } from "../domain/ledger.js";
import type { ModelMessage } from "../domain/model.js";
import type { Reply } from "./run.js";

/** For prompts with no fact sheet. The citing rules say as much for the others. */
export const PLAIN_STYLE = "Write short, plain sentences, with no links or Markdown.";

const NOTHING_TRACED: Gap = {
  text: "The model's words were withheld, because their figures could not be traced.",
  failed: true,
};
const SECOND_CHANCE =
  "Your last reply was discarded, because its figures were not on the sheet. Write no digits this time.";

export function addChecks(checks: readonly Verification[]): Verification {
  return {
    traced: checks.reduce((sum, { traced }) => sum + traced, 0),
    removed: checks.reduce((sum, { removed }) => sum + removed, 0),
  };
}

export function prompt(system: string[], user: (string | false | undefined)[]): ModelMessage[] {
  return [
    { role: "system", content: system.join("\n") },
    { role: "user", content: user.filter(Boolean).join("\n\n") },
  ];
}

/** A prose block, or nothing when no sentence survived the check. */
export function proseOf(title: string | undefined, texts: readonly (CheckedText | undefined)[]): Block[] {
  const paragraphs = [...new Set(texts)].filter((text): text is CheckedText => Boolean(text));
  return paragraphs.length > 0 ? [{ type: "prose", title, paragraphs }] : [];
}

/** `said` is absent when the model failed or nothing that it wrote could be shown; the ledger then has the gap. */
export interface Statement<T> {
  said?: T;
  ledger: Ledger;
  verification: Verification;
  models: string[];
}

/**
 * Asks, checks the reply, and asks once more only if nothing usable remains. `ask` gets a suffix for its step name
 * and a line for its prompt, both empty the first time.
 */
export async function askForTraceable<Raw, T>(
  ask: (suffix: string, complaint: string) => Promise<Reply<Raw> & { ledger: Ledger }>,
  check: (raw: Raw, ledger: Ledger) => { said?: T; verification: Verification },
): Promise<Statement<T>> {
  const checks: Verification[] = [];
  for (const [suffix, complaint] of [
    ["", ""],
    [":again", SECOND_CHANCE],
  ] as const) {
    const reply = await ask(suffix, complaint);
    if (!reply.ok)
      return { ledger: ledgerOf(reply.ledger, { gaps: [reply.gap] }), verification: addChecks(checks), models: [] };
    const { said, verification } = check(reply.value, reply.ledger);
    checks.push(verification);
    if (said) return { said, ledger: reply.ledger, verification: addChecks(checks), models: [reply.model] };
  }
  return { ledger: ledgerOf({ gaps: [NOTHING_TRACED] }), verification: addChecks(checks), models: [] };
}
