import { MINUTE_MS } from "../domain/dates.js";
import { REQUEST_TIMEOUT_MS } from "./exchange.js";
import type { Allowance } from "./rate-headers.js";

/** What every process knows of one model's quota. */
export interface Quota {
  /** Nothing is sent before this. */
  blockedUntilMs: number;
  /** Absent until a reply has described it. */
  bucket?: Bucket;
  /** Requests on their way, which the bucket may not show yet. */
  inFlight: Claim[];
}

/** The provider's token bucket as it stood at `atMs`. It refills continuously. */
interface Bucket {
  limit: number;
  remaining: number;
  tokensPerMs: number;
  atMs: number;
}

export interface Claim {
  id: string;
  tokens: number;
  atMs: number;
  background: boolean;
}

/** What a reply said about the quota. */
export interface Report {
  tokens?: Allowance;
  requests?: Allowance;
  /** From a 429. */
  waitMs?: number;
}

export const UNKNOWN_QUOTA: Quota = { blockedUntilMs: 0, inFlight: [] };

/** With fewer tokens spent, the headers' rounding would swamp the refill rate worked out from them. */
const MEASURABLE_TOKENS = 100;

/** When the claim can be met: at its own time if there is room now. */
export function readyAt({ blockedUntilMs, bucket, inFlight }: Quota, claim: Claim): number {
  const earliest = Math.max(claim.atMs, blockedUntilMs);
  // No wait makes room for more than the bucket holds. The provider's refusal will say how far to shrink it.
  if (!bucket || claim.tokens > bucket.limit) return earliest;
  const needed = Math.min(bucket.limit, claim.tokens + (claim.background ? bucket.limit / 2 : 0));
  const promised = alive(inFlight, claim.atMs).reduce((sum, { tokens }) => sum + tokens, 0);
  const shortfall = needed + promised - levelAt(bucket, claim.atMs);
  return Math.max(earliest, claim.atMs + Math.ceil(shortfall / bucket.tokensPerMs));
}

/** Adds the claim to those in flight, if there is room for it now. */
export function admit(quota: Quota, claim: Claim): Quota {
  if (readyAt(quota, claim) > claim.atMs) return quota;
  return { ...quota, inFlight: [...alive(quota.inFlight, claim.atMs), claim] };
}

export function settle(quota: Quota, claim: Claim, { tokens, requests, waitMs }: Report, nowMs: number): Quota {
  const nextRequestMs = requests?.remaining === 0 ? Math.ceil((requests.resetMs ?? 0) / requests.limit) : 0;
  const blockedMs = waitMs ?? nextRequestMs;
  return {
    blockedUntilMs: Math.max(quota.blockedUntilMs, blockedMs > 0 ? nowMs + blockedMs : 0),
    bucket: tokens ? observe(quota.bucket, tokens, claim, nowMs) : quota.bucket,
    inFlight: quota.inFlight.filter(({ id }) => id !== claim.id),
  };
}

function observe(known: Bucket | undefined, allowance: Allowance, claim: Claim, nowMs: number): Bucket {
  const { limit, remaining, resetMs } = allowance;
  const spent = limit - remaining;
  const assumed = known?.limit === limit ? known.tokensPerMs : limit / MINUTE_MS;
  const seen = {
    limit,
    remaining,
    atMs: nowMs,
    tokensPerMs: resetMs && spent >= MEASURABLE_TOKENS ? spent / resetMs : assumed,
  };
  // Replies to overlapping requests come in any order. The one that the provider counted last shows the least left.
  const isStale = known && claim.atMs <= known.atMs && levelAt(known, nowMs) < remaining;
  return isStale ? known : seen;
}

function levelAt({ limit, remaining, tokensPerMs, atMs }: Bucket, nowMs: number): number {
  return Math.min(limit, remaining + Math.max(0, nowMs - atMs) * tokensPerMs);
}

/** A process that died never settles its claims. */
function alive(claims: Claim[], nowMs: number): Claim[] {
  return claims.filter(({ atMs }) => nowMs - atMs < REQUEST_TIMEOUT_MS);
}
