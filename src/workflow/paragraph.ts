import * as z from "zod";
import type { CheckedText } from "../domain/blocks.js";
import type { Ledger } from "../domain/ledger.js";
import { checkProse } from "../verify/index.js";
import { askForTraceable, prompt, type Statement } from "./prose.js";
import type { Reasoner } from "./run.js";

const schema = z.object({ text: z.string() });

interface Brief {
  step: string;
  system: string[];
  user: (string | undefined)[];
  ledger: Ledger;
  maxLength: number;
}

/** One checked paragraph from the quick tier. */
export function writeParagraph(
  model: Reasoner,
  { step, system, user, ledger, maxLength }: Brief,
): Promise<Statement<CheckedText>> {
  return askForTraceable(
    async (suffix, complaint) => {
      const messages = prompt(system, [...user, complaint]);
      const reply = await model.generate(step + suffix, {
        tier: "quick",
        name: "reply",
        schema,
        messages,
        maxOutputTokens: 600,
      });
      return { ...reply, ledger };
    },
    ({ text }) => {
      const checked = checkProse(text, ledger, { maxLength });
      return { said: checked.text || undefined, verification: checked };
    },
  );
}
