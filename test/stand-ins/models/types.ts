/** The parts of JSON Schema that zod writes. */
export interface Schema {
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: unknown;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  minLength?: number;
  maxLength?: number;
  format?: string;
}

export interface ChatBody {
  model: string;
  messages: { role: string; content?: string | null; tool_calls?: { id: string }[]; tool_call_id?: string }[];
  tools?: { function: { name: string; parameters: Schema } }[];
  tool_choice?: string;
  response_format?: { json_schema: { name: string; strict?: boolean; schema: Schema } };
  max_completion_tokens?: number;
  max_tokens?: number;
  reasoning_effort?: string;
  temperature?: number;
  stream?: boolean;
}

export type Reply = string | { content?: string; json?: unknown; toolCalls?: { name: string; args?: unknown }[] };

/** One chat request and what became of it. */
export interface Call {
  index: number;
  api: "groq" | "openai";
  apiKey: string | undefined;
  model: string;
  body: ChatBody;
  /** The text of all its messages. */
  text: string;
  /** The names of the tools offered. */
  tools: string[];
  /** Over messages, tools and schema, as o200k would count them. */
  promptTokens: number;
  maxTokens: number;
  completionTokens: number;
  startedAt: number;
  endedAt?: number;
  status?: number;
  reply?: Reply;
  /** The client hung up first. */
  aborted: boolean;
}

export type Limit = "rpm" | "rpd" | "tpm" | "tpd";

export interface Options {
  /** Every free-text field of a generated reply. */
  prose: string;
  /** Fixed values, by property name. */
  fields: Record<string, unknown>;
  /** Which value of an enum to give; a list holds the preferred ones. */
  pick: "first" | "last" | unknown[] | ((values: unknown[], name: string) => unknown);
  number: "min" | "mid" | "max" | number | ((schema: Schema, name: string) => number);
  arrayLength: number;
  /** Answer null wherever the schema allows it. */
  sparse: boolean;
  /** Rounds of other tools before the one named `submit…`. */
  toolRounds: number;
  /** It answers in prose where a tool call is required. Groq turns that into a 400, and other servers pass it on. */
  skipsTools: boolean;
  /** Spent out of the output budget before the reply starts, unless the effort is `none`. */
  reasoningTokens: number;
  latencyMs: number;
  /** The latency is spent on one request at a time, as on one GPU. */
  serial: boolean;
  /** Per model, refilled continuously. */
  limits: "free" | Partial<Record<Limit, number>>;
  /** The length of a rate-limit minute: 1000 brings quota back 60 times sooner. */
  minuteMs: number;
}

export interface HttpReply {
  status: number;
  body: unknown;
  headers?: Record<string, string>;
}
