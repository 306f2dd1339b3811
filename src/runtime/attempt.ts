import { withQuestion } from "../answer/memo.js";
import { failedReport } from "../answer/plain-reports.js";
import type { Report, RunEvent } from "../domain/answer.js";
import { messageOf, RateLimited, StoreUnavailable } from "../domain/errors.js";
import type { Usage } from "../domain/model.js";
import type { Request } from "../domain/request.js";
import type { Run } from "../workflows/run.js";
import type { Core } from "./core.js";
import { dispatch } from "./dispatch.js";
import type { Journal } from "./journal.js";
import type { Reading } from "./read.js";
import { Deferred, JournalledReasoner, type Terms } from "./reasoner.js";

export const OUR_FAULT =
  "Something went wrong on my side, so there is no answer. The cause is in the operator's log. Please ask again.";

/** A provider may ask for a few milliseconds time after time, and each wait costs a replay and a request. */
const MIN_WAIT_MS = 250;

export interface Finished {
  status: "finished";
  report: Report;
  usage: Usage;
  /** Set when a limit made the answer do without the model. */
  modelBackAtMs?: number;
}

export type Progress = Finished | { status: "deferred" } | { status: "waiting"; resumeAtMs: number };

interface Attempt extends Omit<Terms, "onSpent"> {
  request: Request;
  reading: Reading;
  journal: Journal;
  /** Whether the workspace's daily token cap applies. */
  isLimited: boolean;
  emit(event: RunEvent): void;
}

/** Runs a request's workflow from the top, replaying its journal, until it finishes or has to stop for the model. */
export async function attempt(
  core: Core,
  { request, reading, journal, isLimited, emit, ...terms }: Attempt,
): Promise<Progress> {
  const { gateway, market, limits, reuse, store, signals } = core;
  const log = core.log.child({ requestId: request.id });
  const { plan, today } = reading;
  const onSpent = (tokens: number): void => {
    if (isLimited)
      limits
        .spendTokens(request.workspace, tokens)
        .catch((error) => log.warn({ cause: messageOf(error) }, "Tokens were not counted"));
  };
  const denial =
    terms.denial ?? (gateway && isLimited && terms.mayCall ? await limits.checkTokens(request.workspace) : undefined);
  const model = gateway && new JournalledReasoner(gateway, journal, { ...terms, denial, onSpent });
  const run: Run = { today, market, model, emit, step: (name, work) => journal.step(`step:${name}`, work) };

  const write = (): Promise<Report> => dispatch(core, request, reading, run);
  const key = gateway && reuse.keyFor(request.workspace, plan, today);
  let report: Report;
  try {
    const reused = key && (await store.get(key));
    report =
      reused ?? (await (key && terms.mayCall && !denial ? reuse.share(key, request, write, terms.signal) : write()));
  } catch (thrown) {
    await model?.settle();
    // LangGraph gathers the errors of nodes that ran side by side.
    const error: unknown = thrown instanceof AggregateError ? thrown.errors[0] : thrown;
    if (error instanceof Deferred) return { status: "deferred" };
    if (error instanceof RateLimited) {
      const resumeAtMs = Math.max(error.resumeAtMs, Date.now() + MIN_WAIT_MS);
      signals.emit("waiting", resumeAtMs - Date.now());
      return { status: "waiting", resumeAtMs };
    }
    if (error instanceof StoreUnavailable || terms.signal?.aborted) throw error;
    log.error({ err: error }, "A workflow failed");
    report = failedReport(plan, { text: OUR_FAULT, failed: true });
  }

  const { usage, modelBackAtMs } = model ?? { usage: { modelCalls: 0, tokens: 0 } };
  return {
    status: "finished",
    report: {
      ...report,
      card: modelBackAtMs
        ? [...report.card, { type: "warning", text: ["The model is back ", { time: modelBackAtMs }, "."] }]
        : report.card,
      // Taking a side is public, and would give away what was asked.
      actions: report.actions.filter((action) => !request.private || (action !== "agree" && action !== "disagree")),
      memo: report.memo && withQuestion(report.memo, request.text),
    },
    usage: { modelCalls: usage.modelCalls + reading.usage.modelCalls, tokens: usage.tokens + reading.usage.tokens },
    modelBackAtMs,
  };
}
