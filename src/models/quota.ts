import { MINUTE_MS, SECOND_MS } from "../domain/dates.js";
import type { Asker } from "../domain/model.js";
import type { Allowance } from "./rate-headers.js";

/** What every process knows of one model's quota. */
export interface Quota {
  /** Nothing is sent before this. */
  blockedUntilMs: number;
  /** Absent until a reply has described it. */
  bucket?: Bucket;
  /** Requests on their way, which the bucket may not show yet. */
  inFlight: Claim[];
  /** The first waiting call of each workspace, in the order to serve them. */
  line?: Waiter[];
}

interface Waiter extends Asker {
  tokens: number;
  expiresAtMs: number;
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
  /** When its request will have timed out. */
  expiresAtMs: number;
  background: boolean;
  asker?: Asker;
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

/** How late a waiter may come back and still have its place. */
const WAITER_GRACE_MS = 10 * SECOND_MS;

/** When the claim can be met: at its own time if there is room now. */
export function readyAt({ blockedUntilMs, bucket, inFlight, line = [] }: Quota, claim: Claim): number {
  const earliest = Math.max(claim.atMs, blockedUntilMs);
  // No wait makes room for more than the bucket holds. The provider's refusal will say how far to shrink it.
  if (!bucket || claim.tokens > bucket.limit) return earliest;
  const needed = Math.min(bucket.limit, claim.tokens + (claim.background ? bucket.limit / 2 : 0));
  const before = [...unexpired(inFlight, claim.atMs), ...waitersAhead(unexpired(line, claim.atMs), claim)];
  const promised = before.reduce((sum, { tokens }) => sum + tokens, 0);
  const shortfall = needed + promised - levelAt(bucket, claim.atMs);
  return Math.max(earliest, claim.atMs + Math.ceil(shortfall / bucket.tokensPerMs));
}

/** Adds the claim to those in flight, if there is room for it now. */
export function admit(quota: Quota, claim: Claim): Quota {
  if (readyAt(quota, claim) > claim.atMs) return quota;
  return {
    ...quota,
    inFlight: [...unexpired(quota.inFlight, claim.atMs), claim],
    line: quota.line?.filter((waiter) => !isSameAsker(waiter, claim.asker)),
  };
}

/** Keeps the claim's tokens from later ones, however small, unless an earlier question of its workspace is waiting. */
export function holdPlace(quota: Quota, claim: Claim): Quota {
  const { asker, tokens } = claim;
  if (!asker) return quota;
  const line = unexpired(quota.line ?? [], claim.atMs);
  const held = line.find(({ workspace }) => workspace === asker.workspace);
  if (held && held.askedAtMs < asker.askedAtMs) return quota;
  const waiter = { ...asker, tokens, expiresAtMs: readyAt(quota, claim) + WAITER_GRACE_MS };
  return { ...quota, line: held ? line.map((each) => (each === held ? waiter : each)) : [...line, waiter] };
}

function waitersAhead(line: Waiter[], { asker }: Claim): Waiter[] {
  const place = line.findIndex(
    ({ workspace, askedAtMs }) => workspace === asker?.workspace && askedAtMs >= asker.askedAtMs,
  );
  return place < 0 ? line : line.slice(0, place);
}

function isSameAsker(waiter: Waiter, asker: Asker | undefined): boolean {
  return waiter.workspace === asker?.workspace && waiter.askedAtMs === asker.askedAtMs;
}

export function settle(quota: Quota, claim: Claim, { tokens, requests, waitMs }: Report, nowMs: number): Quota {
  const nextRequestMs = requests?.remaining === 0 ? Math.ceil((requests.resetMs ?? 0) / requests.limit) : 0;
  const blockedMs = waitMs ?? nextRequestMs;
  return {
    ...quota,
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

/** A process that died never settles its claims, and a waiter may never come back. */
function unexpired<T extends { expiresAtMs: number }>(entries: T[], nowMs: number): T[] {
  return entries.filter(({ expiresAtMs }) => nowMs < expiresAtMs);
}
