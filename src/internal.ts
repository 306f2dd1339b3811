import type { Report } from "./domain/answer.js";
import type { CommandSpec } from "./domain/command.js";
import type { Utterance } from "./domain/request.js";
import { FEATURES } from "./features/index.js";
import * as buttons from "./runtime/buttons.js";
import * as commandLine from "./runtime/command-line.js";
import { CommandTable } from "./runtime/commands.js";

// What adapters need beyond the published API. Nothing here is promised to anyone else, unless index.ts exports it.

const table = new CommandTable(FEATURES);

export const COMMANDS: readonly CommandSpec[] = table.specs;

/** Checks a command from any source. Throws a `UsageError` that says what is wrong. */
export function checkUtterance(name: string, text: string, given?: Record<string, unknown>): Utterance {
  return table.checkUtterance(name, text, given);
}

/** Reads typed text such as `debate AAPL --rounds 2 --private`. It never throws. */
export function parseCommandLine(line: string, options?: { leadingCommand?: boolean }): commandLine.CommandLine {
  return commandLine.parseCommandLine(table, line, options);
}

export function readButton(id: string): buttons.ButtonPress | undefined {
  return buttons.readButton(table, id);
}

/** Whether the reply must be for the asker alone, though they did not say so. */
export function isPersonal(utterance: Utterance): boolean {
  return table.isPersonal(utterance);
}

export async function writePdfMemo(question: string, report: Report): Promise<Uint8Array> {
  return (await import("./answer/pdf/index.js")).writePdfMemo([{ question, report }]);
}

/** What the commands for the operator need, loaded only when one runs. */
export function loadOperator(): Promise<typeof import("./wiring/operator.js")> {
  return import("./wiring/operator.js");
}
