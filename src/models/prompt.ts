import type { ModelMessage, ModelRequest } from "../domain/model.js";
import { countTokens } from "../domain/tokens.js";
import type { Format } from "./clients/client.js";

export interface Prompt {
  messages: ModelMessage[];
  format: Format;
  inputTokens: number;
  outputTokens: number;
}

/** The sizes that one request to one model must keep to. */
export interface Sizes {
  requestTokens: number;
  outputTokens: number;
  reasoningTokens: number;
  /** More for a model that has run out before. It takes only spare room, and never costs the prompt a fact. */
  extraTokens: number;
}

/** What a provider's chat template adds to every prompt. */
const TEMPLATE_TOKENS = 75;
/** The share of a limit that is left unused, because the count of tokens is an estimate. */
const MARGIN = 0.04;

/** Nothing if the messages and the reply cannot both fit. */
export function writePrompt(request: ModelRequest, format: Format, sizes: Sizes): Prompt | undefined {
  const replyTokens = Math.min(request.replyTokens, sizes.outputTokens);
  const usualOutput = Math.min(replyTokens + sizes.reasoningTokens, sizes.outputTokens);
  const limit = Math.floor(sizes.requestTokens * (1 - MARGIN));
  const fixedTokens = TEMPLATE_TOKENS + countTokens(JSON.stringify(format));

  const roomTokens = Math.max(0, limit - fixedTokens - usualOutput);
  const messages = typeof request.messages === "function" ? request.messages(roomTokens) : request.messages;
  const inputTokens = messages.reduce((sum, { content }) => sum + countTokens(content), fixedTokens);
  const outputTokens = Math.min(usualOutput + sizes.extraTokens, sizes.outputTokens, limit - inputTokens);
  return outputTokens < replyTokens ? undefined : { messages, format, inputTokens, outputTokens };
}

export function totalTokens({ inputTokens, outputTokens }: Prompt): number {
  return inputTokens + outputTokens;
}
