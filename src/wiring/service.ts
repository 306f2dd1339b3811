import type { Service, ServiceOptions } from "../akinator.js";
import { MINUTE_MS, SECOND_MS } from "../domain/dates.js";
import { openQueue } from "../queue/index.js";
import { suggestListings } from "../reference/listings.js";
import { Intake } from "../runtime/chat/intake.js";
import { startWorker } from "../runtime/chat/worker.js";
import { type Chores, withinGrace } from "../runtime/chores.js";
import type { Core } from "../runtime/core.js";
import { loadGraphs } from "../runtime/dispatch.js";
import { collectMetrics } from "../runtime/metrics.js";
import { reflectOnScores, scoreDaily } from "../runtime/upkeep.js";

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
    // Loading takes a second, which the first person to ask should not pay.
    await Promise.all([loadGraphs(), warmModels(), Object.keys(surfaces).length > 0 && warmCharts()]);
    startWorker(parts);
    chores.repeat("score calls", 10 * MINUTE_MS, () => scoreDaily(core));
    chores.repeat("write lessons", 5 * MINUTE_MS, () => reflectOnScores(core));
  }
  return {
    log,
    metrics,
    submit: (request) => intake.submit(request),
    suggest: (typed) => suggestListings(typed, MAX_SUGGESTIONS),
    isReady: () => store.isReady(),
    async stop(graceMs) {
      await Promise.all([withinGrace(intake.idle(), INTAKE_GRACE_MS), chores.stop(0)]);
      await queue.close(graceMs);
    },
  };
}

async function warmCharts(): Promise<void> {
  await (await import("../answer/chart/index.js")).warmChartRenderer();
}
