import type { Akinator } from "../../akinator.js";
import type { Answer, Report, RunEvent } from "../../domain/answer.js";
import type { Chart } from "../../domain/chart.js";
import { SECOND_MS } from "../../domain/dates.js";
import type { Diagnosis } from "../../domain/diagnosis.js";
import { formatCount } from "../../domain/format.js";

const QUESTIONS = [
  { label: "what-if", command: "whatif", text: "$1,000 in AAPL 3 years ago" },
  { label: "outlook", command: "predict", text: "AAPL" },
] as const;

export function secondsSince(startMs: number): string {
  return `${((performance.now() - startMs) / SECOND_MS).toFixed(1)} s`;
}

/** Asks a what-if and an outlook, as a member would. `model` is the only one that this Akinator has, if any. */
export async function tryQuestions(
  akinator: Akinator,
  model?: string,
): Promise<{ diagnoses: Diagnosis[]; chart?: Chart }> {
  const diagnoses: Diagnosis[] = [];
  const reports: Report[] = [];
  const onEvent = (event: RunEvent): void => {
    if (event.type === "answered") reports.push(event.report);
  };
  for (const { label, command, text } of QUESTIONS) {
    const startMs = performance.now();
    const answer = await akinator.ask(text, { command, onEvent });
    const failures = reports.at(-1)?.ledger.gaps.flatMap((gap) => (gap.failed ? gap.text : [])) ?? [];
    diagnoses.push({
      subject: `Live ${label} ${model ? `on ${model}` : "with no model"}`,
      outcome: outcomeOf(answer, failures, model),
      detail: [
        summaryOf(answer, startMs),
        ...(failures.length === 0 && answer.status === "failed" ? answer.gaps : failures),
      ].join(" "),
    });
  }
  return { diagnoses, chart: reports[0]?.chart };
}

function outcomeOf({ status }: Answer, failures: string[], model: string | undefined): Diagnosis["outcome"] {
  const hasModelFailed = model !== undefined && failures.some((failure) => failure.includes(model));
  if (status === "failed" || hasModelFailed) return "failed";
  return status === "ok" ? "ok" : "warning";
}

function summaryOf({ status, facts, usage, verification }: Answer, startMs: number): string {
  const summary = `It was ${status} after ${secondsSince(startMs)}, with ${formatCount(facts.length, "fact")}.`;
  if (usage.modelCalls === 0) return summary;
  const cost = `${formatCount(usage.tokens, "token")} in ${formatCount(usage.modelCalls, "call")}`;
  return `${summary} ${cost}; figures traced ${verification.traced}, removed ${verification.removed}.`;
}
