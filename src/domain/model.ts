import type { z } from "zod";

export type Tier = "deep" | "quick";

export interface ToolCall {
  name: string;
  args: unknown;
}

export interface ModelMessage {
  role: "system" | "user";
  content: string;
}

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

/** Writes a prompt of at most `roomTokens`, for the model about to be asked. It may be called several times. */
export type PromptWriter = (roomTokens: number) => ModelMessage[];

/** Who is waiting for a call. Workspaces take turns, and within one the earlier question goes first. */
export interface Asker {
  workspace: string;
  askedAtMs: number;
}

/** One request that a model worked on. */
export interface SpentRequest {
  /** `provider:model`. */
  model: string;
  /** Estimated where the provider gives no count, as for a failure. */
  tokens: number;
  outcome: "usable" | "unreadable" | "cutShort" | "timedOut" | "cancelled";
}

export interface ModelRequest {
  tier: Tier;
  /** Never cut by the gateway: a model without room for them is passed over. */
  messages: ModelMessage[] | PromptWriter;
  /** The longest reply wanted, its JSON included. The gateway adds each model's room to reason. */
  replyTokens: number;
  signal?: AbortSignal;
  /** Takes quota only while half of the minute's is left for people who are waiting. */
  background?: boolean;
  /** Given by a caller who will come back after `RateLimited`. Its place in line is kept until then. */
  asker?: Asker;
  /** What this same call spent before a wait, so that its retries are not granted afresh. */
  earlier?: readonly SpentRequest[];
  /** Told of each request as it ends, whatever becomes of the call. A rejection ends the call. */
  onSpent?(request: SpentRequest): void | Promise<void>;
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
  /** One call of one of the tools, with arguments that its schema accepts. A reply that is not one is not asked for again. */
  chooseTool(request: ModelRequest & { tools: ToolSpec[] }): Promise<Generated<ToolCall>>;
}

export function usageOf(requests: readonly SpentRequest[]): Usage {
  return {
    modelCalls: requests.filter(({ outcome }) => outcome !== "timedOut" && outcome !== "cancelled").length,
    tokens: requests.reduce((sum, { tokens }) => sum + tokens, 0),
  };
}
