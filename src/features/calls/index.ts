import type { Report } from "../../domain/answer.js";
import { SYMBOL_TEXT } from "../../domain/command.js";
import { MINUTE_MS } from "../../domain/dates.js";
import { type Feature, READ_ONLY } from "../feature.js";
import type { CallPlan, RecordPlan } from "./plan.js";

const keeping = () => import("./keeping.js");

export const calls: Feature<CallPlan | RecordPlan> = {
  commands: [
    {
      kind: "call",
      spec: {
        name: "call",
        description: "Put your own call on the record",
        text: { name: "view", description: "A symbol, then up or down", required: true },
        options: [],
        example: "call NVDA up",
      },
      menu: "call NVDA up | call KO down - the member's own bet",
      traits: { answers: "call", memory: "turn", opensThread: false, reusable: false, writes: () => true },
      grammar: async () => (await import("./call-grammar.js")).callGrammar,
      workflow: async () => ({ run: (await import("./call.js")).placeCall }),
    },
    {
      kind: "record",
      spec: {
        name: "record",
        description: "Past calls, how they scored, and the leaderboard",
        text: { ...SYMBOL_TEXT, description: "A ticker, a member, mine, or lessons", required: false },
        options: [],
        example: "record",
      },
      menu: "record | record mine | record Bob | record lessons - past calls, leaderboard",
      // It names members, so it stays out of histories and the prompts made from them.
      traits: { ...READ_ONLY, answers: "record", memory: "none", opensThread: false },
      grammar: async () => (await import("./record-grammar.js")).recordGrammar,
      workflow: async () => ({ run: (await import("./record.js")).showRecord }),
    },
  ],
  actions: {
    agree: { label: "Agree", publicOnly: true, planFor: (report) => sideWith(report, true) },
    disagree: { label: "Disagree", publicOnly: true, planFor: (report) => sideWith(report, false) },
  },
  chores: [
    {
      name: "score calls",
      everyMs: () => 10 * MINUTE_MS,
      run: async (services) => (await keeping()).scoreDaily(services),
    },
  ],
  async onAnswer(plan, { verdicts = [] }, run) {
    if (verdicts.length > 0) await (await keeping()).recordVerdicts(plan, verdicts, run);
  },
  erase: async (member, services) => (await keeping()).eraseCalls(member, services),
};

function sideWith({ verdicts: [verdict] = [] }: Report, agrees: boolean): CallPlan | undefined {
  if (!verdict || verdict.view === "neutral") return undefined;
  const view = (verdict.view === "bullish") === agrees ? "bullish" : "bearish";
  return { kind: "call", symbols: [verdict.symbol], notes: [], view, verdict: verdict.view };
}
