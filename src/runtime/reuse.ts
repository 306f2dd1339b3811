import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Report } from "../domain/answer.js";
import { type IsoDate, SECOND_MS } from "../domain/dates.js";
import { isLeased, withLease } from "../domain/lease.js";
import type { Plan } from "../domain/plan.js";
import type { Request } from "../domain/request.js";
import type { Key, Store } from "../domain/store.js";
import { leaveFootprint } from "./footprints.js";

const POLL_MS = 50;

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

  /** The first to ask writes the answer and the rest wait for it. If it comes to nothing, each of them tries alone. */
  async share(key: Key<Report>, request: Request, write: () => Promise<Report>, signal?: AbortSignal): Promise<Report> {
    const { store } = this;
    const findOrWrite = async (): Promise<Report> => {
      const found = await store.get(key);
      if (found) return found;
      const report = await write();
      if (isWhole(report))
        await Promise.all([leaveFootprint(store, request, { key: key.name }), store.set(key, report)]);
      return report;
    };
    const first = await withLease(store, key.name, findOrWrite);
    if (first) return first.result;
    while (await isLeased(store, key.name)) await sleep(POLL_MS, undefined, { signal });
    return findOrWrite();
  }
}
