import { finished } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { type CallToolResult, ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod";
import {
  type Akinator,
  BASKET_DESCRIPTIONS,
  BASKET_NAMES,
  COMMANDS,
  type CommandSpec,
  checkUtterance,
  type OptionSpec,
} from "../../src/index.js";
import { limitLines, MAX_LINE_BYTES } from "./line-limit.js";
import { answerSchema, basketSchema } from "./output-schemas.js";

const basketInput = z.strictObject({
  symbol: z.string().min(1).max(20).describe("A ticker as Yahoo Finance spells it, such as AAPL or SAP.DE"),
});

/** Serves the baskets and the commands on stdio, until the client closes its end. */
export async function serveMcp(akinator: Akinator, version: string): Promise<void> {
  const server = new McpServer({ name: "akinator", version });
  const underWay = new Set<Promise<unknown>>();
  const track = <T>(call: Promise<T>): Promise<T> => {
    underWay.add(call);
    return call.finally(() => underWay.delete(call));
  };

  for (const name of BASKET_NAMES) {
    const description = `${BASKET_DESCRIPTIONS[name]}. Each fact has its source and date; rates are fractions.`;
    const tool = {
      description,
      inputSchema: basketInput,
      outputSchema: basketSchema,
      annotations: { readOnlyHint: true },
    };
    server.registerTool(name, tool, async ({ symbol }) => {
      const basket = await track(akinator.basket(name, symbol));
      const isEmpty = basket.facts.length === 0 && !basket.headlines?.length;
      return resultOf(basket, isEmpty && basket.gaps.length > 0);
    });
  }
  for (const command of COMMANDS) {
    if (!command.tool) continue;
    const tool = { description: command.description, inputSchema: inputOf(command), outputSchema: answerSchema };
    server.registerTool(command.tool, tool, async ({ text = "", ...given }, { signal }) => {
      const answer = await track(akinator.ask(text, { ...checkUtterance(command.name, text, given), signal }));
      return resultOf(answer, answer.status === "failed");
    });
  }

  const refuse = (code: ErrorCode, message: string, id?: string | number): void => {
    akinator.log.error({ id }, message);
    void transport.send({ jsonrpc: "2.0", id, error: { code, message } });
  };
  const input = limitLines((id) =>
    refuse(ErrorCode.InvalidRequest, `A message may be ${MAX_LINE_BYTES} bytes at most.`, id),
  );
  const transport = new StdioServerTransport(process.stdin.pipe(input));
  transport.onerror = () => refuse(ErrorCode.ParseError, "A line was not a JSON-RPC message.");
  await server.connect(transport);
  await finished(input);
  // The SDK starts a call a few ticks after its line arrives.
  await setImmediate();
  await Promise.allSettled(underWay);
}

/** Strict, because an option that was dropped would give a right answer to another question. */
function inputOf({ name, example, options, text: argument }: CommandSpec) {
  const text = z.string().describe(`${argument?.description}, such as "${example.slice(name.length + 1)}"`);
  const fields = options.map(
    (option) => [option.key, schemaOf(option).optional().describe(option.description)] as const,
  );
  return z.strictObject({ ...Object.fromEntries(fields), text: argument?.required ? text : text.optional() });
}

function schemaOf(option: OptionSpec): z.ZodType {
  if (option.type === "integer") return z.number().int().min(option.min).max(option.max);
  return option.type === "boolean" ? z.boolean() : z.string();
}

/** The text repeats the structured content, for clients that read only text. */
function resultOf(content: object, isError: boolean): CallToolResult {
  return { content: [{ type: "text", text: JSON.stringify(content) }], structuredContent: { ...content }, isError };
}
