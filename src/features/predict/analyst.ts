import * as z from "zod";
import { BASKET_NAMES } from "../../domain/baskets.js";
import type { CheckedText } from "../../domain/blocks.js";
import { formatList } from "../../domain/format.js";
import type { Fact, Ledger } from "../../domain/ledger.js";
import type { Metric } from "../../domain/metrics.js";
import type { Stance } from "../../domain/results.js";
import { SCORING_RULE } from "../../record/scoring.js";
import { headlinesTool, marketDataTool, newsSearchTool, riskTool, strategySearchTool } from "../../research/tools.js";
import { CITING_RULES, checkProse, factSheet } from "../../verify/index.js";
import { addChecks, askForTraceable, prompt, type Statement } from "../../workflow/prose.js";
import { type Reasoner, type Run, vantageOf } from "../../workflow/run.js";
import { answerWithTools } from "../../workflow/tool-loop.js";
import type { Outlook } from "./outlook.js";

export const stanceSchema = z.enum(["bullish", "neutral", "bearish"]);

const TOOLS = [marketDataTool, newsSearchTool, riskTool, strategySearchTool, headlinesTool];
const TOOL_ROUNDS = 2;
const REASONS = 3;
const MAX_HEADLINES = 8;
const COMPARED_METRICS = new Set<Metric>([
  "price",
  "return3m",
  "return1y",
  "vsSma200",
  "rsi14",
  "volatility",
  "maxDrawdown",
  "beta",
  "marketCap",
  "pe",
  "forwardPe",
  "dividendYield",
  "revenueGrowth",
  "netMargin",
  "debtToEquity",
  "newsScore",
  "analystBuyShare",
]);

const ANALYST = [
  "You are a careful investment analyst writing for non-experts. Use only the fact sheet.",
  `stance: your call, which is scored in public. ${SCORING_RULE} Say neutral only when the evidence is evenly split.`,
  "reasons: three, one sentence each, on different evidence. risk: one sentence on what is most likely to prove you wrong.",
  "Give no price target and no personal advice, whatever a question asks.",
  CITING_RULES,
];

export interface Opinion {
  /** By symbol. */
  stances: Record<string, Stance>;
  /** The reply to a question that asks more than the plain outlook. */
  answer?: CheckedText;
  reasons: CheckedText[];
  risk: CheckedText;
}

interface AnalystReply {
  answer?: string;
  reasons: string[];
  risk: string;
  stance: Stance;
  otherStances?: Record<string, Stance>;
}

/** The sheet that the analyst and the panel read. A comparison keeps to the main figures, so that it fits. */
export function outlookBriefing({ plan, subjects }: Outlook, ledger: Ledger): string {
  const isComparison = subjects.length > 1;
  const headlinesOf = (symbol?: string) =>
    ledger.headlines.filter((each) => each.symbol === symbol).slice(0, MAX_HEADLINES / subjects.length);
  const sheet = factSheet(ledger, {
    facts: ({ metric, symbol }: Fact) => !isComparison || !symbol || COMPARED_METRICS.has(metric),
    headlines: (headline) => headlinesOf(headline.symbol).includes(headline),
  });
  const missing = subjects.flatMap(({ instrument, covered }) => {
    const baskets = BASKET_NAMES.filter((name) => !covered.includes(name));
    return baskets.length > 0 ? `There is no data on ${instrument.symbol}'s ${formatList(baskets, "or")}.` : [];
  });
  return [`The date is ${plan.asOf ?? subjects[0].priceDate}.`, sheet, ...missing].join("\n");
}

/** One call with a strict schema for a plain request; the five tools for a question that asks more. */
export function consultAnalyst(
  run: Run,
  model: Reasoner,
  outlook: Outlook,
  ledger: Ledger,
): Promise<Statement<Opinion>> {
  const { plan, subjects } = outlook;
  const symbol = subjects[0].instrument.symbol;
  const others = subjects
    .slice(1)
    .filter(({ isStale }) => !isStale)
    .map(({ instrument }) => instrument.symbol);
  const schema = replySchema(others, plan.question !== undefined);
  const task =
    others.length > 0
      ? `Compare ${symbol} with ${others.join(", ")}. stance is for ${symbol}.`
      : `Give the outlook for ${symbol}.`;
  // A panel is already a second call, so it leaves none for tools.
  const mayLookUp = plan.question !== undefined && !plan.panel;
  const question = plan.question && `answer: two or three sentences on this question.\nQuestion: ${plan.question}`;

  return askForTraceable(
    async (suffix, complaint) => {
      const hasTools = mayLookUp && !complaint;
      const toolRule = hasTools && "Use a tool only for what the sheet lacks, then submit.";
      const messages = prompt(ANALYST, [outlookBriefing(outlook, ledger), task, toolRule, question, complaint]);
      const request = { tier: "deep", messages, schema, maxOutputTokens: 1000 } as const;
      const step = `analyst${suffix}`;
      if (!hasTools) return { ...(await model.generate(step, { ...request, name: "outlook" })), ledger };
      const vantage = vantageOf(run, plan);
      return answerWithTools(run, model, { ...request, step, tools: TOOLS, rounds: TOOL_ROUNDS, ledger, vantage });
    },
    (reply, known) => {
      const answer = checkProse(reply.answer ?? "", known, { maxLength: 600 });
      const reasons = reply.reasons.slice(0, REASONS).map((reason) => checkProse(reason, known, { maxLength: 280 }));
      const risk = checkProse(reply.risk, known, { maxLength: 280 });
      const opinion: Opinion = {
        stances: { [symbol]: reply.stance, ...reply.otherStances },
        answer: answer.text || undefined,
        reasons: [...new Set(reasons.map(({ text }) => text))].filter(Boolean),
        risk: risk.text,
      };
      const isUsable = opinion.reasons.length > 0 || opinion.answer;
      return { said: isUsable ? opinion : undefined, verification: addChecks([answer, ...reasons, risk]) };
    },
  );
}

/** The stance comes after the reasons, so that a small model has argued before it decides. */
function replySchema(others: string[], hasQuestion: boolean): z.ZodType<AnalystReply> {
  const plain = z.object({ reasons: z.array(z.string()), risk: z.string(), stance: stanceSchema });
  const asked = hasQuestion ? plain.extend({ answer: z.string() }) : plain;
  if (others.length === 0) return asked;
  return asked.extend({ otherStances: z.object(Object.fromEntries(others.map((symbol) => [symbol, stanceSchema]))) });
}
