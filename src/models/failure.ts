import { SECOND_MS } from "../domain/dates.js";
import type { Feature } from "./profiles.js";
import { parseDuration, readRetryAfter, untilMidnightMs } from "./rate-headers.js";
import type { Model } from "./tiers.js";

/** Why a request gave no usable reply, sorted by what to do about it. */
export type Failure =
  | { kind: "rateLimited"; waitMs: number }
  /** `share` is the part of the request, or of its output budget, that should be accepted. */
  | { kind: "tooLarge" | "outputTooLarge"; share: number }
  | { kind: "unreadable"; cutShort: boolean }
  | { kind: "unsupported"; feature: Feature }
  | { kind: "badKey" | "noCredit" | "notInPlan" | "retired" }
  | { kind: "refused" | "unavailable" | "unreachable" | "timedOut" };

export interface Refusal {
  status: number;
  headers: Headers;
  body: string;
}

const UNSTATED_WAIT_MS = 20 * SECOND_MS;

const UNREADABLE = /"(tool_use|json_validate|output_parse)_failed"|Failed to parse (input|tool call)/;
/** The model wrote something whole, and wrong. Groq's other wordings also stand for a reply that ran out of tokens. */
const WRONG_REPLY = /did not call a tool|tool call validation failed|does not match the expected schema/i;
const TOO_LARGE =
  /Request too large|context_length_exceeded|maximum context length|prompt is too long|exceed_context_size/;
const UNSUPPORTED = /not support|unsupported|not compatible|unavailable|may not be|invalid think|found that support/i;

/** The first that a refusal mentions is the one refused. */
const FEATURES: [RegExp, Feature][] = [
  [/Function tools with reasoning_effort/, "tools"],
  [/response.format|json_schema|output_config\.format|structured output/i, "schemas"],
  [/tool_choice/, "forcedTools"],
  [/temperature/, "temperature"],
  [/effort|think/i, "effort"],
  [/tool/i, "tools"],
];

/** Providers share statuses but not error codes, so the body is searched for each one's wording. */
export function classify(refusal: Refusal): Failure {
  const { status } = refusal;
  // The rest quotes the model's own words, which must not be mistaken for the provider's.
  const body = refusal.body.replace(/"failed_generation":\s*"(?:[^"\\]|\\.)*"/, "");
  if (UNREADABLE.test(body)) return { kind: "unreadable", cutShort: !WRONG_REPLY.test(body) };
  if (status >= 498 || status === 408) return { kind: "unavailable" };
  if (status === 401 || /API_KEY_INVALID|API key not valid|Incorrect API key/.test(body)) return { kind: "badKey" };
  if (status === 402 || /insufficient_quota|credit balance/.test(body)) return { kind: "noCredit" };
  // Groq sends these with a rate limit's code, and at times its status, yet no wait would help.
  if (status === 413 || TOO_LARGE.test(body)) {
    return { kind: body.includes("(OTPM)") ? "outputTooLarge" : "tooLarge", share: acceptableShare(body) };
  }
  if (status === 429) {
    // Google gives a model that the plan lacks a quota of zero, and still says to retry in a few seconds.
    return /limit: 0\b/.test(body) ? { kind: "notInPlan" } : { kind: "rateLimited", waitMs: waitOf(refusal) };
  }
  if (/model_decommissioned|model_not_found/.test(body)) return { kind: "retired" };
  // Before the 404, which OpenRouter also sends when no host of a model has a feature.
  const feature = UNSUPPORTED.test(body) && FEATURES.find(([mention]) => mention.test(body))?.[1];
  if (feature) return { kind: "unsupported", feature };
  if (/No endpoints found (that|matching)/.test(body)) return { kind: "refused" };
  return { kind: status === 404 ? "retired" : "refused" };
}

function waitOf({ headers, body }: Refusal): number {
  // Google's and OpenRouter's daily quotas come back all at once, whatever wait the message gives.
  if (body.includes("PerDay")) return untilMidnightMs("America/Los_Angeles");
  if (body.includes("free-models-per-day")) return untilMidnightMs("UTC");
  const stated = parseDuration(/(?:try again|retry) in ([\d.hms]+)/i.exec(body)?.[1] ?? "");
  return stated ?? readRetryAfter(headers) ?? UNSTATED_WAIT_MS;
}

function acceptableShare(body: string): number {
  const [, limit, requested] = /Limit (\d+), Requested (\d+)/.exec(body) ?? [];
  return 0.9 * Math.min(1, Number(limit) / Number(requested) || 0.75);
}

const CAUSES: Record<Failure["kind"], string> = {
  rateLimited: "is out of quota",
  tooLarge: "cannot take a request this large",
  outputTooLarge: "cannot write a reply this long",
  unreadable: "gave a reply that could not be read",
  unsupported: "does not take this kind of request",
  badKey: "did not accept the API key",
  noCredit: "has no credit left",
  notInPlan: "has no quota on this account's plan",
  retired: "is retired or unknown to its provider",
  refused: "refused the request",
  unavailable: "is overloaded or down",
  unreachable: "could not be reached",
  timedOut: "did not answer in time",
};

/** Safe to show to anyone: it quotes nothing from the provider. */
export function describe(model: Model, { kind }: Failure): string {
  return `${model.id} ${CAUSES[kind]}.`;
}

/** What the operator must do, for a failure that will not pass by itself. */
export function remedy({ provider, setting }: Model, { kind }: Failure): string | undefined {
  if (kind === "badKey") return `Check ${provider.keySetting ?? provider.urlSetting}.`;
  if (kind === "noCredit" || kind === "notInPlan")
    return `Add credit at ${provider.label}, or name another model in ${setting}.`;
  return kind === "retired" ? `Name another model in ${setting}.` : undefined;
}
