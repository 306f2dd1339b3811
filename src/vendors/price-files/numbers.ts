import { Fault, quoted } from "./fault.js";
import type { Row } from "./rows.js";

export type DecimalMark = "." | ",";

const UNIT = /^([A-Z]{0,2}\p{Sc}|[A-Z]{3}(?= ))|(\p{Sc}|[A-Z]{3}|GBp|p)$/u;
const NUMBER = {
  ".": /^[+-]?(\d*|\d{1,3}(,\d{2,3})*,\d{3})(\.\d*)?(e[+-]?\d+)?$/i,
  ",": /^[+-]?(\d*|\d{1,3}(\.\d{3})+)(,\d*)?(e[+-]?\d+)?$/i,
};

/** The currency sign or code written with a price, if there is one. */
export function unitOf(cell: string): string | undefined {
  return UNIT.exec(cell)?.[0];
}

export function readNumber(cell: string, mark: DecimalMark): number | undefined {
  const text = cell.replace(UNIT, "").replace(/^=|["\s'’]/g, "");
  if (!/\d/.test(text) || !NUMBER[mark].test(text)) return undefined;
  const value = Number(mark === "." ? text.replaceAll(",", "") : text.replaceAll(".", "").replace(",", "."));
  return Number.isFinite(value) ? value : undefined;
}

/** `1,234` can be read two ways, so the mark comes from the first number that can be read only one way. */
export function findDecimalMark(rows: Row[], delimiter: string): DecimalMark {
  let doubt: Fault | undefined;
  for (const column of ["close", "adjClose", "open", "high", "low", "volume"] as const) {
    for (const { line, [column]: cell = "" } of rows) {
      const [withPoint, withComma] = [readNumber(cell, "."), readNumber(cell, ",")];
      if (withPoint === withComma) continue;
      if (withComma === undefined) return ".";
      if (withPoint === undefined) return ",";
      const mark = cell.includes(".") ? "." : ",";
      // No group of thousands follows a zero, and a file separated by commas has decimal points.
      if (/^\D*0[.,]/.test(cell) || (delimiter === "," && mark === ".")) return mark;
      if (column === "volume") return mark === "." ? "," : ".";
      const cause = `${quoted(cell)} could be ${withPoint} or ${withComma}, and no other row settles it.`;
      doubt ??= new Fault(`${cause} Save the prices with two decimals, or without thousands separators.`, line);
    }
  }
  if (doubt) throw doubt;
  return ".";
}
