import { ChatAnthropic } from "@langchain/anthropic";
import { AIMessage } from "@langchain/core/messages";
import { type Call, unstreamed } from "./client.js";

export async function send(call: Call): Promise<AIMessage> {
  const { model, apiKey, baseUrl, messages, format, maxTokens, temperature, effort, signal, fetch } = call;
  const chat = unstreamed(
    new ChatAnthropic({
      model,
      apiKey,
      maxTokens,
      temperature,
      anthropicApiUrl: baseUrl,
      clientOptions: { fetch, timeout: call.clientTimeoutMs },
      maxRetries: 0,
      outputConfig: effort === "low" ? { effort } : undefined,
    }),
  );
  if ("tools" in format) return chat.invoke(messages, { ...format, signal });

  // This moves the bounds that Anthropic refuses, such as `maxItems`, into the descriptions.
  const { schema } = format.response_format.json_schema;
  const structured = chat.withStructuredOutput(schema, { method: "jsonSchema", includeRaw: true });
  const { raw } = await structured.invoke(messages, { signal });
  return AIMessage.isInstance(raw) ? raw : new AIMessage(raw.text);
}
