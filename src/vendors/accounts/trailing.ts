import {
  type AccountLine,
  type Accounts,
  type AccountsPeriod,
  STATEMENT_LINES,
  sourceOfLine,
} from "../../domain/accounts.js";
import { addMonths } from "../../domain/dates.js";
import { ALL_LINES, isSameEnd } from "./periods.js";

const BALANCES: readonly AccountLine[] = STATEMENT_LINES.balanceSheet;

/**
 * The newest twelve months that can be had: a year that has just ended, the sum of the last four quarters, or a
 * vendor's own figures. Those that end together fill each other's gaps, in that order.
 */
export function trailingYearOf({ years: [year], quarters, trailing: stated }: Accounts): AccountsPeriod | undefined {
  const summed = sumOfLastFour(quarters);
  const candidates = [year, summed, stated].filter((period) => period !== undefined);
  const latestEnd =
    [...candidates, ...quarters.slice(0, 1)]
      .map(({ end }) => end)
      .sort()
      .at(-1) ?? "";
  const newest = candidates.filter(({ end }) => isSameEnd(end, latestEnd));
  const [first] = newest;
  if (!first) return undefined;

  const trailing: AccountsPeriod = { ...first, quarter: undefined, lines: {}, filledFrom: undefined };
  for (const line of ALL_LINES) {
    const from = newest.find(({ lines }) => lines[line] !== undefined);
    if (from) setLine(trailing, line, from.lines[line], [from]);
  }
  return trailing;
}

function sumOfLastFour(quarters: AccountsPeriod[]): AccountsPeriod | undefined {
  const four = quarters.slice(0, 4);
  const [newest, , , oldest] = four;
  if (!newest || !oldest || !isSameEnd(addMonths(oldest.end, 9), newest.end)) return undefined;

  const year: AccountsPeriod = { ...newest, lines: {}, filledFrom: undefined };
  for (const line of ALL_LINES) {
    const parts = BALANCES.includes(line) ? [newest] : four;
    const values = parts.flatMap(({ lines }) => lines[line] ?? []);
    if (values.length < parts.length) continue;
    const total = values.reduce((sum, value) => sum + value);
    setLine(year, line, line === "dilutedShares" ? total / 4 : total, parts);
  }
  return year;
}

/** Credits the line to another vendor if any of its parts came from one. */
function setLine(period: AccountsPeriod, line: AccountLine, value: number | undefined, parts: AccountsPeriod[]): void {
  period.lines[line] = value;
  const other = parts.map((part) => sourceOfLine(part, line)).find(({ name }) => name !== period.source.name);
  if (other) period.filledFrom = { ...period.filledFrom, [line]: other };
}
