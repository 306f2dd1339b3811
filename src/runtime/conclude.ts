import { toMarkdown } from "../answer/markdown.js";
import type { Answer, Report } from "../domain/answer.js";
import { SECOND_MS } from "../domain/dates.js";
import type { Request } from "../domain/request.js";
import { archive } from "./archive.js";
import type { Finished } from "./attempt.js";
import type { Core } from "./core.js";
import { isRemembered, type Question, rememberedAs } from "./read.js";
import { isWhole } from "./reuse.js";

/** Stores what an answer leaves behind: itself, for its buttons, and its place in the history. */
export async function conclude(
  core: Core,
  request: Request,
  { plan }: Question,
  report: Report,
  hasButtons: boolean,
): Promise<void> {
  const remembered = isRemembered(core, request, plan) && !report.ran?.some(({ personal }) => personal);
  const [first, ...others] = report.ran ?? [];
  if (remembered || hasButtons) await archive(core.store, request, report);
  if (!remembered) return;
  if (first) await core.conversations.resolveQuestion(request, await rememberedAs(core, [first, ...others]));
  await core.conversations.addReply(request, toMarkdown(report.card));
}

function summaryOf({ commands }: Core, report: Report): Pick<Answer, "kind" | "status" | "verification"> {
  return {
    kind: commands.of(report.plan).traits.answers,
    status: report.failed ? "failed" : isWhole(report) ? "ok" : "partial",
    verification: report.verification ?? { traced: 0, removed: 0 },
  };
}

/** Tells the log and the metrics. Neither gets the question's words. */
export function announce(core: Core, request: Request, { report, usage }: Finished, askedAtMs: number): void {
  const [summary, elapsedMs] = [summaryOf(core, report), Date.now() - askedAtMs];
  const { kind, status } = summary;
  core.log.info({ requestId: request.id, workspace: request.workspace, kind, status, elapsedMs, ...usage }, "Answered");
  core.signals.emit("answered", summary, elapsedMs);
  if (report.plan.kind === "declined") core.signals.emit("declined", report.plan.cause);
}

export async function toAnswer(
  core: Core,
  question: Question,
  { report, usage, modelBackAtMs }: Finished,
): Promise<Answer> {
  const { card, thread = [], details = [], unanswered, memo, ledger, results, ran } = report;
  return {
    ...summaryOf(core, report),
    understood: await core.commands.understood(ran?.[0] ?? question.plan),
    unanswered,
    text: toMarkdown([...card, ...thread.flat(), ...details]),
    memo,
    files: report.files,
    facts: ledger.facts,
    gaps: ledger.gaps.map(({ text }) => text),
    usage,
    retryAfterSeconds: modelBackAtMs && Math.max(1, Math.ceil((modelBackAtMs - Date.now()) / SECOND_MS)),
    ...results,
  };
}
