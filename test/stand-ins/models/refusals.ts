import type { Call, HttpReply, Limit } from "./types.js";

export interface Details {
  limit?: Limit;
  cap?: number;
  requested?: number;
  /** As Groq writes it, such as `1m26.4s`. */
  wait?: string;
}

const LIMIT_NAMES = {
  rpm: "requests per minute (RPM)",
  rpd: "requests per day (RPD)",
  tpm: "tokens per minute (TPM)",
  tpd: "tokens per day (TPD)",
};
const UPSELL = "Need more tokens? Upgrade to Dev Tier today at https://console.groq.com/settings/billing";

export function refusal(status: number, message: string, code?: string, more?: object): HttpReply {
  return { status, body: { error: { message, type: "invalid_request_error", code, ...more } } };
}

function overLimit(status: number, call: Call, problem: string, detail: string): HttpReply {
  const scope = `for model \`${call.model}\` in organization \`org_standin\` service tier \`on_demand\``;
  return refusal(status, `${problem} ${scope} on ${detail} ${UPSELL}`, "rate_limit_exceeded", { type: "tokens" });
}

function secondsIn(wait: string): number {
  const units: Record<string, number> = { ms: 0.001, s: 1, m: 60, h: 3600 };
  const parts = [...wait.matchAll(/([\d.]+)(ms|s|m|h)/g)];
  return Math.ceil(parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (units[unit] ?? 0), 0));
}

/** Groq's errors, in its own wording. */
export const REFUSALS = {
  rate_limit(call, { limit = "tpm", cap = 8000, requested = call.promptTokens, wait = "1.5s" }) {
    const detail = `${LIMIT_NAMES[limit]}: Limit ${cap}, Used ${cap}, Requested ${requested}. Please try again in ${wait}.`;
    return { ...overLimit(429, call, "Rate limit reached", detail), headers: { "retry-after": `${secondsIn(wait)}` } };
  },
  too_large(call, { limit = "tpm", cap = 8000, requested = cap + call.promptTokens }) {
    const detail = `${LIMIT_NAMES[limit]}: Limit ${cap}, Requested ${requested}, please reduce your message size.`;
    return overLimit(413, call, "Request too large", detail);
  },
  output_too_large(call) {
    const detail = `output tokens per minute (OTPM): Limit 1000, Requested ${Math.max(call.maxTokens, 1001)}.`;
    return overLimit(429, call, "Request too large", detail);
  },
  unauthorized: () => refusal(401, "Invalid API Key", "invalid_api_key"),
  model_not_found: ({ model }) => refusal(404, `The model \`${model}\` does not exist.`, "model_not_found"),
  model_decommissioned: ({ model }) => refusal(400, `\`${model}\` has been decommissioned.`, "model_decommissioned"),
  tool_use_failed: () => refusal(400, "Failed to call a function.", "tool_use_failed", { failed_generation: "{" }),
  tool_not_called: () =>
    refusal(400, "Tool choice is required, but model did not call a tool", "tool_use_failed", {
      failed_generation: "I would rather talk.",
    }),
  json_validate_failed: () =>
    refusal(400, "Failed to generate JSON.", "json_validate_failed", {
      failed_generation: "max completion tokens reached before generating a valid document",
    }),
  schema_unsupported: () => refusal(400, "This model does not support response format `json_schema`."),
  bad_request: () => refusal(400, "property 'reasoning_content' is unsupported"),
  no_credit: () => refusal(429, "You exceeded your current quota.", "insufficient_quota"),
  flex_capacity: () => refusal(498, "Flex tier capacity exceeded.", "capacity_exceeded"),
  server_error: () => refusal(500, "Internal Server Error"),
  bad_gateway: () => ({ status: 502, body: "<html><body>502 Bad Gateway</body></html>" }),
  over_capacity: ({ model }) => refusal(503, `${model} is currently over capacity.`),
} satisfies Record<string, (call: Call, details: Details) => HttpReply>;
