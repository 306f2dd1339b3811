import type { ModelMessage } from "../domain/model.js";
import type { Format } from "./clients/client.js";

export interface Prompt {
  messages: ModelMessage[];
  format: Format;
  outputTokens: number;
}

/** An estimate: counting exactly would mean downloading each model's vocabulary. */
const CHARS_PER_TOKEN = 4;
/** The JSON that wraps a tool call on the wire. */
const CALL_WRAPPER_CHARS = 80;
/** A message cut shorter than this says nothing useful. */
const SHORTEST_CUT_CHARS = 80;
const CUT_MARK = "\n[…]\n";

export function inputTokens({ messages, format }: Prompt): number {
  const chars = messages.reduce((sum, message) => sum + lengthOf(message) + 1, JSON.stringify(format).length);
  return Math.ceil(chars / CHARS_PER_TOKEN);
}

export function totalTokens(prompt: Prompt): number {
  return inputTokens(prompt) + prompt.outputTokens;
}

/**
 * The prompt within `maxTokens`, output budget included, or nothing if it cannot be done. The longest messages lose
 * their middles, and the instructions are cut last.
 */
export function fit(prompt: Prompt, maxTokens: number): Prompt | undefined {
  if (totalTokens(prompt) <= maxTokens) return prompt;
  const spare = Math.max(maxTokens - inputTokens(prompt), Math.floor(maxTokens / 2));
  const outputTokens = Math.min(prompt.outputTokens, spare);
  for (const keepsInstructions of [true, false]) {
    for (let chars = maxTokens * CHARS_PER_TOKEN; chars >= SHORTEST_CUT_CHARS; chars = Math.floor(chars * 0.97)) {
      const messages = prompt.messages.map((message) =>
        message.role === "assistant" || (message.role === "system" && keepsInstructions)
          ? message
          : { ...message, content: cutMiddle(message.content, chars) },
      );
      const shorter = { ...prompt, messages, outputTokens };
      if (totalTokens(shorter) <= maxTokens) return shorter;
    }
  }
  return undefined;
}

function lengthOf(message: ModelMessage): number {
  if (message.role !== "assistant") return message.content.length;
  // Arguments travel as a string of JSON, so their quotes are escaped.
  return JSON.stringify({ ...message.call, args: JSON.stringify(message.call.args) }).length + CALL_WRAPPER_CHARS;
}

/** Cuts between lines where it can and between words otherwise, so that no figure is left half written. */
function cutMiddle(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const half = Math.floor((maxChars - CUT_MARK.length) / 2);
  const [head, tail] = [text.slice(0, half), text.slice(-half)];
  const headEnd = [head.lastIndexOf("\n"), head.lastIndexOf(" ")].find((at) => at > half / 2) ?? half;
  const tailStart = [tail.indexOf("\n"), tail.indexOf(" ")].find((at) => at >= 0 && at < half / 2) ?? -1;
  return `${head.slice(0, headEnd)}${CUT_MARK}${tail.slice(tailStart + 1)}`.replace(/\p{Surrogate}/gu, "");
}
