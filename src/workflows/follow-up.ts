import { factList } from "../answer/evidence.js";
import { checkToDisclose, footer } from "../answer/footer.js";
import { toMarkdown } from "../answer/markdown.js";
import { plainReport } from "../answer/plain-reports.js";
import type { Report } from "../domain/answer.js";
import { clip } from "../domain/format.js";
import { ledgerOf } from "../domain/ledger.js";
import type { FollowUpPlan } from "../domain/plan.js";
import { CITING_RULES, factSheet } from "../verify/index.js";
import { writeParagraph } from "./paragraph.js";
import { proseOf } from "./prose.js";
import type { Run } from "./run.js";

const MAX_ANSWER_LENGTH = 1800;
const MAX_GAPS_LENGTH = 600;

const ANALYST = [
  "You gave the answer below. Reply to the question about it in two to four sentences, from the fact sheet alone.",
  "If the sheet cannot answer it, say what is missing. Give no personal advice.",
  CITING_RULES,
];

export interface Earlier {
  report?: Report;
  /** The last few messages, oldest first, each with its speaker. */
  transcript: string[];
}

/** A question about the previous answer, answered from that answer's facts. */
export async function followUp(plan: FollowUpPlan, run: Run, { report, transcript }: Earlier): Promise<Report> {
  if (!report || report.failed)
    return plainReport(plan, "I have no earlier answer here to explain. Ask me about an investment first.");
  const facts = ledgerOf({ ...report.ledger, gaps: [] });
  if (report.confidence && /confiden/i.test(plan.question))
    return { ...plainReport(plan, report.confidence), ledger: facts };

  const gaps = report.ledger.gaps.map(({ text }) => text).join(" ");
  const user = [
    factSheet(facts),
    gaps && `Gaps in the data: ${clip(gaps, MAX_GAPS_LENGTH)}`,
    `Your answer:\n${clip(toMarkdown(report.card), MAX_ANSWER_LENGTH)}`,
    `Conversation:\n${transcript.join("\n")}`,
    `Question: ${plan.question}`,
  ];
  const written =
    run.model &&
    (await writeParagraph(run.model, { step: "follow-up", system: ANALYST, user, ledger: facts, maxLength: 800 }));
  const ledger = ledgerOf(facts, written?.ledger ?? {});
  const { said, verification } = written ?? {};
  const closing = footer(
    ledger,
    "From the figures of the last answer.",
    verification && checkToDisclose(verification, said !== undefined),
  );
  if (said) return { plan, card: [...proseOf(undefined, [said]), ...closing], actions: [], ledger, verification };

  const text = "No model could answer that in words. The details show what the last answer rests on.";
  const details = report.details ?? factList("Figures", facts.facts);
  return { plan, card: [{ type: "text", text }, ...closing], actions: ["details"], details, ledger, verification };
}
