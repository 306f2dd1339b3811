import type { Akinator, Answer, AskOptions, Block, Report, RunEvent } from "../../src/index.js";
import { PATIENCE_MS, printBlocks, printFile, showProgress } from "./terminal.js";

/**
 * Asks, printing the figures as soon as they are known and the rest of the card when it is. An answer that is a text
 * file, such as an export, is printed as that file alone, so that it can be redirected. `quietly` prints nothing.
 */
export async function askLive(
  akinator: Akinator,
  text: string,
  options: AskOptions,
  quietly = false,
): Promise<{ answer: Answer; report: Report }> {
  const printed = new Set<string>();
  const printNew = (blocks: Block[]): void => {
    const fresh = blocks.filter((block) => !printed.has(JSON.stringify(block)));
    for (const block of fresh) printed.add(JSON.stringify(block));
    if (fresh.length > 0 && !quietly) printBlocks(fresh);
  };
  let report: Report | undefined;
  const onEvent = (event: RunEvent): void => {
    showProgress(event);
    if (event.type === "figures") printNew(event.report.card.filter(({ type }) => type !== "note"));
    if (event.type === "answered") report = event.report;
  };
  const answer = await akinator.ask(text, { ...options, onEvent, patienceMs: PATIENCE_MS });
  if (!report) throw new Error("An answer arrived without its event.");

  const textFile = report.files?.find(({ encoding }) => !encoding);
  const isOneOfSeveral = (report.ran?.length ?? 0) > 1;
  if (!textFile || isOneOfSeveral) printNew([...report.card, ...(report.thread ?? []).flat()]);
  if (textFile && !quietly) printFile(textFile.content);
  return { answer, report };
}
