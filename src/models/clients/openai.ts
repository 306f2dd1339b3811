import type { AIMessage } from "@langchain/core/messages";
import { ChatOpenAICompletions } from "@langchain/openai";
import { type Call, TEMPERATURE, unstreamed } from "./client.js";

/** These refuse a temperature, and the newer ones refuse a reasoning effort beside tools. */
const OPENAI_REASONER = /^(o\d|gpt-[5-9])(?!.*-chat)/;

export function send({ model, apiKey, baseUrl, messages, format, maxTokens, signal, fetch }: Call): Promise<AIMessage> {
  const hasTools = "tools" in format;
  const isReasoner = OPENAI_REASONER.test(model);
  const takesEffort = isReasoner ? !hasTools : model.includes("gpt-oss");
  const chat = new ChatOpenAICompletions({
    model,
    apiKey,
    maxTokens,
    maxRetries: 0,
    temperature: isReasoner ? undefined : TEMPERATURE,
    modelKwargs: takesEffort ? { reasoning_effort: "low" } : {},
    configuration: { baseURL: baseUrl, fetch: hasTools ? fetch : addingToBody(format, fetch) },
  });
  return unstreamed(chat).invoke(messages, { ...(hasTools && format), signal });
}

/** Given a schema, the SDK parses the reply itself and throws on a code fence. So the schema is added behind it. */
function addingToBody(fields: object, send: typeof fetch): typeof fetch {
  return (url, init) => send(url, { ...init, body: JSON.stringify({ ...JSON.parse(String(init?.body)), ...fields }) });
}
