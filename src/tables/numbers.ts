import { type Cell, quoted, TableError } from "./table.js";

export type DecimalMark = "." | ",";

const SIGN = String.raw`[A-Z]{0,2}\p{Sc}`;
const LEADING_UNIT = new RegExp(String.raw`^([(+-]?\s?)(${SIGN}|[A-Z]{3}(?=[\s\d-]))`, "iu");
const TRAILING_UNIT = new RegExp(String.raw`(?<=[\d\s])(${SIGN}|[A-Z]{3}|USD[CT]|p|kr\.?|zł)(\)?)$`, "iu");
const DIGITS = {
  ".": /^(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3})(\.\d*)?(e[+-]?\d{1,2})?$/i,
  ",": /^(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?(e[+-]?\d{1,2})?$/i,
};
const PLAIN = /^-?\d{1,20}(\.\d{1,20})?$/;
const MAX_LENGTH = 50;

/** The currency sign or code written with a number, if there is one. */
export function unitOf(text: string): string | undefined {
  return LEADING_UNIT.exec(text)?.[2] ?? TRAILING_UNIT.exec(text)?.[1];
}

/** The number as JavaScript writes one, with every digit kept: `($1,234.50)` gives `-1234.50`. */
export function readDecimal(text: string, mark: DecimalMark): string | undefined {
  if (mark === "." && PLAIN.test(text)) return text;
  if (text.length > MAX_LENGTH) return undefined;
  const signed = text
    .replace(/[−–]/g, "-")
    .replace(LEADING_UNIT, "$1")
    .replace(TRAILING_UNIT, "$2")
    .replace(/^=|["\s'’]/g, "");
  const negative = /^\((.*)\)$|^-(.*)$|^(.*)-$/.exec(signed);
  const digits = negative ? (negative[1] ?? negative[2] ?? negative[3] ?? "") : signed.replace(/^\+/, "");
  if (!/^[.,]?\d/.test(digits) || !DIGITS[mark].test(digits)) return undefined;
  const plain = mark === "." ? digits.replaceAll(",", "") : digits.replaceAll(".", "").replace(",", ".");
  return negative ? `-${plain}` : plain;
}

export function readNumber(text: string, mark: DecimalMark): number | undefined {
  const decimal = readDecimal(text, mark);
  return decimal === undefined ? undefined : Number(decimal);
}

/** The mark that a number's own spelling shows, `unsure` if it reads two ways, or nothing if the mark does not matter. */
export function markShownBy(text: string): DecimalMark | "unsure" | undefined {
  if (!/[.,]/.test(text)) return undefined;
  const [withPoint, withComma] = [readNumber(text, "."), readNumber(text, ",")];
  if (withPoint === withComma) return undefined;
  if (withComma === undefined) return ".";
  return withPoint === undefined ? "," : "unsure";
}

/** `1,234` reads two ways, so the mark comes from the first number that reads only one way. */
export function findDecimalMark(cells: Iterable<Cell>, separator: string | undefined): DecimalMark {
  let unsure: Cell | undefined;
  for (const cell of cells) {
    const mark = markShownBy(cell.text);
    if (mark === "unsure") unsure ??= cell;
    else if (mark) return mark;
  }
  if (!unsure || (separator === "," && unsure.text.includes("."))) return ".";
  throw new TableError(
    `${twoReadingsOf(unsure.text)}, and no other row settles it. Save the numbers with two decimals, or without thousands separators.`,
    unsure.line,
  );
}

export function twoReadingsOf(text: string): string {
  return `${quoted(text)} could be ${readNumber(text, ".")} or ${readNumber(text, ",")}`;
}
