import type * as z from "zod";
import { type Ledger, ledgerOf } from "../domain/ledger.js";
import type { ModelRequest, PromptWriter, ToolSpec } from "../domain/model.js";
import { countTokens, fitParts } from "../domain/tokens.js";
import type { ResearchContext } from "../research/inquiry.js";
import type { ResearchTool, ToolResult } from "../research/tools.js";
import { factSheet } from "../verify/index.js";
import type { Reasoner, Reply, Run } from "./run.js";

const MAX_HEADLINES_A_LOOKUP = 6;
/** The rest of a model's room is kept for the prompt that the look-ups add to. */
const LOOKUPS_SHARE_OF_ROOM = 0.4;
const MAX_ARGUMENTS_LENGTH = 200;

interface ToolLoop<T> extends ModelRequest {
  step: string;
  tools: readonly ResearchTool[];
  rounds: number;
  /** The shape of the answer. */
  schema: z.ZodType<T>;
  ledger: Ledger;
  context: ResearchContext;
}

interface Lookup {
  /** The tool and its arguments. */
  asked: string;
  found: string;
}

/**
 * Lets the model look things up for a few rounds, in any of which it may answer. If it does not, or skips its tools,
 * it is asked for the answer by a strict schema. What it finds joins the returned ledger.
 */
export async function answerWithTools<T>(
  run: Run,
  model: Reasoner,
  loop: ToolLoop<T>,
): Promise<Reply<T> & { ledger: Ledger }> {
  const { step, tools, rounds, schema, context, ledger: known, ...request } = loop;
  const submit: ToolSpec = { name: "submit", description: "Give your answer", schema };
  const lookups: Lookup[] = [];
  const messages = withLookups(request.messages, lookups);
  let ledger = known;

  for (let round = 0; round < rounds; round++) {
    const reply = await model.chooseTool(`${step}:${round}`, { ...request, messages, tools: [submit, ...tools] });
    if (!reply.ok) break;
    const { name, args } = reply.value;
    const tool = tools.find((each) => each.name === name);
    if (!tool) return { ...reply, value: schema.parse(args), ledger };

    const asked = `${name} ${JSON.stringify(args).slice(0, MAX_ARGUMENTS_LENGTH)}`;
    if (lookups.some((lookup) => lookup.asked === asked)) break;
    const result = await run.step(`${step}:${round}:lookup`, () => tool.run(context, tool.schema.parse(args)));
    const found = { ...result.ledger, headlines: result.ledger.headlines.slice(0, MAX_HEADLINES_A_LOOKUP) };
    ledger = ledgerOf(ledger, found);
    lookups.push({ asked, found: describe({ ...result, ledger: found }, ledger) });
  }
  return { ...(await model.generate(`${step}:answer`, { ...request, messages, name: "answer", schema })), ledger };
}

/**
 * Look-ups go back as text, and not as tool messages. Groq refuses tools beside a schema, Gemini wants a signature on
 * each earlier call, and the next round may go to another provider.
 */
function withLookups(messages: ModelRequest["messages"], lookups: readonly Lookup[]): PromptWriter {
  return (roomTokens) => {
    const parts = lookups.flatMap(({ asked, found }, index) => [
      `You looked up ${asked}:`,
      { text: found, priority: index },
    ]);
    const added = fitParts(parts, roomTokens * LOOKUPS_SHARE_OF_ROOM);
    const written = typeof messages === "function" ? messages(roomTokens - countTokens(added)) : messages;
    if (!added) return written;
    // Some chat templates refuse two user messages in a row.
    const last = written.length - 1;
    return written.map((each, index) => (index === last ? { ...each, content: `${each.content}\n\n${added}` } : each));
  };
}

function describe({ ledger: found, remarks = [] }: ToolResult, whole: Ledger): string {
  const sheet = factSheet(whole, {
    facts: ({ id }) => found.facts.some((fact) => fact.id === id),
    passages: () => false,
    headlines: ({ title }) => found.headlines.some((headline) => headline.title === title),
  });
  return [sheet, ...remarks, ...found.gaps.map(({ text }) => text)].filter(Boolean).join("\n") || "Nothing was found.";
}
