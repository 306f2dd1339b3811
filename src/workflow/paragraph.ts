import * as z from "zod";
import type { CheckedText } from "../domain/blocks.js";
import type { Ledger } from "../domain/ledger.js";
import type { PromptPart } from "../domain/tokens.js";
import { checkProse } from "../verify/index.js";
import { askForTraceable, type CheckedReply, prompt } from "./prose.js";
import type { Reasoner } from "./run.js";

const schema = z.object({ text: z.string() });

interface Brief {
  step: string;
  system: string[];
  user: readonly PromptPart[];
  ledger: Ledger;
  maxLength: number;
}

/** One checked paragraph from the quick tier. */
export function writeParagraph(
  model: Reasoner,
  { step, system, user, ledger, maxLength }: Brief,
): Promise<CheckedReply<CheckedText>> {
  return askForTraceable(
    async (suffix, complaint) => {
      const messages = prompt(system, [...user, complaint]);
      const reply = await model.generate(step + suffix, {
        tier: "quick",
        name: "reply",
        schema,
        messages,
        replyTokens: 300,
      });
      return { ...reply, ledger };
    },
    ({ text }) => {
      const checked = checkProse(text, ledger, { maxLength });
      return { said: checked.text || undefined, verification: checked };
    },
  );
}
