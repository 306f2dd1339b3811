import * as z from "zod";
import { CITING_RULES, checkProse } from "../../verify/index.js";
import { addChecks, listOfAbout, prompt } from "../../workflow/prose.js";
import type { Reasoner, Reply } from "../../workflow/run.js";
import { byQuadrant, type Draft, draftToText, QUADRANTS, type Review } from "./draft.js";
import { type Brief, swotBriefing } from "./evidence.js";

const MAX_POINTS = 4;
/** With its references written out. */
const MAX_POINT_LENGTH = 450;

const STRATEGIST = [
  CITING_RULES,
  "You are a strategy analyst writing a SWOT. Strengths and weaknesses lie inside the firm; opportunities and threats come from outside.",
  "Give each quadrant two to four points, the most important first. A point is under 35 words: its evidence, and why that matters to this firm.",
  "Draw on the business, its trend over the years and its peers, and not on ratios alone.",
];

const schema = z.object(byQuadrant(() => listOfAbout(2, MAX_POINTS)));

/** The analyzer's first draft or, given the reviews so far, the editor's revision of the last. */
export async function writeDraft(model: Reasoner, brief: Brief, reviews: readonly Review[]): Promise<Reply<Draft>> {
  const last = reviews.at(-1);
  const revision = last
    ? [
        { text: `\nYour last draft, with its references written out:\n${draftToText(last.draft)}`, priority: 5 },
        `The critic says: ${last.feedback}\nWrite the whole SWOT again, better, with references in place of numbers.`,
      ]
    : [];
  const messages = prompt(STRATEGIST, [...swotBriefing(brief), ...revision]);
  const reply = await model.generate(`points:${reviews.length}`, {
    tier: "deep",
    name: "swot",
    schema,
    messages,
    replyTokens: 1200,
  });
  if (!reply.ok) return reply;

  const checked = byQuadrant((quadrant) =>
    reply.value[quadrant]
      .slice(0, MAX_POINTS)
      .map((point) => checkProse(point, brief.ledger, { maxLength: MAX_POINT_LENGTH })),
  );
  const points = byQuadrant((quadrant) =>
    checked[quadrant].flatMap(({ text, facts, headlines, passages }) =>
      text ? { text, facts, headlines, passages } : [],
    ),
  );
  const all = QUADRANTS.flatMap((quadrant) => checked[quadrant]);
  const draft = {
    points,
    verification: addChecks(all),
    dropped: all.flatMap(({ dropped }) => dropped),
    model: reply.model,
  };
  return { ...reply, value: draft };
}
