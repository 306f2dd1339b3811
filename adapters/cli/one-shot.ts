import { writeFile } from "node:fs/promises";
import { type Akinator, type CommandOptions, type CommandSpec, messageOf, UsageError } from "../../src/index.js";
import { EXIT } from "./exit-codes.js";
import { askLive } from "./live-answer.js";
import { printBlocks } from "./terminal.js";

export interface OneShotFlags extends CommandOptions {
  json?: boolean;
  conversation?: string;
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
  const { json, conversation, chart, memo, csv, ...options } = flags;
  const { answer, report } = await askLive(akinator, text, { command, options, conversation }, json);
  if (json) process.stdout.write(`${JSON.stringify(answer, undefined, 2)}\n`);
  else if (report.details?.length) printBlocks(report.details);
  if (answer.status === "failed") process.exitCode = EXIT.failed;

  if (chart) await save("chart", chart, report.chart && (await akinator.drawChart(report.chart)));
  if (memo) await save("memo", memo, report.memo);
  if (csv) await save("csv", csv, report.csv);
}

async function save(flag: string, path: string, content: string | Uint8Array | undefined): Promise<void> {
  if (content === undefined) {
    process.stderr.write(`This answer has nothing for --${flag}, so ${path} was not written.\n`);
    return;
  }
  await writeFile(path, content).catch((error) => {
    throw new UsageError(`--${flag}: ${messageOf(error)}`);
  });
}
