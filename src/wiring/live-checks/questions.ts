import type { Akinator } from "../../akinator.js";
import type { Answer, RunEvent } from "../../domain/answer.js";
import { SECOND_MS } from "../../domain/dates.js";
import type { Diagnosis } from "../../domain/diagnosis.js";
import { formatCount } from "../../domain/format.js";
import type { Gap } from "../../domain/ledger.js";

const QUESTIONS = [
  { label: "what-if", command: "whatif", text: "$1,000 in AAPL 3 years ago" },
  { label: "outlook", command: "predict", text: "AAPL" },
] as const;

export function secondsSince(startMs: number): string {
  return `${((performance.now() - startMs) / SECOND_MS).toFixed(1)} s`;
}

/** Asks a what-if and an outlook, as a member would. `model` is the only one that this Akinator has, if any. */
export async function tryQuestions(akinator: Akinator, model?: string): Promise<Diagnosis[]> {
  const diagnoses: Diagnosis[] = [];
  for (const { label, command, text } of QUESTIONS) {
    let gaps: Gap[] = [];
    const onEvent = (event: RunEvent): void => {
      if (event.type === "answered") ({ gaps } = event.report.ledger);
    };
    const startMs = performance.now();
    const answer = await akinator.ask(text, { command, onEvent });
    const failures = gaps.filter(({ failed }) => failed || answer.status === "failed").map((gap) => gap.text);
    diagnoses.push({
      subject: `Live ${label} ${model ? `on ${model}` : "with no model"}`,
      outcome: outcomeOf(answer, failures, model),
      detail: [summaryOf(answer, startMs), ...failures].join(" "),
    });
  }
  return diagnoses;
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
