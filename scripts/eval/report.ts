import { SECOND_MS } from "../../src/domain/dates.js";
import { formatNumber } from "../../src/domain/format.js";
import type { Answer } from "../../src/index.js";
import type { Question } from "./questions.js";

const LONGEST_LABEL = 45;

export interface Result {
  question: Question;
  answer: Answer;
  elapsedMs: number;
  schemaFailures: number;
  /** The model's own. A stance that rules stood in for is not among them. */
  stances: string[];
  failures: string[];
}

/** Saying that it cannot answer is a miss. Answering another question without saying so is a fault. */
function readingOf({ question, answer }: Result): "right" | "declined" | "flagged" | "wrong" | undefined {
  if (!question.isRight) return undefined;
  if (question.isRight(answer)) return "right";
  if (["declined", "clarify"].includes(answer.kind) || answer.status === "failed") return "declined";
  return answer.unanswered?.length ? "flagged" : "wrong";
}

export function printReport(results: Result[]): void {
  const rows = results.map((result) => {
    const { question, answer, elapsedMs, schemaFailures, stances } = result;
    const { status, usage, verification } = answer;
    const seconds = Math.round(elapsedMs / SECOND_MS);
    const outcome = readingOf(result) ?? stances.join(", ");
    const label = `${question.command} ${question.text}`.slice(0, LONGEST_LABEL);
    return [label, { status, ...usage, schemaFailures, ...verification, seconds, outcome }];
  });
  console.table(Object.fromEntries(rows));

  const total = (count: (result: Result) => number): string =>
    formatNumber(
      results.reduce((sum, result) => sum + count(result), 0),
      0,
    );
  const tally = (names: string[], of: (result: Result) => (string | undefined)[]): string =>
    names.map((name) => `${total((result) => of(result).filter((each) => each === name).length)} ${name}`).join(", ");
  const claims = (kind: "traced" | "removed"): string => total(({ answer }) => answer.verification[kind]);
  const used = (kind: "tokens" | "modelCalls"): string => total(({ answer }) => answer.usage[kind]);

  console.log(`Schema failures: ${total(({ schemaFailures }) => schemaFailures)}`);
  console.log(`Claims: ${claims("traced")} traced, ${claims("removed")} removed`);
  console.log(`Stances: ${tally(["bullish", "neutral", "bearish"], ({ stances }) => stances)}`);
  console.log(`Planner: ${tally(["right", "declined", "flagged", "wrong"], (result) => [readingOf(result)])}`);
  console.log(`Tokens: ${used("tokens")} in ${used("modelCalls")} calls`);
  for (const failure of new Set(results.flatMap(({ failures }) => failures))) console.log(`Failed: ${failure}`);
}
