import { ChatAnthropic } from "@langchain/anthropic";
import type { AIMessage } from "@langchain/core/messages";
import { type Call, TEMPERATURE, unstreamed } from "./client.js";

/** Later models refuse one. */
const TAKES_TEMPERATURE = /^claude-(haiku-4|sonnet-4|opus-4-[0-6])/;

export function send({ model, apiKey, baseUrl, messages, format, maxTokens, signal, fetch }: Call): Promise<AIMessage> {
  const chat = new ChatAnthropic({
    model,
    apiKey,
    anthropicApiUrl: baseUrl,
    clientOptions: { fetch },
    maxTokens,
    maxRetries: 0,
    temperature: TAKES_TEMPERATURE.test(model) ? TEMPERATURE : undefined,
  });
  return unstreamed(chat).invoke(messages, { ...format, signal });
}
