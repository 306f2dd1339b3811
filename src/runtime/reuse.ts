import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Report } from "../domain/answer.js";
import { type IsoDate, MINUTE_MS, SECOND_MS } from "../domain/dates.js";
import { RateLimited } from "../domain/errors.js";
import { isLeased, withLease } from "../domain/lease.js";
import type { Plan } from "../domain/plan.js";
import type { Request } from "../domain/request.js";
import type { Key, Store } from "../domain/store.js";
import { leaveFootprint } from "./footprints.js";

const POLL_MS = 50;
/** How late a rate-limited leader may come back before another request takes over. */
const LEADER_GRACE_MS = MINUTE_MS;
/** Followers look again just after their leader resumes. */
const FOLLOWER_LAG_MS = SECOND_MS / 2;

type Write = () => Promise<Report>;

interface SharingOptions {
  /** False for an attempt that may not call the model. It neither waits for others nor makes them wait. */
  mayShare: boolean;
  patientUntilMs?: number;
  signal?: AbortSignal;
}

/** The request that has begun an answer, and is waiting out a rate limit. */
function leaderKey({ name }: Key<Report>): Key<{ requestId: string; resumeAtMs: number }> {
  return { name: `${name}:leader` };
}

export function isWhole({ failed, ledger }: Report): boolean {
  return !failed && !ledger.gaps.some((gap) => gap.failed);
}

/** Lets the same plan share one model-written answer, whether it is finished or still being written. */
export class Reuse {
  constructor(
    private readonly store: Store,
    private readonly ttlSeconds: number,
  ) {}

  /** A plan holds its options, and the asker's wording wherever that reaches a prompt. `history` is what else does. */
  keyFor(workspace: string, plan: Plan, today: IsoDate, history: string[]): Key<Report> | undefined {
    if (this.ttlSeconds === 0 || plan.personal) return undefined;
    const fields = Object.entries(plan).filter(([, value]) => value !== undefined);
    const digest = createHash("sha256")
      .update(JSON.stringify([today, fields.sort(), history]))
      .digest("base64url");
    return { name: `reuse:${workspace}:${digest}`, ttlMs: this.ttlSeconds * SECOND_MS };
  }

  /**
   * The first to ask writes the answer and the rest wait for it, through its rate limits too. If it comes to nothing,
   * each of them tries alone.
   */
  async findOrWrite(key: Key<Report>, request: Request, write: Write, options: SharingOptions): Promise<Report> {
    const { store } = this;
    const found = await store.get(key);
    if (found) return found;
    if (!options.mayShare) {
      const report = await write();
      await this.stepDown(key, request);
      return report;
    }
    const first = await withLease(store, key.name, () => this.leadOrFollow(key, request, write, options));
    if (first) return first.result;
    while (await isLeased(store, key.name)) await sleep(POLL_MS, undefined, { signal: options.signal });
    return this.leadOrFollow(key, request, write, options);
  }

  private async leadOrFollow(
    key: Key<Report>,
    request: Request,
    write: Write,
    options: SharingOptions,
  ): Promise<Report> {
    const { store } = this;
    const [leader, found] = await Promise.all([store.get(leaderKey(key)), store.get(key)]);
    if (found) return found;
    if (leader && leader.requestId !== request.id && Date.now() < leader.resumeAtMs + LEADER_GRACE_MS) {
      const resumeAtMs = Math.max(leader.resumeAtMs, Date.now()) + FOLLOWER_LAG_MS;
      if (resumeAtMs <= (options.patientUntilMs ?? Infinity)) throw new RateLimited(resumeAtMs);
    }
    const report = await write().catch(async (error: unknown) => {
      const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
      if (cause instanceof RateLimited) await this.holdLead(key, request, cause.resumeAtMs);
      throw error;
    });
    if (isWhole(report)) await Promise.all([leaveFootprint(store, request, { key: key.name }), store.set(key, report)]);
    if (leader) await this.stepDown(key, request);
    return report;
  }

  /** The calls made so far are in the leader's journal, so nobody else should start afresh. */
  private holdLead(key: Key<Report>, { id }: Request, resumeAtMs: number): Promise<void> {
    const ttlMs = resumeAtMs - Date.now() + LEADER_GRACE_MS;
    return this.store.set({ ...leaderKey(key), ttlMs }, { requestId: id, resumeAtMs });
  }

  private async stepDown(key: Key<Report>, { id }: Request): Promise<void> {
    if ((await this.store.get(leaderKey(key)))?.requestId === id) await this.store.delete(leaderKey(key));
  }
}
