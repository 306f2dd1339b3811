import * as z from "zod";
import type { Verification } from "../domain/answer.js";
import type { Block, CheckedText } from "../domain/blocks.js";
import { type Gap, type Ledger, ledgerOf } from "../domain/ledger.js";
import type { Instrument } from "../domain/market.js";
import type { PromptWriter } from "../domain/model.js";
import { countTokens, fitParts, type PromptPart } from "../domain/tokens.js";
import type { Reasoner, Reply, Run } from "./run.js";

/** For prompts with no fact sheet. The citing rules say as much for the others. */
export const PLAIN_STYLE = "Write short, plain sentences, with no links or Markdown.";

const WAS_UNTRACED =
  "Your last reply was discarded, because the sheet did not bear it out. Write no digits this time, and put a reference after each claim.";
const WAS_EMPTY = "Your last reply was discarded, because it gave no reasoning. Fill in every field this time.";

/** Why a speaker who did reply has no words in the answer. */
export function withheld(speaker: string, { removed }: Verification): Gap {
  const why =
    removed > 0 ? "'s words were withheld, because their figures could not be traced." : " wrote nothing usable.";
  return { text: speaker + why, failed: true };
}

/** For the nodes that a graph reaches only when there is a model. */
export function modelOf({ model }: Run): Reasoner {
  if (!model) throw new Error("This node runs only when a model is set up.");
  return model;
}

export function addChecks(checks: readonly Verification[]): Verification {
  return {
    traced: checks.reduce((sum, { traced }) => sum + traced, 0),
    removed: checks.reduce((sum, { removed }) => sum + removed, 0),
  };
}

/** A prompt that fits the model's room, and `maxTokens` if given, by shortening its optional parts. */
export function prompt(
  system: string[],
  user: readonly PromptPart[],
  maxTokens = Number.POSITIVE_INFINITY,
): PromptWriter {
  const rules = system.join("\n");
  return (roomTokens) => [
    { role: "system", content: rules },
    { role: "user", content: fitParts(user, Math.min(roomTokens, maxTokens) - countTokens(rules)) },
  ];
}

/** Texts, with bounds that a constrained decoder enforces. A reply that breaks them is still read. */
export function listOfAbout(minItems: number, maxItems: number): z.ZodType<string[]> {
  return z.array(z.string()).meta({ minItems, maxItems });
}

/** With its exchange, so that a model cannot take it for another firm with the same ticker. */
export function introduce({ name, symbol, exchange }: Instrument): string {
  return `${name} (${symbol}${exchange ? `, ${exchange}` : ""})`;
}

/** A prose block, or nothing when no sentence survived the check. */
export function proseOf(title: string | undefined, texts: readonly (CheckedText | undefined)[]): Block[] {
  const paragraphs = [...new Set(texts)].filter((text): text is CheckedText => Boolean(text));
  return paragraphs.length > 0 ? [{ type: "prose", title, paragraphs }] : [];
}

/** `said` is absent when the model failed or nothing that it wrote could be shown; the ledger then has the gap. */
export interface CheckedReply<T> {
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
): Promise<CheckedReply<T>> {
  let [removed, complaint] = [0, ""];
  for (const suffix of ["", ":again"]) {
    const reply = await ask(suffix, complaint);
    if (!reply.ok) return silence(reply.gap, removed, reply.ledger);
    const { said, verification } = check(reply.value, reply.ledger);
    removed += verification.removed;
    if (said)
      return {
        said,
        ledger: reply.ledger,
        verification: { traced: verification.traced, removed },
        models: [reply.model],
      };
    complaint = removed > 0 ? WAS_UNTRACED : WAS_EMPTY;
  }
  return silence(withheld("The model", { traced: 0, removed }), removed);
}

export function silence(cause: Gap, removed = 0, known: Partial<Ledger> = {}): CheckedReply<never> {
  return { ledger: ledgerOf(known, { gaps: [cause] }), verification: { traced: 0, removed }, models: [] };
}
