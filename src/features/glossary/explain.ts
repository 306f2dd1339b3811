import { footer } from "../../answer/footer.js";
import { plainReport } from "../../answer/plain-reports.js";
import { defineTerms } from "../../answer/terms.js";
import type { Report } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import { ledgerOf } from "../../domain/ledger.js";
import { findTerm, termsIn } from "../../reference/glossary/index.js";
import { writeParagraph } from "../../workflow/paragraph.js";
import { PLAIN_STYLE, proseOf } from "../../workflow/prose.js";
import type { Run } from "../../workflow/run.js";
import { transcriptOf } from "../../workflow/transcript.js";
import type { ExplainPlan } from "./plan.js";

const MAX_RELATED_TERMS = 3;

const TEACHER = [
  "You teach investing to beginners. Answer in three to five sentences, with one everyday example.",
  "Recommend no investment and take no view on any market. Use no numbers, prices or percentages.",
  "If you do not know the term, or it is not about finance, say so.",
  PLAIN_STYLE,
];

/** The glossary's definition, or for anything else a short lesson with no stance. */
export async function run(plan: ExplainPlan, run: Run): Promise<Report> {
  const terms = plan.terms.flatMap((name) => findTerm(name) ?? []);
  if (terms.length > 0) return plainReport(plan, defineTerms(terms));

  const related = defineTerms(termsIn(plan.question).slice(0, MAX_RELATED_TERMS));
  const apology = (reason: string): Block[] => [
    { type: "text", text: related.length > 0 ? `${reason} These definitions may help.` : reason },
    ...related,
  ];
  if (!run.model)
    return plainReport(plan, apology("That is not in my glossary, and no model is set up to write a lesson."));

  const earlier = transcriptOf(run.thread.turns);
  const brief = {
    step: "lesson",
    system: TEACHER,
    user: [earlier && `Conversation:\n${earlier}`, `Question: ${plan.question}`],
    ledger: ledgerOf(),
    maxLength: 900,
  };
  const { said, ledger, verification } = await writeParagraph(run.model, brief);
  const body = said
    ? proseOf(undefined, [said])
    : apology("That is not in my glossary, and I could not get a lesson written.");
  const origin = said ? "Written by a model, from its general knowledge." : "Try again in a while.";
  const closing = footer(ledger, origin, verification.removed > 0 ? verification : undefined);
  return { plan, card: [...body, ...closing], actions: [], ledger, verification };
}
