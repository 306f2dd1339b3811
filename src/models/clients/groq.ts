import type { AIMessage } from "@langchain/core/messages";
import { ChatGroq } from "@langchain/groq";
import { type Call, TEMPERATURE, unstreamed } from "./client.js";

export function send({ model, apiKey, baseUrl, messages, format, maxTokens, signal, fetch }: Call): Promise<AIMessage> {
  const chat = new ChatGroq({
    model,
    apiKey,
    baseUrl,
    fetch,
    maxTokens,
    maxRetries: 0,
    temperature: TEMPERATURE,
    reasoningEffort: leastEffort(model),
  });
  return unstreamed(chat).invoke(messages, { ...format, signal });
}

/** Reasoning is paid for out of the output budget. */
function leastEffort(model: string): "low" | "none" | undefined {
  if (model.startsWith("openai/gpt-oss")) return "low";
  return model.startsWith("qwen/qwen3") ? "none" : undefined;
}
