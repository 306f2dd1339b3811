import type * as z from "zod";
import { type Ledger, ledgerOf } from "../domain/ledger.js";
import type { ModelRequest, ToolSpec } from "../domain/model.js";
import type { Vantage } from "../research/inquiry.js";
import type { ResearchTool, ToolResult } from "../research/tools.js";
import { factSheet } from "../verify/index.js";
import type { Reasoner, Reply, Run } from "./run.js";

const MAX_HEADLINES_A_LOOKUP = 6;

interface ToolLoop<T> extends ModelRequest {
  step: string;
  messages: Extract<ModelRequest["messages"], unknown[]>;
  tools: readonly ResearchTool[];
  rounds: number;
  /** The shape of the answer, which the model gives by calling `submit`. */
  schema: z.ZodType<T>;
  ledger: Ledger;
  vantage: Vantage;
}

/** Lets the model look things up for a few rounds, then makes it answer. What it finds joins the returned ledger. */
export async function answerWithTools<T>(
  run: Run,
  model: Reasoner,
  loop: ToolLoop<T>,
): Promise<Reply<T> & { ledger: Ledger }> {
  const { step, tools, rounds, schema, vantage, tier, maxOutputTokens } = loop;
  const submit: ToolSpec = { name: "submit", description: "Give your answer", schema };
  let { ledger, messages } = loop;
  for (let round = 0; ; round++) {
    const offered = round < rounds ? [submit, ...tools.map(specOf)] : [submit];
    const reply = await model.chooseTool(`${step}:${round}`, { tier, maxOutputTokens, messages, tools: offered });
    if (!reply.ok) return { ...reply, ledger };
    const call = reply.value;
    const tool = tools.find(({ name }) => name === call.name);
    if (!tool) return { ...reply, value: schema.parse(call.args), ledger };

    const result = await run.step(`${step}:${round}:lookup`, () => tool.run(vantage, tool.schema.parse(call.args)));
    const found = { ...result.ledger, headlines: result.ledger.headlines.slice(0, MAX_HEADLINES_A_LOOKUP) };
    ledger = ledgerOf(ledger, found);
    const content = describe({ ...result, ledger: found }, ledger);
    messages = [...messages, { role: "assistant", call }, { role: "tool", callId: call.id, content }];
  }
}

function specOf({ name, description, schema }: ResearchTool): ToolSpec {
  return { name, description, schema };
}

function describe({ ledger: found, remarks = [] }: ToolResult, whole: Ledger): string {
  const sheet = factSheet(whole, {
    facts: ({ id }) => found.facts.some((fact) => fact.id === id),
    passages: () => false,
    headlines: ({ title }) => found.headlines.some((headline) => headline.title === title),
  });
  return [sheet, ...remarks, ...found.gaps.map(({ text }) => text)].filter(Boolean).join("\n") || "Nothing was found.";
}
