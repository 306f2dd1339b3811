// Preloaded into each server and worker, so that it can be asked about itself. It does nothing until then.
import { monitorEventLoopDelay } from "node:perf_hooks";

export interface Vitals {
  cpuMs: number;
  residentMb: number;
  /** Includes garbage, unless the order was `collect`. */
  heapMb: number;
  /** Since the order `watch`. It is a gap between ticks, so it is never less than the tick of 5 ms. */
  longestBlockMs: number;
}

export type Order = "read" | "watch" | "collect";

const MB = 2 ** 20;
const delays = monitorEventLoopDelay({ resolution: 5 });

process.on("message", (order: Order) => {
  if (order === "watch") {
    delays.reset();
    delays.enable();
  }
  if (order === "collect") globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  process.send?.({
    cpuMs: (user + system) / 1000,
    residentMb: rss / MB,
    heapMb: heapUsed / MB,
    longestBlockMs: delays.max / 1e6,
  } satisfies Vitals);
});

// However the benchmark ends, this process ends with it.
process.on("disconnect", () => process.exit(1));
