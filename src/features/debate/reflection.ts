import * as z from "zod";
import { factsFrom, ledgerOf } from "../../domain/ledger.js";
import { BENCHMARK_SYMBOL, isTheMarket } from "../../domain/market.js";
import type { ModelGateway } from "../../domain/model.js";
import { type Call, wasRight } from "../../record/call.js";
import { LEARNERS, type Learner } from "../../record/lessons.js";
import { checkProse, factSheet } from "../../verify/index.js";
import { PLAIN_STYLE, prompt } from "../../workflow/prose.js";

const MAX_LESSON_LENGTH = 220;

const COACH = [
  "You review a past investment debate, now that its outcome is known.",
  "Write each role one sentence that it could use in a similar situation: what to weigh more, or less. One month is partly luck, so do not overcorrect.",
  "Write no figures.",
  PLAIN_STYLE,
];

const schema = z.object(Object.fromEntries(LEARNERS.map((learner) => [learner, z.string()])));

/** One quick call, at the lowest priority for quota, that gives five roles a lesson from a scored debate. */
export async function reflect(gateway: ModelGateway, call: Call): Promise<Partial<Record<Learner, string>>> {
  const { symbol, view, score, hindsight } = call;
  if (!score || !hindsight) return {};
  const about = { asOf: score.exitDate, source: { name: "Track record" } };
  // A call on the market is scored against zero, which is not what the benchmark did.
  const benchmarkReturn = isTheMarket(symbol) ? undefined : score.benchmarkReturn;
  const ledger = ledgerOf({
    instruments: [symbol, BENCHMARK_SYMBOL].map((each) => ({ symbol: each, name: each, type: "other" })),
    facts: [
      ...factsFrom({ return1m: score.return }, { ...about, symbol }),
      ...factsFrom({ return1m: benchmarkReturn }, { ...about, symbol: BENCHMARK_SYMBOL }),
    ],
  });
  const right = wasRight(call);
  const outcome = `The verdict was ${view}${right === undefined ? "" : `, and proved ${right ? "right" : "wrong"}`}. What followed:\n${factSheet(ledger)}`;
  const messages = prompt(COACH, [`Situation: ${hindsight.situation}`, hindsight.reasoning, outcome]);
  const { value } = await gateway.generate({
    tier: "quick",
    name: "lessons",
    schema,
    messages,
    replyTokens: 350,
    background: true,
  });
  return Object.fromEntries(
    LEARNERS.map((learner) => [
      learner,
      checkProse(value[learner] ?? "", ledger, { maxLength: MAX_LESSON_LENGTH }).text,
    ]),
  );
}
