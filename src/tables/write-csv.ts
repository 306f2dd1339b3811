import { stringify } from "csv-stringify/sync";

/** Pass figures as numbers: a string that starts with a minus sign is written as text. */
export type CsvCell = string | number | undefined;

/** CSV that is safe to open in a spreadsheet: text that would run as a formula gets an apostrophe first. */
export function writeCsv(header: readonly string[], rows: readonly (readonly CsvCell[])[]): string {
  return stringify([header, ...rows], {
    record_delimiter: "windows",
    escape_formulas: true,
    // Spreadsheets in many countries split on these, which would start a new cell inside the text.
    quoted_match: /[;\t\r\n]/,
    // Some spreadsheets skip leading spaces before they look for a formula.
    cast: { string: (text) => text.trimStart() },
  });
}
