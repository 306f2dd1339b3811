import { ModelFailed } from "../../domain/errors.js";
import { withLease } from "../../domain/lease.js";
import { Lessons } from "../../record/lessons.js";
import type { Services } from "../../workflow/run.js";
import { reflect } from "./reflection.js";

/** Writes the lessons of scored debates. When quota is short it rejects, and what is left waits for the next time. */
export async function writeLessons({ store, gateway, log }: Services): Promise<void> {
  const lessons = new Lessons(store);
  if (!gateway || (await lessons.unreflected()).length === 0) return;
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
