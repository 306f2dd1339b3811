import type { AIMessage } from "@langchain/core/messages";
import { ChatGroq } from "@langchain/groq";
import { type Call, unstreamed } from "./client.js";

export function send({ messages, format, signal, effort, clientTimeoutMs, ...settings }: Call): Promise<AIMessage> {
  const chat = new ChatGroq({ ...settings, reasoningEffort: effort, timeout: clientTimeoutMs, maxRetries: 0 });
  return unstreamed(chat).invoke(messages, { ...format, signal });
}
