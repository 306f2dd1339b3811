import { Counter, Gauge, Histogram, Registry } from "prom-client";
import { SECOND_MS } from "../domain/dates.js";
import type { Queue } from "../domain/queue.js";
import type { Core } from "./core.js";

const BUCKETS_S = [0.025, 0.1, 0.25, 0.5, 1, 2, 4, 8, 15, 30, 60, 300, 1800];

/** Starts counting, and gives a function that writes the counts as Prometheus text. All but queue depth are this process's own. */
export function collectMetrics({ signals }: Core, queue: Queue): () => Promise<string> {
  const registry = new Registry();
  const metric = <Label extends string>(name: string, help: string, labelNames: Label[] = []) => ({
    name: `akinator_${name}`,
    help,
    labelNames,
    registers: [registry],
  });

  const latency = new Histogram({
    ...metric("answer_seconds", "Time from question to finished answer", ["kind", "status"]),
    buckets: BUCKETS_S,
  });
  const figures = new Counter(metric("figures_total", "Figures in model prose, by what the check did", ["outcome"]));
  signals.on("answered", ({ kind, status, verification }, elapsedMs) => {
    latency.observe({ kind, status }, elapsedMs / SECOND_MS);
    for (const [outcome, count] of Object.entries(verification)) figures.inc({ outcome }, count);
  });

  const waits = new Histogram({
    ...metric("rate_limit_wait_seconds", "Waits for a model's rate limit"),
    buckets: BUCKETS_S,
  });
  signals.on("waiting", (waitMs) => waits.observe(Math.max(0, waitMs) / SECOND_MS));
  const tokens = new Counter(metric("model_tokens_total", "Tokens used", ["model"]));
  signals.on("tokens", (model, count) => tokens.inc({ model }, count));
  const vendorErrors = new Counter(metric("vendor_errors_total", "Failed requests to data vendors", ["vendor"]));
  signals.on("vendorError", (vendor) => vendorErrors.inc({ vendor }));
  const refusals = new Counter(metric("refusals_total", "Questions refused for a limit, bad input or an outage"));
  signals.on("refused", () => refusals.inc());
  const declines = new Counter(metric("declined_total", "Questions declined, by cause", ["cause"]));
  signals.on("declined", (cause) => declines.inc({ cause }));

  const depth = new Gauge(metric("queue_depth", "Unfinished jobs; NaN while the queue cannot be reached", ["lane"]));
  const memory = new Gauge(metric("resident_memory_bytes", "Resident memory"));
  return async () => {
    memory.set(process.memoryUsage.rss());
    await Promise.all(
      (["read", "reason", "post"] as const).map(async (lane) =>
        depth.set({ lane }, await queue.depth(lane).catch(() => Number.NaN)),
      ),
    );
    return registry.metrics();
  };
}
