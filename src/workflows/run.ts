import type * as z from "zod";
import type { Report, RunEvent } from "../domain/answer.js";
import type { IsoDate } from "../domain/dates.js";
import type { Gap } from "../domain/ledger.js";
import type { ModelRequest, ToolCall, ToolSpec } from "../domain/model.js";
import type { MarketData } from "../domain/vendor.js";
import type { Vantage } from "../research/inquiry.js";

/** `calls` counts the requests that were answered, retries included. */
export type Reply<T> = { ok: true; value: T; model: string; calls: number } | { ok: false; gap: Gap };

/**
 * The models, as one run sees them. Each call has a `step` name that is unique in the run and is made once, however
 * often the run is replayed. A failure comes back as a gap. A call throws only to suspend the run: let that through.
 */
export interface Reasoner {
  generate<T>(step: string, request: ModelRequest & { name: string; schema: z.ZodType<T> }): Promise<Reply<T>>;
  chooseTool(step: string, request: ModelRequest & { tools: ToolSpec[] }): Promise<Reply<ToolCall>>;
}

/** What a workflow is given. A suspended run starts again from the top, so all of its I/O goes through a step. */
export interface Run {
  today: IsoDate;
  market: MarketData;
  /** Absent when no model is configured. */
  model?: Reasoner;
  /** Does `work` once, and afterwards gives its result, which must be JSON, from the journal. */
  step<T>(name: string, work: () => Promise<T>): Promise<T>;
  emit(event: RunEvent): void;
}

export function vantageOf({ market, today }: Run, { asOf }: { asOf?: IsoDate }): Vantage {
  return { market, today, asOf };
}

/** Adapts a function of the state and the run to a LangGraph node. The run travels beside the state, so it is never traced. */
export function node<State, Update>(
  work: (state: State, run: Run) => Update,
): (state: State, config: { configurable?: { run?: Run } }) => Update {
  return (state, { configurable }) => {
    if (!configurable?.run) throw new Error("A workflow graph must be started by runGraph.");
    return work(state, configurable.run);
  };
}

interface Graph<Input> {
  invoke(input: Input, config: { configurable: { run: Run }; recursionLimit: number }): Promise<{ report: Report }>;
}

/** A three-round debate takes 22 steps, which is close to LangGraph's default limit. */
const MAX_GRAPH_STEPS = 50;

export async function runGraph<Input>(graph: Graph<Input>, input: Input, run: Run): Promise<Report> {
  return (await graph.invoke(input, { configurable: { run }, recursionLimit: MAX_GRAPH_STEPS })).report;
}
