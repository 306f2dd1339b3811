import type { AIMessage } from "@langchain/core/messages";
import * as z from "zod";
import type { ToolCall, ToolSpec } from "../domain/model.js";
import type { Format, FunctionTool, JsonSchema } from "./clients/client.js";
import type { Profile } from "./profiles.js";

/** How to ask for a typed reply, and how to read one. */
export interface Task<T> {
  /** Nothing if the model has no way to give such a reply. */
  format(profile: Profile): Format | undefined;
  read(reply: AIMessage): { value: T } | undefined;
  /** How many unreadable replies end the call. Each one costs tokens. */
  maxUnreadable: number;
}

export function generation<T>(name: string, schema: z.ZodType<T>): Task<T> {
  const safeName = name.replace(/[^\w-]/g, "_").slice(0, 50);
  return {
    maxUnreadable: 2,
    format(profile) {
      if (!profile.schemas) {
        const description = "Always give your answer by calling this.";
        return toolFormat([{ name: `submit_${safeName}`, description, schema }], profile);
      }
      const json_schema = { name: safeName, strict: true, schema: toJsonSchema(schema, { strict: true }) } as const;
      return { response_format: { type: "json_schema", json_schema } };
    },
    read(reply) {
      const result = schema.safeParse(reply.tool_calls?.[0]?.args ?? jsonIn(reply.text));
      return result.success ? { value: result.data } : undefined;
    },
  };
}

export function toolChoice(tools: ToolSpec[]): Task<ToolCall> {
  return {
    // A model that skipped its tools once will do so again, and the caller can ask by schema instead.
    maxUnreadable: 1,
    format: (profile) => toolFormat(tools, profile),
    read(reply) {
      for (const { name, args } of reply.tool_calls ?? []) {
        const result = tools.find((tool) => tool.name === name)?.schema.safeParse(args);
        if (result?.success) return { value: { name, args: result.data } };
      }
      return undefined;
    },
  };
}

function toolFormat(specs: ToolSpec[], profile: Profile): Format | undefined {
  if (!profile.tools) return undefined;
  const tools = specs.map(
    ({ name, description, schema }): FunctionTool => ({
      type: "function",
      function: { name, description, parameters: toJsonSchema(schema, { strict: false }) },
    }),
  );
  return { tools, tool_choice: profile.forcedTools ? "required" : "auto" };
}

/** Leaves out whatever tells the model nothing, since a schema is paid for as prompt tokens. */
function toJsonSchema(schema: z.ZodType, { strict }: { strict: boolean }): JsonSchema {
  const { $schema: _, ...lean } = z.toJSONSchema(schema, {
    io: "input",
    override({ jsonSchema: node }) {
      if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
      if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
      delete node.default;
      // Strict mode has no `oneOf`, and wants every object closed and every property required.
      if (node.oneOf) node.anyOf = node.oneOf;
      delete node.oneOf;
      if (strict && node.properties) {
        node.required = Object.keys(node.properties);
        node.additionalProperties = false;
      }
    },
  });
  return lean;
}

/** Small models wrap their JSON in reasoning, a code fence or a polite sentence. */
function jsonIn(text: string): unknown {
  const afterReasoning = text.split(/<\/(?:think|thinking|reasoning)>/i).at(-1) ?? "";
  for (const candidate of [text, afterReasoning]) {
    const start = candidate.indexOf("{");
    // JSON inside a thought is a draft, not the answer.
    if (/<(?:think|thinking|reasoning)>/i.test(candidate.slice(0, start))) continue;
    try {
      return JSON.parse(candidate.slice(start, candidate.lastIndexOf("}") + 1));
    } catch {
      // The next candidate may parse; if none does, the schema refuses `undefined`.
    }
  }
  return undefined;
}
