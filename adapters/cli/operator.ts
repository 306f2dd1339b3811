import { formatCount, formatInstant, formatNumber } from "../../src/domain/format.js";
import { tableBlock } from "../../src/domain/table.js";
import { loadOperator } from "../../src/internal.js";
import { printBlocks, printFile } from "./terminal.js";

const say = (text: string): boolean => process.stdout.write(`${text}\n`);

export async function usage({ json, days }: { json?: boolean; days: number }): Promise<void> {
  const rows = await (await loadOperator()).usageRows(days);
  if (json) {
    say(JSON.stringify(rows, undefined, 2));
  } else if (rows.length === 0) {
    say(`Nothing was used in the last ${formatCount(days, "day")}.`);
  } else {
    const counts = ["questions", "modelTokens", "vendorCalls"] as const;
    const lines = rows.map((row) => [
      `${row.day} ${row.workspace}`,
      ...counts.map((name) => formatNumber(row[name], 0)),
    ]);
    const totals = counts.map((name) =>
      formatNumber(
        rows.reduce((sum, row) => sum + row[name], 0),
        0,
      ),
    );
    const columns = ["Day (UTC) and workspace", "Questions", "Model tokens", "Vendor calls"];
    printBlocks([tableBlock({ columns, rows: [...lines, ["Total", ...totals]] })]);
  }
}

export async function backup(file: string): Promise<void> {
  const { entries, leftOut } = await (await loadOperator()).backUp(file);
  say(
    `Saved ${formatCount(entries, "item")} to ${file}. It holds members' questions and portfolios, so keep it private.`,
  );
  if (entries === 0) say("The store is empty. Check that AKINATOR_DATA_DIR or REDIS_URL is the one that the bot uses.");
  if (leftOut > 0) say(`Left out: ${formatCount(leftOut, "old conversation")} whose id the store did not keep.`);
}

export async function restore(file: string, options: { force?: boolean }): Promise<void> {
  const { entries, madeAt } = await (await loadOperator()).restore(file, options);
  say(`Restored ${formatCount(entries, "item")} from the backup of ${formatInstant(Date.parse(madeAt))}.`);
}

export async function exportRecord(workspace: string | undefined): Promise<void> {
  printFile(await (await loadOperator()).recordAsCsv(workspace));
}
