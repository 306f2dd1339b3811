import type { Akinator, CommandOptions, CommandSpec, Report } from "../../src/index.js";
import { writePdfMemo } from "../../src/internal.js";
import { EXIT } from "./exit-codes.js";
import { readAttachment, savePart } from "./files.js";
import { askLive } from "./live-answer.js";
import { printBlocks } from "./terminal.js";

export interface OneShotFlags extends CommandOptions {
  json?: boolean;
  conversation?: string;
  file?: string;
  chart?: string;
  memo?: string;
  csv?: string;
}

export async function answerOnce(
  akinator: Akinator,
  { name: command }: CommandSpec,
  text: string,
  flags: OneShotFlags,
): Promise<void> {
  const { json, conversation, file: path, chart, memo, csv, ...options } = flags;
  const file = path === undefined ? undefined : await readAttachment(path);
  const { answer, report } = await askLive(akinator, text, { command, options, conversation, file }, json);
  if (json) process.stdout.write(`${JSON.stringify(answer, undefined, 2)}\n`);
  else if (report.details?.length && !report.files?.length) printBlocks(report.details);
  if (answer.status === "failed") process.exitCode = EXIT.failed;

  if (chart) await savePart("chart", chart, report.chart && (await akinator.drawChart(report.chart)));
  if (memo) await savePart("memo", memo, await memoOf(report, `${command} ${text}`.trim(), memo));
  if (csv) await savePart("csv", csv, report.csv ?? report.files?.find(({ name }) => name.endsWith(".csv"))?.content);
}

/** An answer that is itself a memo, such as that of a whole conversation, is saved as it is. */
async function memoOf(report: Report, question: string, path: string): Promise<string | Uint8Array | undefined> {
  const isPdf = /\.pdf$/i.test(path);
  const given = report.files?.find(({ name }) => name.endsWith(isPdf ? ".pdf" : ".md"));
  if (given) return Buffer.from(given.content, given.encoding);
  if (!isPdf) return report.memo;
  return report.failed ? undefined : writePdfMemo(question.replace(/^ask /, ""), report);
}
