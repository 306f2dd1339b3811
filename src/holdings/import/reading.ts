import type { Entry } from "../../finance/portfolio/entry.js";

export interface SkippedRow {
  line: number;
  reason: string;
}

/** An entry, and the line that it came from. */
export interface FileEntry {
  line: number;
  entry: Entry;
}

/** What one table or statement holds. */
export interface ParsedRows {
  entries: FileEntry[];
  /** Rows that may move shares, and could not be followed. */
  skipped: SkippedRow[];
  /** Deposits, interest, tax and other rows that move no shares. */
  cashLines: number[];
  /** What was assumed, in sentences for the reader. */
  notes: string[];
}

export function noRows(): ParsedRows {
  return { entries: [], skipped: [], cashLines: [], notes: [] };
}

/** One row cannot be followed. The message is the cause. */
export class RowError extends Error {
  override readonly name = "RowError";
}
