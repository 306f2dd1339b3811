import { toMarkdown } from "../answer/markdown.js";
import type { Answer, Report } from "../domain/answer.js";
import { SECOND_MS } from "../domain/dates.js";
import type { Plan } from "../domain/plan.js";
import type { Request } from "../domain/request.js";
import { understoodOf } from "../understand/index.js";
import { archive } from "./archive.js";
import type { Finished } from "./attempt.js";
import type { Core } from "./core.js";
import { isRemembered, type Reading } from "./read.js";
import { isWhole } from "./reuse.js";

/** Stores what an answer leaves behind: itself, for its buttons; its place in the history; and the bot's calls. */
export async function conclude(
  core: Core,
  request: Request,
  { plan, today }: Reading,
  report: Report,
  hasButtons: boolean,
): Promise<void> {
  const remembered = isRemembered(request, plan);
  await Promise.all([
    (remembered || hasButtons) && archive(core.store, request, report),
    remembered && core.conversations.addReply(request, toMarkdown(report.card)),
    !request.private && recordVerdicts(core, request.workspace, report, today),
  ]);
}

async function recordVerdicts(
  { record }: Core,
  workspace: string,
  { plan, verdicts = [] }: Report,
  today: string,
): Promise<void> {
  if (plan.kind !== "predict" && plan.kind !== "debate") return;
  const madeOn = plan.asOf ?? today;
  const backdated = madeOn < today || undefined;
  for (const verdict of verdicts)
    await record.place(workspace, { ...verdict, caller: { workflow: plan.kind }, madeOn, backdated });
}

function kindOf({ kind }: Plan): Answer["kind"] {
  return kind === "help" || kind === "reset" || kind === "forget" || kind === "chatter" ? "other" : kind;
}

function outcomeOf(report: Report): Pick<Answer, "kind" | "status" | "verification"> {
  const status = report.failed ? "failed" : isWhole(report) ? "ok" : "partial";
  return { kind: kindOf(report.plan), status, verification: report.verification ?? { traced: 0, removed: 0 } };
}

/** Tells the log and the metrics. Neither gets the question's words. */
export function announce(
  { log, signals }: Core,
  request: Request,
  { report, usage }: Finished,
  askedAtMs: number,
): void {
  const [outcome, elapsedMs] = [outcomeOf(report), Date.now() - askedAtMs];
  log.info(
    {
      requestId: request.id,
      workspace: request.workspace,
      kind: outcome.kind,
      status: outcome.status,
      elapsedMs,
      ...usage,
    },
    "Answered",
  );
  signals.emit("answered", outcome, elapsedMs);
}

export function toAnswer({ plan }: Reading, { report, usage, modelBackAtMs }: Finished): Answer {
  const { card, thread = [], details = [], memo, ledger, results } = report;
  return {
    ...outcomeOf(report),
    understood: understoodOf(plan),
    text: toMarkdown([...card, ...thread.flat(), ...details]),
    memo,
    facts: ledger.facts,
    gaps: ledger.gaps.map(({ text }) => text),
    usage,
    retryAfterSeconds: modelBackAtMs && Math.max(1, Math.ceil((modelBackAtMs - Date.now()) / SECOND_MS)),
    ...results,
  };
}
