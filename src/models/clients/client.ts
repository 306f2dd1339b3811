import type { AIMessage, BaseMessageLike } from "@langchain/core/messages";
import type { Effort } from "../profiles.js";

export type JsonSchema = Record<string, unknown>;

export interface FunctionTool {
  type: "function";
  function: { name: string; description: string; parameters: JsonSchema };
}

/** What the reply must look like. Groq refuses a schema and tools together. */
export type Format =
  | { response_format: { type: "json_schema"; json_schema: { name: string; strict: true; schema: JsonSchema } } }
  | { tools: FunctionTool[]; tool_choice: "required" | "auto" };

export interface Call {
  model: string;
  apiKey: string;
  baseUrl: string;
  messages: BaseMessageLike[];
  format: Format;
  maxTokens: number;
  /** Absent where the model refuses one. */
  temperature?: number;
  effort?: Effort;
  /** Replaces the client's own time limit. The signal fires well before it. */
  clientTimeoutMs: number;
  signal: AbortSignal;
  /** Lets the gateway see the status and headers, which LangChain hides. */
  fetch: typeof fetch;
}

/** Makes exactly one request, through a LangChain chat model so that tracing sees it. */
export interface Client {
  send(call: Call): Promise<AIMessage>;
}

/** A graph that streams would make its nodes' calls stream too, and only OpenAI's client reads the constructor option. */
export function unstreamed<Chat extends { disableStreaming: boolean }>(chat: Chat): Chat {
  chat.disableStreaming = true;
  return chat;
}
