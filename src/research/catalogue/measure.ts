import type { AskedPeriod, TimeUnit } from "../../domain/asked-period.js";
import type { Metric } from "../../domain/metrics.js";
import type { Findings, Inquiry } from "../inquiry.js";

/** What is asked about each metric. */
export interface Scope {
  /** Absent means the newest figure, or the metric's usual span. */
  period?: AskedPeriod;
  /** Asks for one figure for each such step of the period. */
  by?: TimeUnit;
  /** The symbol that beta and correlation are measured against; by default, SPY. */
  against?: string;
}

export interface MetricQuery extends Inquiry, Scope {
  metric: Metric;
}

/** Gives the metric's facts, or a gap that says why there are none. Never rejects. */
export type Measure = (query: MetricQuery) => Promise<Findings>;

export type Measures = Partial<Record<Metric, Measure>>;

/** The data does not exist, which is nobody's failure. */
export function notKnown(text: string): Findings {
  return { gaps: [{ text, failed: false }] };
}

/** One measure for each row of a table of formulas. */
export function measuresOf<Formula>(
  formulas: Partial<Record<Metric, Formula>>,
  measure: (formula: Formula, query: MetricQuery) => Promise<Findings>,
): Measures {
  return Object.fromEntries(
    Object.entries(formulas).map(([metric, formula]) => [metric, (query: MetricQuery) => measure(formula, query)]),
  );
}
