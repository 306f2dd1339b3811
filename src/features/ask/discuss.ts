import { factList } from "../../answer/evidence.js";
import { checkToDisclose, footer } from "../../answer/footer.js";
import { toMarkdown } from "../../answer/markdown.js";
import { plainReport } from "../../answer/plain-reports.js";
import type { Report } from "../../domain/answer.js";
import { clip } from "../../domain/format.js";
import { type Ledger, ledgerOf } from "../../domain/ledger.js";
import type { FollowUpPlan } from "../../domain/plan.js";
import { CITING_RULES, factSheet } from "../../verify/index.js";
import { writeParagraph } from "../../workflow/paragraph.js";
import { proseOf } from "../../workflow/prose.js";
import type { Run } from "../../workflow/run.js";
import { transcriptOf } from "../../workflow/transcript.js";

/** With the fact sheet, these keep the request inside a free tier's tokens for one minute. */
const LONGEST_ANSWER = 9000;
const LONGEST_FRESH_CARDS = 2000;
const LONGEST_GAPS = 600;
const LONGEST_TURN = 150;

const ANALYST = [
  "You are the analyst of an investment-research bot. Reply to the question in two to four sentences, in its language.",
  "Use the fact sheet and the answers below. If they cannot answer it, say what is missing. Give no personal advice.",
  "You cannot act or fetch anything, so promise nothing.",
  CITING_RULES,
];

/** An answer in words, from the conversation's last answer and from the commands that ran for this message. */
export async function run(plan: FollowUpPlan, { thread, model, step }: Run): Promise<Report> {
  const { lastAnswerId, alongside = [], turns } = thread;
  const { report } = await step("earlier", async () => ({
    report: lastAnswerId ? await thread.answer(lastAnswerId) : undefined,
  }));
  const last = report?.failed ? undefined : report;
  const reports = [...alongside, ...(last ? [last] : [])];
  if (reports.length === 0)
    return plainReport(plan, "I have no earlier answer here to explain. Ask me about an investment first.");

  const known: Ledger = ledgerOf(...reports.map(({ ledger }) => ({ ...ledger, gaps: [] })));
  if (last?.confidence && alongside.length === 0 && /confiden/i.test(plan.question)) {
    return { ...plainReport(plan, last.confidence), ledger: known };
  }
  const gaps = reports.flatMap(({ ledger }) => ledger.gaps.map(({ text }) => text)).join(" ");
  const fresh = toMarkdown(alongside.flatMap(({ card }) => card));
  const user = [
    { text: factSheet(known), priority: 2 },
    gaps && `Gaps in the data: ${clip(gaps, LONGEST_GAPS)}`,
    turns.length > 0 && {
      text: `Conversation:\n${transcriptOf(turns, LONGEST_TURN)}`,
      priority: 1,
      keep: "last" as const,
    },
    last && `The last answer:\n${wholeOf(last, alongside.length > 0 ? LONGEST_FRESH_CARDS : LONGEST_ANSWER)}`,
    fresh && `Just looked up for this question:\n${clip(fresh, LONGEST_FRESH_CARDS)}`,
    `Question: ${plan.question}`,
  ];
  const brief = { step: "follow-up", system: ANALYST, user, ledger: known, maxLength: 1000 };
  const written = model && (await writeParagraph(model, brief));
  const { said, verification } = written ?? {};
  const ledger = ledgerOf(known, written?.ledger ?? {});
  const origin = alongside.length > 0 ? "From the figures that follow." : "From the figures of the last answer.";
  const closing = footer(ledger, origin, verification && checkToDisclose(verification, said !== undefined));
  if (said) return { plan, card: [...proseOf(undefined, [said]), ...closing], actions: [], ledger, verification };

  const cause = model
    ? "The model could not answer that in words."
    : "Answering that in words takes a model, and none is set up.";
  const details = last?.details ?? factList("Figures", known.facts);
  const card = [
    { type: "text", text: `${cause} The details show what the figures rest on.` } as const,
    ...(model ? closing : []),
  ];
  return { plan, card, actions: ["details"], details, ledger, verification };
}

/** All that was said, with each paragraph cut alike when it is too long, so that no speaker or point is lost. */
function wholeOf({ card, thread = [], details = [] }: Report, longest: number): string {
  const said = [...card, ...thread.flat(), ...details.filter(({ type }) => type === "prose")];
  const paragraphs = [...new Set(toMarkdown(said).split(/\n+/))];
  let each = longest;
  const lengthAt = (cut: number): number => paragraphs.reduce((sum, { length }) => sum + Math.min(length, cut) + 1, 0);
  while (each > 1 && lengthAt(each) > longest) each = Math.floor(each * 0.9);
  return paragraphs.map((paragraph) => clip(paragraph, each)).join("\n");
}
