import * as z from "zod";
import type { Answer } from "../../src/domain/answer.js";

const date = z.string().describe("YYYY-MM-DD");

const fact = z.looseObject({
  id: z.string(),
  label: z.string(),
  value: z.number().describe("Not rounded. A rate is a fraction, and a fall is negative"),
  unit: z.string(),
  asOf: date,
  source: z.string(),
  symbol: z.string().optional(),
  period: z.string().optional(),
  currency: z.string().optional(),
  url: z.string().optional(),
});

const gaps = z.array(z.string()).describe("What was missing or failed");

export const basketSchema = z.looseObject({
  facts: z.array(fact),
  headlines: z.array(z.looseObject({ title: z.string(), tone: z.string().optional() })).optional(),
  gaps,
});

const result = (description: string) => z.looseObject({}).optional().describe(description);

/** Open at every level, so that a client which validates against it accepts a later release's further fields. */
export const answerSchema = z.looseObject({
  kind: z.string().describe("What was answered. `clarify` asks something back, and `declined` gives no figure"),
  status: z.enum(["ok", "partial", "failed"]).describe("`partial`: a model or vendor failed, and `gaps` says which"),
  understood: z.looseObject({ symbols: z.array(z.string()) }).describe("The question as it was read"),
  unanswered: z.array(z.string()).optional().describe("The words of the question that this answer does not honour"),
  text: z.string().describe("The answer, as Markdown"),
  memo: z.string().optional(),
  facts: z.array(fact).describe("Every figure, with its source and date"),
  gaps,
  verification: z.looseObject({ traced: z.number(), removed: z.number() }).describe("The model's figures"),
  usage: z.looseObject({ modelCalls: z.number(), tokens: z.number() }),
  whatIf: result("`results`, one for each instrument compared, and the `benchmark`"),
  prediction: result("An outlook's stance, confidence, risk, indicators and ranges"),
  swot: result("The points, each with the ids of its facts"),
  debate: result("The rating, the turns and the trade plan"),
  filing: result("`passages`, in the filing's own words"),
  retryAfterSeconds: z.number().optional(),
} satisfies Partial<Record<keyof Answer, z.ZodType>>);
