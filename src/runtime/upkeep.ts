import { HOUR_MS } from "../domain/dates.js";
import { ModelFailed } from "../domain/errors.js";
import type { Key } from "../domain/store.js";
import type { Core } from "./core.js";
import { withLease } from "./lease.js";

/** Short enough to try again the same day if the vendors were down. */
const LAST_SCORING: Key<string> = { name: "last-scoring", ttlMs: 6 * HOUR_MS };

/** Scores every workspace's due calls, in one process, unless that was done recently today. */
export async function scoreDaily({ store, clock, record }: Core): Promise<void> {
  const today = clock.today();
  if ((await store.get(LAST_SCORING)) === today) return;
  await withLease(store, "scoring", async () => {
    await record.scoreEveryWorkspace();
    await store.set(LAST_SCORING, today);
  });
}

/** Writes the lessons of scored debates. When quota is short it rejects, and what is left waits for the next time. */
export async function reflectOnScores({ store, gateway, lessons, log }: Core): Promise<void> {
  if (!gateway || (await lessons.unreflected()).length === 0) return;
  const { reflect } = await import("../workflows/debate/reflection.js");
  await withLease(store, "reflection", async () => {
    // The list is read again each time, because scoring may still be adding to it.
    const tried = new Set<string>();
    for (;;) {
      const next = (await lessons.unreflected()).find((each) => !tried.has(JSON.stringify(each)));
      if (!next) return;
      tried.add(JSON.stringify(next));
      try {
        await lessons.learn(next, await reflect(gateway, next.call));
      } catch (error) {
        if (!(error instanceof ModelFailed)) throw error;
        log.warn({ cause: error.message }, "A debate's lessons will be tried again later");
      }
    }
  });
}
