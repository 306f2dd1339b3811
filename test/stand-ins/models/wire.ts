import { countTokens } from "../../../src/domain/tokens.js";
import { REFUSALS } from "./refusals.js";
import type { Call, ChatBody, HttpReply, Reply } from "./types.js";

export function describeCall(body: ChatBody, identity: Pick<Call, "index" | "api" | "apiKey">): Call {
  const { tools = [], messages } = body;
  const text = messages.map(({ content }) => content ?? "").join("\n");
  const structures = [...tools, body.response_format?.json_schema, ...messages.map((message) => message.tool_calls)];
  return {
    ...identity,
    model: body.model,
    body,
    text,
    tools: tools.map((tool) => tool.function.name),
    promptTokens: countTokens(text + structures.map((part) => JSON.stringify(part)).join("")),
    maxTokens: body.max_completion_tokens ?? body.max_tokens ?? 0,
    completionTokens: 0,
    startedAt: Date.now(),
    aborted: false,
  };
}

/** A reply that outruns its budget is cut short; at Groq, a structured one is refused instead. */
export function completion(call: Call, reply: Reply, reasoningTokens = 0): HttpReply {
  const { content = "", json, toolCalls = [] } = typeof reply === "string" ? { content: reply } : reply;
  const text = json === undefined ? content : JSON.stringify(json);
  const calls = toolCalls.map(({ name, args = {} }, position) => ({
    id: `fc_${call.index}_${position}`,
    type: "function",
    function: { name, arguments: JSON.stringify(args) },
  }));
  const reasoning = call.body.reasoning_effort === "none" ? 0 : reasoningTokens;
  const wanted = reasoning + countTokens(text + calls.map((item) => item.function.arguments).join(""));
  const isCut = wanted > call.maxTokens;
  call.reply = reply;
  call.completionTokens = Math.min(wanted, call.maxTokens);
  if (isCut && call.api === "groq" && calls.length > 0) return REFUSALS.tool_use_failed();
  if (isCut && call.api === "groq" && json !== undefined) return REFUSALS.json_validate_failed();
  const skippedTools = call.body.tool_choice === "required" && calls.length === 0;
  if (skippedTools && call.api === "groq") return REFUSALS.tool_not_called();

  const hasCalls = calls.length > 0 && !isCut;
  const message = {
    role: "assistant",
    content: isCut ? text.slice(0, Math.max(0, call.maxTokens - reasoning)) : text,
    ...(hasCalls && { tool_calls: calls }),
  };
  const finish = hasCalls ? "tool_calls" : "stop";
  return {
    status: 200,
    body: {
      id: `chatcmpl-${call.index}`,
      object: "chat.completion",
      model: call.model,
      choices: [{ index: 0, message, finish_reason: isCut ? "length" : finish }],
      usage: {
        prompt_tokens: call.promptTokens,
        completion_tokens: call.completionTokens,
        total_tokens: call.promptTokens + call.completionTokens,
      },
    },
  };
}
