import type { AIMessage, BaseMessageLike } from "@langchain/core/messages";
import { SECOND_MS } from "../domain/dates.js";
import { messageOf } from "../domain/errors.js";
import type { ModelMessage } from "../domain/model.js";
import type { Format } from "./clients/client.js";
import { classify, type Failure } from "./failure.js";
import type { Effort, Profile } from "./profiles.js";
import type { Prompt } from "./prompt.js";
import type { Model } from "./tiers.js";

/** Low, so that asking twice gives much the same verdict. */
const TEMPERATURE = 0.2;
/** How long Node's `fetch` waits for headers, which a model sends only once it has finished. */
const FETCH_HEADERS_TIMEOUT_MS = 300 * SECOND_MS;

/** `detail` is the provider's own account, for the log only. */
export type Exchange = { headers: Headers } & ({ reply: AIMessage } | { failure: Failure; detail: string });

/** One request to one model. A request that the signal cuts off ends like any other failure. */
export async function exchange(model: Model, prompt: Prompt, signal?: AbortSignal): Promise<Exchange> {
  const client = await model.provider.load();
  const { profile, timeoutMs } = model;
  const transport = timeoutMs > FETCH_HEADERS_TIMEOUT_MS ? await withoutHeadersTimeout() : {};
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeoutMs);
  const seen: { status?: number; headers: Headers; body?: string } = { headers: new Headers() };
  try {
    const reply = await client.send({
      model: model.name,
      apiKey: model.apiKey,
      baseUrl: model.baseUrl,
      messages: withOneSystemMessage([...prompt.messages, ...schemaInWords(profile, prompt.format)]),
      format: prompt.format,
      maxTokens: prompt.outputTokens,
      temperature: profile.temperature ? TEMPERATURE : undefined,
      effort: effortFor(profile, prompt.format),
      clientTimeoutMs: 2 * timeoutMs,
      signal: signal ? AbortSignal.any([signal, deadline.signal]) : deadline.signal,
      async fetch(url, init) {
        const response = await fetch(url, { ...init, ...transport });
        seen.status = response.status;
        seen.headers = response.headers;
        if (!response.ok) seen.body = await response.clone().text();
        return response;
      },
    });
    return { reply, headers: seen.headers };
  } catch (error) {
    // Google's client takes no `fetch`, so its status and body come from the error.
    const { status = statusOf(error), headers, body = messageOf(error) } = seen;
    const failure: Failure = deadline.signal.aborted ? { kind: "timedOut" } : failureOf(status, headers, body);
    return { failure, headers, detail: body.replace(/\borg[_-]\w+|"failed_generation".*/gs, "…").slice(0, 400) };
  } finally {
    clearTimeout(timer);
    // Groq's client leaves its listener on the signal, and Node keeps a combined signal with one until it aborts.
    deadline.abort();
  }
}

async function withoutHeadersTimeout(): Promise<object> {
  const { Agent } = await import("undici");
  return { dispatcher: new Agent({ headersTimeout: 0, pipelining: 0 }) };
}

function effortFor({ effort, effortWithTools = effort }: Profile, format: Format): Effort | undefined {
  const chosen = "tools" in format ? effortWithTools : effort;
  return chosen === "default" ? undefined : chosen;
}

/** Its tokens are already counted, as they are for a provider that adds the schema itself. */
function schemaInWords({ seesSchema }: Profile, format: Format): ModelMessage[] {
  if (seesSchema || "tools" in format) return [];
  const schema = JSON.stringify(format.response_format.json_schema.schema, (key, value) =>
    key === "additionalProperties" || (key === "required" && Array.isArray(value)) ? undefined : value,
  );
  return [{ role: "system", content: `Reply with one line of JSON that fits this schema: ${schema}` }];
}

function failureOf(status: number | undefined, headers: Headers, body: string): Failure {
  if (status === undefined) return { kind: "unreachable" };
  return status < 300 ? { kind: "unreadable", cutShort: false } : classify({ status, headers, body });
}

function statusOf(error: unknown): number | undefined {
  return error instanceof Error && "status" in error && typeof error.status === "number" ? error.status : undefined;
}

/** Anthropic and Google take one system message, and only at the start. */
function withOneSystemMessage(messages: ModelMessage[]): BaseMessageLike[] {
  const instructions = messages.flatMap(({ role, content }) => (role === "system" ? content : []));
  const turns = messages.flatMap(({ role, content }) => (role === "user" ? { role, content } : []));
  return instructions.length > 0 ? [{ role: "system", content: instructions.join("\n") }, ...turns] : turns;
}
