import type { Verdict } from "../../domain/answer.js";
import { HOUR_MS } from "../../domain/dates.js";
import { formatCount } from "../../domain/format.js";
import { withLease } from "../../domain/lease.js";
import type { Plan } from "../../domain/plan.js";
import type { Request } from "../../domain/request.js";
import type { Key } from "../../domain/store.js";
import { Lessons, WRITE_LESSONS } from "../../record/lessons.js";
import { TrackRecord } from "../../record/track-record.js";
import type { Run, Services } from "../../workflow/run.js";
import { announcementOf } from "./announcement.js";

/** Short enough to try again the same day if the vendors were down. */
const LAST_SCORING: Key<string> = { name: "last-scoring", ttlMs: 6 * HOUR_MS };

export function trackRecordOf({ store, market, clock, outbox, startChore }: Services): TrackRecord {
  return new TrackRecord({
    store,
    market,
    clock,
    async onScored(workspace, call) {
      const announcement = announcementOf(workspace, call);
      if (announcement) await outbox.send(announcement);
      if (await new Lessons(store).expect(workspace, call)) startChore(WRITE_LESSONS);
    },
  });
}

/** Puts the bot's calls on the record. A private answer, or one about a member's holdings, stays off it. */
export async function recordVerdicts(
  plan: Plan,
  verdicts: Verdict[],
  { request, services, today }: Run,
): Promise<void> {
  if (request.private || plan.personal || (plan.kind !== "predict" && plan.kind !== "debate")) return;
  const madeOn = plan.asOf ?? today;
  const made = {
    caller: { workflow: plan.kind },
    madeOn,
    backdated: madeOn < today || undefined,
    channel: request.channel,
  };
  for (const verdict of verdicts) await trackRecordOf(services).place(request.workspace, { ...verdict, ...made });
}

/** Scores every workspace's due calls, in one process, unless that was done recently today. */
export async function scoreDaily(services: Services): Promise<void> {
  const { store, clock } = services;
  const today = clock.today();
  if ((await store.get(LAST_SCORING)) === today) return;
  await withLease(store, "scoring", async () => {
    await trackRecordOf(services).scoreEveryWorkspace();
    await store.set(LAST_SCORING, today);
  });
}

export async function eraseCalls(
  { workspace, user }: Pick<Request, "workspace" | "user">,
  services: Services,
): Promise<string | undefined> {
  const count = await trackRecordOf(services).forgetMember(workspace, user.id);
  return count > 0 ? formatCount(count, "call") : undefined;
}
