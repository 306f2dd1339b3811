import type * as z from "zod";
import type { Config } from "../config.js";
import type { Report, RunEvent } from "../domain/answer.js";
import type { MarketClock } from "../domain/clock.js";
import type { CommandSpec } from "../domain/command.js";
import type { IsoDate } from "../domain/dates.js";
import type { Gap } from "../domain/ledger.js";
import type { Log } from "../domain/log.js";
import type { ModelGateway, ModelRequest, ToolCall, ToolSpec } from "../domain/model.js";
import type { Outbox } from "../domain/outbox.js";
import type { Plan, Turn } from "../domain/plan.js";
import type { CommandOptions, Request } from "../domain/request.js";
import type { Schedules } from "../domain/schedule.js";
import type { Store } from "../domain/store.js";
import type { MarketData } from "../domain/vendor.js";
import type { ResearchContext } from "../research/inquiry.js";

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

/** What outlives one request. */
export interface Services {
  config: Config;
  log: Log;
  clock: MarketClock;
  store: Store;
  market: MarketData;
  outbox: Outbox;
  schedules: Schedules;
  /** For chores. A command calls `run.model`, whose calls are journalled and counted. */
  gateway?: ModelGateway;
  /** Starts one of the features' chores now, unless it is running. */
  startChore(name: string): void;
}

/** The conversation before this request. */
export interface Thread {
  /** Oldest first. */
  turns: Turn[];
  /** The answer that follow-ups are about. */
  lastAnswerId?: string;
  /** An earlier answer, if it is still stored. A very long CSV is loaded only when asked for. */
  answer(id: string, options?: { withCsv: boolean }): Promise<Report | undefined>;
  /** The answers to the other commands of this same message, where they came first. */
  alongside?: Report[];
  /** Its answered questions, further back than the turns go. */
  answered(): Promise<Turn[]>;
  reset(): Promise<void>;
}

/** The other commands, for one that hands a message on. */
export interface Commands {
  specs: readonly CommandSpec[];
  /** The planner's menu. */
  menu: readonly string[];
  /** The plan of a command as typed, if its grammar reads it whole. It may search for a name. `options` apply if it takes them. */
  read(line: string, options?: CommandOptions): Promise<Plan | undefined>;
  write(plan: Plan): Promise<string | undefined>;
  writes(plan: Plan): boolean;
  /** Runs a plan as part of this request. `name` keeps its steps apart from all others. */
  run(name: string, plan: Plan, overrides?: Partial<Pick<Run, "emit" | "thread">>): Promise<Report>;
}

/** What a workflow is given. A suspended run starts again from the top, so all of its I/O goes through a step. */
export interface Run {
  today: IsoDate;
  market: MarketData;
  /** Absent when no model is configured. */
  model?: Reasoner;
  request: Request;
  thread: Thread;
  services: Services;
  commands: Commands;
  /**
   * Does `work` once, and afterwards gives its result, which must be JSON, from the journal. A step or model call
   * whose result changes shape needs a new name, because a job that an earlier release parked replays its own.
   */
  step<T>(name: string, work: () => Promise<T>): Promise<T>;
  emit(event: RunEvent): void;
  /** Says that the answer names these members, so that `forget` by any of them deletes the stored copy. */
  noteNamed(memberIds: string[]): Promise<void>;
  /** Deletes all that is stored about the asker. Resolves with what the features deleted, such as "2 calls". */
  forgetAsker(): Promise<string[]>;
}

export function researchContextOf({ market, today }: Run, { asOf }: { asOf?: IsoDate }): ResearchContext {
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
