import type { Service, ServiceOptions } from "../akinator.js";
import { HOUR_MS, SECOND_MS } from "../domain/dates.js";
import type { Queue } from "../domain/queue.js";
import type { ScheduledTask } from "../domain/schedule.js";
import { settlesWithin } from "../domain/within.js";
import { openQueue } from "../queue/index.js";
import { suggestListings } from "../reference/listings.js";
import { Intake } from "../runtime/chat/intake.js";
import { requeueAll } from "../runtime/chat/unfinished.js";
import { startWorker } from "../runtime/chat/worker.js";
import type { Chores } from "../runtime/chores.js";
import type { Core } from "../runtime/core.js";
import { pruneFootprints } from "../runtime/footprints.js";
import { collectMetrics } from "../runtime/metrics.js";
import { Dispatcher } from "../runtime/outbox/dispatcher.js";
import { warmUp } from "../runtime/warm-up.js";

/** As many as Discord shows. */
const MAX_SUGGESTIONS = 25;
const INTAKE_GRACE_MS = SECOND_MS;
/** How often the store is searched for work that nobody has queued. */
const SEARCH_EVERY_MS = 5 * SECOND_MS;

export async function wireService(
  core: Core,
  chores: Chores,
  { surfaces, posters = {}, listens, works }: ServiceOptions,
  warmModels: () => Promise<void>,
): Promise<Service> {
  const { config, store, log } = core;
  const queue = await openQueue(config, store, log);
  const parts = { ...core, queue, surfaces };
  const intake = new Intake(parts);
  const metrics = collectMetrics(core, queue);

  if (listens) chores.repeat("recover accepted requests", SEARCH_EVERY_MS, () => intake.recover());
  if (works) {
    await Promise.all([warmUp(core, { charts: Object.keys(surfaces).length > 0 }), warmModels()]);
    startWorker(parts);
    chores.start("queue unfinished questions", () => requeueAll(parts));
    startDispatcher(core, chores, queue, posters);
    chores.repeat("prune the index behind forget", HOUR_MS, () => pruneFootprints(store, core.conversations));
    for (const chore of core.commands.features.flatMap((feature) => feature.chores ?? [])) {
      chores.repeat(chore.name, chore.everyMs(config), () => chore.run(core));
    }
  }
  return {
    log,
    metrics,
    submit: (request, acknowledge) => intake.submit(request, acknowledge),
    isOwnThread: (request) => intake.isOwnThread(request),
    suggest: (typed) => suggestListings(typed, MAX_SUGGESTIONS),
    isReady: () => store.isReady(),
    async stop(graceMs) {
      await Promise.all([settlesWithin(INTAKE_GRACE_MS, intake.stop()), chores.stop(0)]);
      await queue.close(graceMs);
    },
  };
}

function startDispatcher(core: Core, chores: Chores, queue: Queue, posters: Required<ServiceOptions>["posters"]): void {
  const tasks: Record<string, ScheduledTask> = {};
  for (const [name, task] of core.commands.features.flatMap((feature) => Object.entries(feature.tasks ?? {}))) {
    tasks[name] = (schedule) => core.usage.during(schedule.workspace, () => task(schedule, core));
  }
  const dispatcher = new Dispatcher({ ...core, queue, posters, tasks });
  dispatcher.start(core.config.AKINATOR_CONCURRENCY);
  chores.repeat("queue announcements", SEARCH_EVERY_MS, () => dispatcher.queuePending());
  chores.repeat("queue scheduled posts", SEARCH_EVERY_MS, () => dispatcher.queueDueSchedules());
}
