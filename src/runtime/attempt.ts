import { withWarning } from "../answer/footer.js";
import { withQuestion } from "../answer/memo.js";
import { failedReport } from "../answer/plain-reports.js";
import { namingUnanswered } from "../answer/unanswered.js";
import type { Report, RunEvent } from "../domain/answer.js";
import { messageOf, RateLimited, StoreUnavailable } from "../domain/errors.js";
import type { Usage } from "../domain/model.js";
import type { Request } from "../domain/request.js";
import type { Core } from "./core.js";
import type { Journal } from "./journal.js";
import type { Question } from "./read.js";
import { type CallHooks, Deferred, JournalledReasoner, type ModelPolicy } from "./reasoner.js";
import { runQuestion } from "./run.js";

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

interface AttemptParts extends ModelPolicy {
  request: Request;
  askedAtMs: number;
  question: Question;
  journal: Journal;
  /** Whether the workspace's daily token cap applies. */
  isLimited: boolean;
  emit(event: RunEvent): void;
  onForget?(): Promise<void>;
}

/** Runs a request's workflow from the top, replaying its journal, until it finishes or has to stop for the model. */
export function attempt(core: Core, parts: AttemptParts): Promise<Progress> {
  return core.usage.during(parts.request.workspace, () => runToPause(core, parts));
}

async function runToPause(core: Core, parts: AttemptParts): Promise<Progress> {
  const { request, question, journal, isLimited, emit, onForget, mayCall, signal } = parts;
  const { gateway, limits, signals } = core;
  const log = core.log.child({ requestId: request.id });
  const denial =
    parts.denial ?? (gateway && isLimited && mayCall ? await limits.checkTokens(request.workspace) : undefined);
  const model = gateway && new JournalledReasoner(gateway, journal, { ...parts, denial }, hooksFor(core, parts));
  const shown = (report: Report): Report => forAsker(core, request, question, report);
  let report: Report;
  try {
    report = await runQuestion(core, {
      request,
      question,
      journal,
      model,
      onForget,
      signal,
      patientUntilMs: parts.patientUntilMs,
      mayShare: mayCall && !denial,
      emit: (event) => emit(event.type === "figures" ? { ...event, report: shown(event.report) } : event),
    });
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
    if (error instanceof StoreUnavailable || signal?.aborted) throw error;
    log.error({ err: error }, "A workflow failed");
    report = failedReport(question.plan, { text: OUR_FAULT, failed: true });
  }

  const { usage, modelBackAtMs } = model ?? { usage: { modelCalls: 0, tokens: 0 } };
  const card = modelBackAtMs
    ? withWarning(report.card, ["The model is back ", { time: modelBackAtMs }, "."])
    : report.card;
  return { status: "finished", report: shown({ ...report, card }), usage, modelBackAtMs };
}

/** Adds what belongs to this asker alone, which a reused answer must not carry. */
function forAsker({ commands }: Core, request: Request, question: Question, report: Report): Report {
  const unanswered = [...(question.unanswered ?? []), ...(report.unanswered ?? [])];
  return {
    ...report,
    card: namingUnanswered(report.card, unanswered),
    unanswered: unanswered.length > 0 ? unanswered : undefined,
    actions: report.actions.filter((action) => !(request.private && commands.action(action)?.publicOnly)),
    memo: report.memo && withQuestion(report.memo, request.text),
  };
}

function hooksFor({ store, limits, log }: Core, { request, askedAtMs, isLimited }: AttemptParts): CallHooks {
  const { workspace } = request;
  return {
    asker: { workspace, askedAtMs },
    async beforeCall() {
      // A reply that could not be saved would be paid for again at every retry.
      await store.checkWritable();
      return isLimited ? limits.checkTokens(workspace) : undefined;
    },
    async onSpent(tokens) {
      if (!isLimited) return;
      await limits
        .spendTokens(workspace, tokens)
        .catch((error) => log.warn({ requestId: request.id, cause: messageOf(error) }, "Tokens were not counted"));
    },
  };
}
