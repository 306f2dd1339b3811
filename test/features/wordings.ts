import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { commands, converse } from "../understand/conversation.js";

/**
 * Each line of the files in a folder is a thread's messages, split by ` | `, then ` => ` and what the last should give:
 * a command, `declined: WORD` for a refusal that names its cause, or `no sum` for anything but a what-if or a calculation.
 */
export function wordingsIn(folder: URL) {
  const lines = readdirSync(folder).flatMap((name) => readFileSync(new URL(name, folder), "utf8").trim().split("\n"));
  return lines.map((line) => line.split(" => "));
}

/** `got` is in the form of `wanted` when the reading is right. */
async function readingOf(messages: string, wanted: string) {
  const { plan, unanswered } = await converse(messages.split(" | "));
  const isSum = plan.kind === "whatif" || plan.kind === "calc";
  if (isSum) return { plan, got: [await commands.write(plan), ...(unanswered ?? [])].join(" UNREAD ") };
  const cause = /^declined: (.*)/.exec(wanted)?.[1];
  const isRight = wanted === "no sum" || (cause && plan.cause === "unsupported" && plan.reason.includes(cause));
  return { plan, got: isRight ? wanted : `${plan.kind}: ${plan.reason ?? plan.question}` };
}

/** A command must also read back as itself, since the card offers it to be typed again. */
export async function expectReading(messages: string, wanted: string) {
  expect((await readingOf(messages, wanted)).got).toBe(wanted);
  if (/^(?:whatif|calc) /.test(wanted)) expect((await readingOf(`/${wanted}`, wanted)).got).toBe(wanted);
}
