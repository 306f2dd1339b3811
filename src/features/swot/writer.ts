import * as z from "zod";
import type { Ledger } from "../../domain/ledger.js";
import type { Metric } from "../../domain/metrics.js";
import type { Subject } from "../../research/dossier.js";
import { CITING_RULES, checkProse, factSheet, resolveCitations } from "../../verify/index.js";
import { addChecks, prompt } from "../../workflow/prose.js";
import type { Reasoner, Reply } from "../../workflow/run.js";
import { byQuadrant, type Draft, draftToText, QUADRANTS, type Review } from "./draft.js";
import type { SwotPlan } from "./plan.js";

const MAX_POINTS = 4;
const MAX_POINT_LENGTH = 300;

/** Chart-reading says nothing about strategy. */
const TRADING_METRICS = new Set<Metric>([
  "dayChange",
  "return1m",
  "sma50",
  "sma200",
  "vsSma50",
  "rsi14",
  "macd",
  "macdSignal",
  "bollingerUpper",
  "bollingerLower",
  "atr14",
]);

const FOCUSES: [named: RegExp, meaning: string][] = [
  [/^cost.?leadership$/i, "cost leadership: scale, efficiency and the margins that let it undercut rivals"],
  [/^differentiation$/i, "differentiation: brand, innovation and the power to charge more"],
  [/^niche$/i, "niche: how well it can own a narrow market, and defend it"],
  [/^competitive.?position$/i, "competitive position: its standing against rivals, and how durable that is"],
];

const STRATEGIST = [
  "You are a strategy analyst writing a SWOT from the fact sheet.",
  "Strengths and weaknesses lie inside the firm; opportunities and threats come from outside.",
  "Give each quadrant two to four points, the most important first. A point is one or two sentences: the evidence, and why it matters to this firm.",
  'In cites, list the aliases that the point rests on, such as ["F7", "H2"].',
  CITING_RULES,
];

const points = z.array(z.object({ text: z.string(), cites: z.array(z.string()) }));
const schema = z.object(byQuadrant(() => points));

export interface Brief {
  plan: SwotPlan;
  subject: Subject;
  ledger: Ledger;
}

export function describeTask({ plan: { focus }, subject: { instrument, profile } }: Brief): string {
  const business = [profile.industry, profile.country].filter(Boolean).join(", ");
  const lens = focus && (FOCUSES.find(([named]) => named.test(focus))?.[1] ?? focus);
  return `The firm is ${instrument.name} (${instrument.symbol}). ${business}${lens ? `\nJudge it with this focus: ${lens}` : ""}`;
}

/** The analyzer's first draft or, given the reviews so far, the editor's revision of the last. */
export async function writeDraft(model: Reasoner, brief: Brief, reviews: readonly Review[]): Promise<Reply<Draft>> {
  const { ledger } = brief;
  const last = reviews.at(-1);
  const revision =
    last &&
    `Your last draft:\n${draftToText(last.draft)}\n\nThe critic says: ${last.feedback}\nWrite the whole SWOT again, better.`;
  const sheet = factSheet(ledger, { facts: ({ metric }) => !TRADING_METRICS.has(metric) });
  const messages = prompt(STRATEGIST, [sheet, describeTask(brief), revision]);
  const reply = await model.generate(`draft:${reviews.length}`, {
    tier: "deep",
    name: "swot",
    schema,
    messages,
    maxOutputTokens: 1800,
  });
  if (!reply.ok) return reply;

  const checked = byQuadrant((quadrant) =>
    reply.value[quadrant].slice(0, MAX_POINTS).map(({ text, cites }) => ({
      prose: checkProse(text, ledger, { maxLength: MAX_POINT_LENGTH }),
      cited: resolveCitations(cites, ledger),
    })),
  );
  const kept = byQuadrant((quadrant) =>
    checked[quadrant]
      .filter(({ prose }) => prose.text)
      .map(({ prose, cited }) => ({
        text: prose.text,
        facts: [...new Set([...prose.facts, ...cited.facts])],
        headlines: [...new Set([...prose.headlines, ...cited.headlines])],
      })),
  );
  const verification = addChecks(QUADRANTS.flatMap((quadrant) => checked[quadrant].map(({ prose }) => prose)));
  return { ...reply, value: { points: kept, verification, model: reply.model } };
}
