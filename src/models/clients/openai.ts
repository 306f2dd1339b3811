import type { AIMessage } from "@langchain/core/messages";
import { ChatOpenAICompletions } from "@langchain/openai";
import type { Call } from "./client.js";

export function send(call: Call): Promise<AIMessage> {
  const { model, apiKey, baseUrl, messages, format, maxTokens, temperature, effort, signal, fetch } = call;
  const hasTools = "tools" in format;
  const chat = new ChatOpenAICompletions({
    model,
    apiKey,
    maxTokens,
    temperature,
    timeout: call.clientTimeoutMs,
    maxRetries: 0,
    disableStreaming: true,
    // LangChain passes its own `reasoning` option on only for OpenAI's model names.
    modelKwargs: { reasoning_effort: effort },
    configuration: { baseURL: baseUrl, fetch: hasTools ? fetch : addingToBody(format, fetch) },
  });
  return chat.invoke(messages, { ...(hasTools && format), signal });
}

/**
 * Given a schema, the SDK parses the reply itself, and throws away one in a code fence or cut short, with its count of
 * tokens. No option turns that off, so the schema is added on the way out.
 */
function addingToBody(fields: object, send: typeof fetch): typeof fetch {
  return (url, init) => send(url, { ...init, body: JSON.stringify({ ...JSON.parse(String(init?.body)), ...fields }) });
}
