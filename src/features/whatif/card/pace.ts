import type { Block } from "../../../domain/blocks.js";
import { capitalised, formatChange, formatCount, formatMoney } from "../../../domain/format.js";
import { tableBlock } from "../../../domain/table.js";
import type { Run } from "../study/study.js";

/** "as a lump sum", "in 60 monthly parts". */
export function describePace({ terms, positions }: Run): string {
  const count = Math.max(...positions.map(({ purchases }) => purchases));
  return terms.every ? `in ${formatCount(count, `${terms.every}ly part`)}` : "as a lump sum";
}

/** Regular buying and a lump sum of the same total, side by side. */
export function paceComparisonOf(runs: [Run, Run]): Block[] {
  const row = (label: string, cellOf: (outcome: Run["outcome"]) => string): string[] => [
    label,
    ...runs.map(({ outcome }) => cellOf(outcome)),
  ];
  const hasRates = runs.every(({ outcome }) => outcome.annualReturn !== undefined);
  const rows = [
    row("Paid in", ({ invested, currency }) => formatMoney(invested, currency)),
    row("End value", ({ finalValue, currency }) => formatMoney(finalValue, currency)),
    row("Gain", ({ totalReturn }) => formatChange(totalReturn)),
    ...(hasRates ? [row("Yearly return", ({ annualReturn = 0 }) => formatChange(annualReturn))] : []),
  ];
  const heads = runs.map(({ terms: { every } }) => (every ? capitalised(`${every}ly`) : "Lump sum"));
  const text =
    "The lump sum is all invested from the first day. The yearly return counts each payment from its own day.";
  return [tableBlock({ columns: ["", ...heads], rows }), ...(hasRates ? [{ type: "note", text } as const] : [])];
}
