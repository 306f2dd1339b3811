import type { MetricRows } from "./row.js";

/** A member's or a club's portfolio. */
export const PORTFOLIO_METRICS = {} as const satisfies MetricRows;
