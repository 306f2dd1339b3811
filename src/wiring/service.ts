import type { Service, ServiceOptions } from "../akinator.js";
import { SECOND_MS } from "../domain/dates.js";
import { settlesWithin } from "../domain/within.js";
import { openQueue } from "../queue/index.js";
import { suggestListings } from "../reference/listings.js";
import { Intake } from "../runtime/chat/intake.js";
import { startWorker } from "../runtime/chat/worker.js";
import type { Chores } from "../runtime/chores.js";
import type { Core } from "../runtime/core.js";
import { collectMetrics } from "../runtime/metrics.js";
import { warmUp } from "../runtime/warm-up.js";

/** As many as Discord shows. */
const MAX_SUGGESTIONS = 25;
const INTAKE_GRACE_MS = SECOND_MS;

export async function wireService(
  core: Core,
  chores: Chores,
  { surfaces, listens, works }: ServiceOptions,
  warmModels: () => Promise<void>,
): Promise<Service> {
  const { config, store, log } = core;
  const queue = await openQueue(config, store, log);
  const parts = { ...core, queue, surfaces };
  const intake = new Intake(parts);
  const metrics = collectMetrics(core, queue);

  if (listens) chores.repeat("recover accepted requests", 5 * SECOND_MS, () => intake.recover());
  if (works) {
    await Promise.all([warmUp(core, { charts: Object.keys(surfaces).length > 0 }), warmModels()]);
    startWorker(parts);
    for (const chore of core.commands.features.flatMap((feature) => feature.chores ?? [])) {
      chores.repeat(chore.name, chore.everyMs(config), () => chore.run(core));
    }
  }
  return {
    log,
    metrics,
    submit: (request) => intake.submit(request),
    suggest: (typed) => suggestListings(typed, MAX_SUGGESTIONS),
    isReady: () => store.isReady(),
    async stop(graceMs) {
      await Promise.all([settlesWithin(INTAKE_GRACE_MS, intake.idle()), chores.stop(0)]);
      await queue.close(graceMs);
    },
  };
}
