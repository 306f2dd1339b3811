import * as z from "zod";
import { clip, formatList } from "../../domain/format.js";
import { PLAIN_STYLE, prompt } from "../../workflow/prose.js";
import type { Reasoner, Reply } from "../../workflow/run.js";
import { type Draft, draftToText, emptyQuadrants, isBlank, type Review } from "./draft.js";
import { type Brief, swotBriefing } from "./evidence.js";

export const PASS_MARK = 7;

/** The most that a draft with an empty quadrant or an unconfirmed claim can score. */
const CAPPED_SCORE = 6;
const MAX_FEEDBACK_LENGTH = 700;

const CRITIC = [
  "You are a strict reviewer of SWOT analyses. Hold this one to the evidence. In feedback, in under 80 words, name the two or three changes that would most improve it, such as evidence that it overlooks. Then mark it from 1 to 10 on each of:",
  "completeness: every quadrant has at least two distinct points.",
  "specificity: points rest on the figures, headlines and passages given.",
  "relevance: points fit this firm and the focus, and are in the right quadrant.",
  "depth: points say why the evidence matters.",
  "7 means fit to show a client.",
  PLAIN_STYLE,
];

function faultsIn(draft: Draft): string[] {
  const empty = emptyQuadrants(draft);
  return [
    empty.length > 0 && `There is nothing under ${formatList(empty)}.`,
    draft.verification.removed > 0 &&
      `These were deleted, because what they claim is not on the sheet: ${clip(draft.dropped.join(" "), MAX_FEEDBACK_LENGTH)}`,
  ].filter((fault) => fault !== false);
}

const mark = z.number().min(1).max(10);
const schema = z.object({ feedback: z.string(), completeness: mark, specificity: mark, relevance: mark, depth: mark });

/** The four marks count equally. Code has the last word, because a model will pass a draft of invented figures. */
export async function reviewDraft(model: Reasoner, brief: Brief, draft: Draft, number: number): Promise<Reply<Review>> {
  const faults = faultsIn(draft);
  // With nothing to read, a critic's call would be wasted.
  if (isBlank(draft))
    return { ok: true, value: { draft, score: 0, feedback: faults.join(" ") }, model: draft.model, calls: 0 };

  const messages = prompt(CRITIC, [...swotBriefing(brief), `\nThe SWOT to review:\n${draftToText(draft)}`]);
  const reply = await model.generate(`review:${number}`, {
    tier: "quick",
    name: "critique",
    schema,
    messages,
    replyTokens: 300,
  });
  if (!reply.ok) return reply;

  const { feedback, completeness, specificity, relevance, depth } = reply.value;
  const score = Math.min((completeness + specificity + relevance + depth) / 4, faults.length > 0 ? CAPPED_SCORE : 10);
  return { ...reply, value: { draft, score, feedback: [...faults, clip(feedback, MAX_FEEDBACK_LENGTH)].join(" ") } };
}
