export interface Row {
  /** Where the row starts in the file, counting from 1. */
  line: number;
  cells: string[];
}

export interface Cell {
  line: number;
  text: string;
}

/** A text file, or one sheet of a workbook. Empty rows are left out, and titles are kept. */
export interface Table {
  rows: Row[];
  /** Absent for a sheet, whose numbers have a decimal point and whose dates are ISO. */
  separator?: string;
}

/** Why a file cannot be used. The message continues a sentence that starts with the file's name. */
export class TableError extends Error {
  override readonly name = "TableError";

  constructor(
    cause: string,
    readonly line?: number,
  ) {
    super(cause);
  }

  about(fileName: string): string {
    return `${fileName}${this.line ? `, line ${this.line}` : ""}: ${this.message}`;
  }
}

/** How exports and spreadsheets say that there is no value. */
const NO_VALUE = /^(null|nan|none|nil|n\/a|not available|[-–—.?]+|#.*)$/i;
const MAX_CELL_LENGTH = 300;

/** The cell's text, or "" if it is missing or says that it has no value. */
export function textAt({ cells }: Row, column: number | undefined): string {
  const cell = column === undefined ? undefined : cells[column];
  const text = cell?.slice(0, MAX_CELL_LENGTH).normalize("NFKC").trim() ?? "";
  return NO_VALUE.test(text) ? "" : text;
}

/** A cell's text, short and free of markup, for a message that may be shown in a chat. */
export function quoted(text: string): string {
  return `"${text.slice(0, 30).replace(/[^\p{L}\p{N}\p{Sc} .,:/+-]/gu, "?")}"`;
}
