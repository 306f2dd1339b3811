import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../domain/dates.js";

/** One of a provider's quotas, as a reply described it. */
export interface Allowance {
  limit: number;
  remaining: number;
  /** Until it is full again. */
  resetMs?: number;
}

const UNIT_MS: Record<string, number> = { ms: 1, s: SECOND_MS, m: MINUTE_MS, h: HOUR_MS };

/** Reads `580ms`, `45.5s` or `2h3m0s`. */
export function parseDuration(text: string): number | undefined {
  const parts = [...text.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/g)];
  if (parts.length === 0) return undefined;
  return Math.ceil(parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0));
}

export function readAllowance(headers: Headers, of: "tokens" | "requests"): Allowance | undefined {
  const read = (field: string): string =>
    headers.get(`x-ratelimit-${field}-${of}`) ?? headers.get(`anthropic-ratelimit-${of}-${field}`) ?? "";
  const [limit, remaining] = [Number.parseFloat(read("limit")), Number.parseFloat(read("remaining"))];
  return limit > 0 && remaining >= 0 ? { limit, remaining, resetMs: parseDuration(read("reset")) } : undefined;
}

/** Until a daily quota that resets at midnight in this time zone is back. */
export function untilMidnightMs(timeZone: string): number {
  const time = new Date().toLocaleTimeString("en-GB", { timeZone, hourCycle: "h23" });
  const [hours = 0, minutes = 0, seconds = 0] = time.split(":").map(Number);
  return DAY_MS - (hours * HOUR_MS + minutes * MINUTE_MS + seconds * SECOND_MS);
}

export function readRetryAfter(headers: Headers): number | undefined {
  const value = headers.get("retry-after") ?? "";
  const waitMs = /^[\d.]+$/.test(value) ? Number(value) * SECOND_MS : Date.parse(value) - Date.now();
  return waitMs >= 0 ? waitMs : undefined;
}
