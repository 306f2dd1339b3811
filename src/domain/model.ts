import type { z } from "zod";

export type Tier = "deep" | "quick";

/** No request, with its output budget, is larger than this, so each fits in Groq's free 8,000 tokens a minute. */
export const MAX_REQUEST_TOKENS = 6000;

export interface ToolCall {
  id: string;
  name: string;
  args: unknown;
}

export type ModelMessage =
  | { role: "system" | "user"; content: string }
  | { role: "assistant"; call: ToolCall }
  | { role: "tool"; callId: string; content: string };

export interface ToolSpec {
  name: string;
  description: string;
  schema: z.ZodType;
}

export interface Usage {
  /** Requests that a model answered, usably or not. */
  modelCalls: number;
  tokens: number;
}

export interface ModelRequest {
  tier: Tier;
  messages: ModelMessage[];
  maxOutputTokens: number;
  signal?: AbortSignal;
  /** Takes quota only while half of the minute's is left for people who are waiting. */
  background?: boolean;
}

export interface Generated<T> {
  value: T;
  /** `provider:model`. */
  model: string;
  usage: Usage;
}

/**
 * Owns budgets, fallback and retries, and never sleeps on a rate limit. A call rejects with `RateLimited`, with
 * `ModelFailed`, or with the signal's reason.
 */
export interface ModelGateway {
  /** A reply that the schema accepts. Schemas have an object root, and use `.nullable()`, never `.optional()`. */
  generate<T>(request: ModelRequest & { name: string; schema: z.ZodType<T> }): Promise<Generated<T>>;
  /** Exactly one call of one of the tools, with arguments that its schema accepts. */
  chooseTool(request: ModelRequest & { tools: ToolSpec[] }): Promise<Generated<ToolCall>>;
}
