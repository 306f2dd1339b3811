import * as z from "zod";
import type { CheckedText } from "../../domain/blocks.js";
import type { Ledger } from "../../domain/ledger.js";
import type { Stance } from "../../domain/results.js";
import { CITING_RULES, checkProse } from "../../verify/index.js";
import { horizonRule } from "../../workflow/horizon.js";
import { addChecks, type CheckedReply, prompt, silence } from "../../workflow/prose.js";
import type { Reasoner } from "../../workflow/run.js";
import { outlookBriefing } from "./briefing.js";
import type { Outlook } from "./outlook.js";
import { stanceSchema } from "./signals.js";

const MAX_VIEW_LENGTH = 400;

interface Member {
  persona: string;
  creed: string;
  /** An earlier speaker whose creed is most at odds with this one's. */
  answers?: string;
}

/** In speaking order. */
const MEMBERS: Record<string, Member> = {
  value: { persona: "Value investor", creed: "pays little for earnings and assets" },
  growth: { persona: "Growth investor", creed: "pays up for rising sales", answers: "value" },
  income: { persona: "Income investor", creed: "wants safe dividends", answers: "growth" },
  quality: { persona: "Quality investor", creed: "wants high margins and low debt", answers: "income" },
  momentum: { persona: "Momentum trader", creed: "buys what is already rising", answers: "quality" },
  technical: { persona: "Chart reader", creed: "watches averages, RSI and MACD", answers: "momentum" },
  contrarian: { persona: "Contrarian", creed: "bets against the crowd's mood", answers: "momentum" },
  macro: { persona: "Macro strategist", creed: "starts from rates and the economy", answers: "growth" },
  risk: { persona: "Risk manager", creed: "fears volatility and deep falls", answers: "contrarian" },
  passive: { persona: "Index investor", creed: "asks why not just own the market", answers: "risk" },
};

const PANEL = [
  CITING_RULES,
  "Write a round table of ten investors, in this order. Each gives a stance and a view of under 30 words, which takes up the named speaker's point and adds its own evidence.",
  ...Object.entries(MEMBERS).map(
    ([key, { creed, answers }]) => `${key}: ${creed}${answers ? `; answers ${answers}` : ""}`,
  ),
];

// A field for each member, where a list would let a model skip or repeat one.
const view = z.object({ view: z.string(), stance: stanceSchema });
const schema = z.object(Object.fromEntries(Object.keys(MEMBERS).map((key) => [key, view])));

export interface PanelView {
  persona: string;
  /** The persona whose point it takes up. */
  answers?: string;
  stance: Stance;
  /** Empty when none of it could be confirmed. */
  view: CheckedText;
}

export async function convenePanel(
  model: Reasoner,
  outlook: Outlook,
  ledger: Ledger,
): Promise<CheckedReply<PanelView[]>> {
  const { symbol } = outlook.subjects[0].instrument;
  const task = `The stances are on ${symbol}. ${horizonRule([symbol], outlook.until)}`;
  const messages = prompt(PANEL, [...outlookBriefing(outlook, ledger), task]);
  const reply = await model.generate("round-table", {
    tier: "quick",
    name: "panel",
    schema,
    messages,
    replyTokens: 1000,
  });
  if (!reply.ok) return silence(reply.gap);
  const views = Object.entries(MEMBERS).flatMap(([key, { persona, answers = "" }]) => {
    const given = reply.value[key];
    if (!given) return [];
    const checked = checkProse(given.view, ledger, { maxLength: MAX_VIEW_LENGTH });
    return { persona, answers: MEMBERS[answers]?.persona, stance: given.stance, checked };
  });
  return {
    said: views.map(({ checked, ...member }) => ({ ...member, view: checked.text })),
    ledger,
    verification: addChecks(views.map(({ checked }) => checked)),
    models: [reply.model],
  };
}
