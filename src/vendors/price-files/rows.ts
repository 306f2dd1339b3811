import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { CsvError, parse } from "csv-parse";
import { Fault } from "./fault.js";
import { type Column, CSV_OPTIONS, type Header } from "./header.js";

/** Two centuries of trading days. It bounds the work that follows, which is done in one go. */
const MAX_ROWS = 50_000;
const CHUNK_BYTES = 32 * 1024;
const MAX_CELL_LENGTH = 100;
/** How exports and spreadsheets say that there is no value. */
const NO_VALUE = /^(null|nan|none|nil|n\/?a|[-–—.?]+|#.*)$/i;

/** A cell with no value is left out. */
export type Row = { line: number } & Partial<Record<Column, string>>;

/** The rows below the header that hold a price, or something in its place. */
export async function readRows(text: string, header: Header): Promise<Row[]> {
  const columns = Object.entries(header.columns).filter(([, at]) => at !== undefined) as [Column, number][];
  const lastUsed = Math.max(...columns.map(([, at]) => at));
  const rows: Row[] = [];

  function take(cells: string[], line: number): void {
    const row: Row = { line };
    for (const [column, at] of columns) {
      const cell = cells[at]?.slice(0, MAX_CELL_LENGTH).normalize("NFKC").trim();
      if (cell && !NO_VALUE.test(cell)) row[column] = cell;
    }
    if (!row.close && !row.adjClose) return;
    const isShifted = cells.length <= lastUsed || cells.slice(header.width).some(Boolean);
    if (isShifted && /^\d|\d$/.test(row.date ?? "")) {
      const cause = cells.length > header.width ? "A number may hold the separator" : "It may have been cut short";
      throw new Fault(`it has ${cells.length} cells, and the header has ${header.width}. ${cause}.`, line);
    }
    if (rows.push(row) > MAX_ROWS) throw new Fault(`there are over ${MAX_ROWS} rows. Keep one a day.`, line);
  }

  let lastLine = header.line;
  const parser = parse({
    ...CSV_OPTIONS,
    delimiter: header.delimiter,
    record_delimiter: "\n",
    skip_empty_lines: true,
    on_record(cells, { lines }) {
      lastLine = header.line + lines;
      take(cells, lastLine);
      return null;
    },
  });
  try {
    await pipeline(chunksOf(below(header.line, text)), parser.resume());
  } catch (error) {
    throw error instanceof CsvError ? new Fault("a quotation mark is out of place.", lastLine + 1) : error;
  }
  return rows;
}

/** Titles are not CSV, and may hold a stray quotation mark, so the parser never sees them. */
function below(line: number, text: string): Buffer {
  return Buffer.from(text.slice(text.split("\n", line).join("\n").length + 1));
}

/** Gives the event loop a turn between chunks. */
async function* chunksOf(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES);
    await setImmediate();
  }
}
