import * as z from "zod";
import type { CheckedText } from "../../domain/blocks.js";
import type { Ledger } from "../../domain/ledger.js";
import type { Stance } from "../../domain/results.js";
import { CITING_RULES, checkProse } from "../../verify/index.js";
import { addChecks, prompt, type Statement, silence } from "../../workflow/prose.js";
import type { Reasoner } from "../../workflow/run.js";
import { outlookBriefing, stanceSchema } from "./analyst.js";
import type { Outlook } from "./outlook.js";

const STYLES = {
  value: ["Value investor", "pays little for earnings and assets"],
  growth: ["Growth investor", "pays up for rising sales"],
  income: ["Income investor", "wants safe dividends"],
  quality: ["Quality investor", "wants high margins and low debt"],
  momentum: ["Momentum trader", "buys what is already rising"],
  technical: ["Chart reader", "watches averages, RSI and MACD"],
  contrarian: ["Contrarian", "bets against the crowd's mood"],
  macro: ["Macro strategist", "starts from rates and the economy"],
  risk: ["Risk manager", "fears volatility and deep falls"],
  passive: ["Index investor", "asks why not just own the market"],
} as const;

const PANEL = [
  "You chair a panel of ten investing styles. For each, give one short sentence from the evidence that it cares about, and its stance.",
  "They should disagree where the evidence lets them.",
  ...Object.entries(STYLES).map(([key, [, creed]]) => `${key}: ${creed}`),
  CITING_RULES,
];

// A field for each style, where a list would let a model skip or repeat one.
const view = z.object({ view: z.string(), stance: stanceSchema });
const schema = z.object(Object.fromEntries(Object.keys(STYLES).map((key) => [key, view])));

export interface PanelView {
  persona: string;
  stance: Stance;
  /** Empty when none of it could be traced. */
  view: CheckedText;
}

export async function convenePanel(model: Reasoner, outlook: Outlook, ledger: Ledger): Promise<Statement<PanelView[]>> {
  const messages = prompt(PANEL, [
    outlookBriefing(outlook, ledger),
    `The subject is ${outlook.subjects[0].instrument.symbol}.`,
  ]);
  const reply = await model.generate("panel", {
    tier: "quick",
    name: "panel",
    schema,
    messages,
    maxOutputTokens: 1500,
  });
  if (!reply.ok) return silence(reply.gap);
  const views = Object.entries(STYLES).flatMap(([key, [persona]]) => {
    const given = reply.value[key];
    return given ? { persona, stance: given.stance, checked: checkProse(given.view, ledger, { maxLength: 220 }) } : [];
  });
  return {
    said: views.map(({ persona, stance, checked }) => ({ persona, stance, view: checked.text })),
    ledger,
    verification: addChecks(views.map(({ checked }) => checked)),
    models: [reply.model],
  };
}
