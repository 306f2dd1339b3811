import { SECOND_MS } from "../domain/dates.js";
import { parseDuration, readRetryAfter } from "./rate-headers.js";
import type { Abilities } from "./task.js";
import type { Model } from "./tiers.js";

/** Why a request gave no usable reply, sorted by what to do about it. */
export type Failure =
  | { kind: "rateLimited"; waitMs: number }
  /** `share` is the part of the request, or of its output budget, that should be accepted. */
  | { kind: "tooLarge" | "outputTooLarge"; share: number }
  | { kind: "unreadable"; cutShort: boolean }
  | { kind: "unsupported"; ability: keyof Abilities }
  | { kind: "badKey" | "noCredit" | "retired" | "refused" | "unavailable" | "unreachable" | "timedOut" };

export interface Refusal {
  status: number;
  headers: Headers;
  body: string;
}

const UNSTATED_WAIT_MS = 20 * SECOND_MS;

/** Providers share statuses but not error codes, so the body is searched for each one's wording. */
export function classify({ status, headers, body }: Refusal): Failure {
  if (status >= 498 || status === 408) return { kind: "unavailable" };
  // These quote the model's own words, which must not be mistaken for the provider's.
  if (/"(tool_use|json_validate|output_parse)_failed"/.test(body)) {
    return { kind: "unreadable", cutShort: /json_validate_failed|max completion tokens/.test(body) };
  }
  if (status === 401 || /API_KEY_INVALID|API key not valid|Incorrect API key/.test(body)) return { kind: "badKey" };
  if (status === 402 || /insufficient_quota|credit balance/.test(body)) return { kind: "noCredit" };
  // Groq sends these with a rate limit's code, and at times its status, yet no wait would help.
  if (
    status === 413 ||
    /Request too large|context_length_exceeded|maximum context length|prompt is too long/.test(body)
  ) {
    return { kind: body.includes("(OTPM)") ? "outputTooLarge" : "tooLarge", share: acceptableShare(body) };
  }
  if (status === 429) {
    const stated = parseDuration(/(?:try again|retry) in ([\d.hms]+)/i.exec(body)?.[1] ?? "");
    return { kind: "rateLimited", waitMs: stated ?? readRetryAfter(headers) ?? UNSTATED_WAIT_MS };
  }
  if (status === 404 || /model_decommissioned|model_not_found/.test(body)) return { kind: "retired" };
  if (/not support|unsupported|not compatible|unavailable/i.test(body)) {
    if (/response.format|json_schema/.test(body)) return { kind: "unsupported", ability: "schemas" };
    if (body.includes("tool_choice")) return { kind: "unsupported", ability: "forcedTools" };
  }
  return { kind: "refused" };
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
  unsupported: "cannot give a structured reply",
  badKey: "did not accept the API key",
  noCredit: "has no credit left",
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
  if (kind === "noCredit") return `Add credit at ${provider.label}, or name another model in ${setting}.`;
  return kind === "retired" ? `Name another model in ${setting}.` : undefined;
}
