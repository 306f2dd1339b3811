import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod";
import {
  type Akinator,
  BASKET_DESCRIPTIONS,
  BASKET_NAMES,
  COMMANDS,
  type CommandName,
  checkUtterance,
  type OptionSpec,
} from "../../src/index.js";

/** The rest are about a member of a chat, and a client is not one. */
const TOOL_COMMANDS = new Set<CommandName>(["ask", "whatif", "predict", "quote", "swot", "debate", "explain"]);

/** Serves the baskets and the commands on stdio, until the client closes its end. */
export async function serveMcp(akinator: Akinator, version: string): Promise<void> {
  const server = new McpServer({ name: "akinator", version });
  const underWay = new Set<Promise<unknown>>();
  const track = <T>(call: Promise<T>): Promise<T> => {
    underWay.add(call);
    return call.finally(() => underWay.delete(call));
  };

  for (const name of BASKET_NAMES) {
    const inputSchema = {
      symbol: z.string().min(1).max(20).describe("A ticker as Yahoo Finance spells it, such as AAPL or SAP.DE"),
    };
    const description = `${BASKET_DESCRIPTIONS[name]}. Each fact has its source and date; rates are fractions.`;
    server.registerTool(name, { description, inputSchema, annotations: { readOnlyHint: true } }, async ({ symbol }) =>
      resultOf(await track(akinator.basket(name, symbol))),
    );
  }
  for (const { name, description, example, options, text: argument } of COMMANDS.filter((command) =>
    TOOL_COMMANDS.has(command.name),
  )) {
    const inputSchema = z.object({
      ...Object.fromEntries(
        options.map((option) => [option.key, schemaOf(option).optional().describe(option.description)]),
      ),
      text: z.string().describe(`${argument?.description}, such as "${example.slice(name.length + 1)}"`),
    });
    server.registerTool(name, { description, inputSchema }, async ({ text, ...given }, { signal }) => {
      const answer = await track(akinator.ask(text, { ...checkUtterance(name, text, given), signal }));
      return { ...resultOf(answer), isError: answer.status === "failed" };
    });
  }

  const ended = new Promise((resolve) => process.stdin.once("end", resolve).once("close", resolve));
  await server.connect(new StdioServerTransport());
  await ended;
  await Promise.allSettled(underWay);
}

function schemaOf(option: OptionSpec): z.ZodType {
  if (option.type === "integer") return z.number().int().min(option.min).max(option.max);
  return option.type === "boolean" ? z.boolean() : z.string();
}

/** The text repeats the structured content, for clients that read only text. */
function resultOf(content: object): CallToolResult {
  return { content: [{ type: "text", text: JSON.stringify(content) }], structuredContent: { ...content } };
}
