import type { Call, Schema } from "./types.js";

const GPT_OSS = { efforts: ["low", "medium", "high"], schemas: true };

export const GROQ_MODELS = new Map([
  ["openai/gpt-oss-120b", GPT_OSS],
  ["openai/gpt-oss-20b", GPT_OSS],
  ["qwen/qwen3.8-27b", { efforts: ["none", "default", "low", "medium", "high"], schemas: false }],
]);

const MESSAGE_KEYS = ["role", "content", "name", "tool_calls", "tool_call_id"];

/** How the client built the request wrongly, if it did. */
export function brokenRule({ api, body, model, tools, maxTokens }: Call): string | undefined {
  const { messages, reasoning_effort: effort } = body;
  const format = body.response_format?.json_schema;
  const groq = api === "groq" ? GROQ_MODELS.get(model) : undefined;
  const called = messages.flatMap((message) => message.tool_calls?.map(({ id }) => id) ?? []);
  const answered = messages.flatMap((message) => message.tool_call_id ?? []);
  const rules: [broken: unknown, message: string][] = [
    [messages.length === 0, "'messages' : minimum number of items is 1"],
    [messages.flatMap(Object.keys).some((key) => !MESSAGE_KEYS.includes(key)), "a message has an unknown property"],
    [String(called) !== String(answered), "every tool call needs its result, and every result its call"],
    [tools.some((name) => !/^[\w-]{1,64}$/.test(name)), "'tools' : invalid function name"],
    [!Number.isInteger(maxTokens) || maxTokens < 1, "the output budget must be a whole number from 1"],
    [body.stream, "streaming is not served"],
    [format && tools.length > 0, "json mode cannot be combined with tool/function calling"],
    [format?.strict && !(format.schema.type === "object" && isStrict(format.schema)), "invalid strict JSON schema"],
    [format && groq && !groq.schemas, "This model does not support response format `json_schema`."],
    [effort && groq && !groq.efforts.includes(effort), `\`reasoning_effort\` cannot be ${effort}`],
    [/^(o\d|gpt-[56])/.test(model) && body.temperature !== undefined, "Unsupported parameter: 'temperature'"],
    [/^gpt-6-astra/.test(model) && effort === "none", "Unsupported value: 'reasoning_effort' does not support 'none'"],
    [
      /^gpt-(5\.6|6)/.test(model) && tools.length > 0 && effort !== "none",
      `Function tools with reasoning_effort are not supported for ${model} in /v1/chat/completions.`,
    ],
    [/^grok-4-/.test(model) && effort, `Model ${model} does not support parameter reasoningEffort.`],
  ];
  return rules.find(([broken]) => broken)?.[1];
}

function isStrict({ type, properties = {}, required = [], additionalProperties, anyOf = [], items }: Schema): boolean {
  const isClosed = additionalProperties === false && Object.keys(properties).every((key) => required.includes(key));
  if ([type].flat().includes("object") && !isClosed) return false;
  return [...Object.values(properties), ...anyOf, ...(items ? [items] : [])].every(isStrict);
}
