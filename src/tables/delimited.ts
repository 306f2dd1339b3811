import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { CsvError, parse } from "csv-parse";
import { parse as parseAtOnce } from "csv-parse/sync";
import { formatNumber } from "../domain/format.js";
import { type Row, type Table, TableError } from "./table.js";

export interface TableOptions {
  /** Whether these cells are column names. The first such line shows the separator, and what is above it is titles. */
  isHeader(cells: string[]): boolean;
  maxRows: number;
}

/** The comma is last, because it is also a decimal mark in files that the others separate. */
const SEPARATORS = ["\t", ";", "|", ","];
const CSV_OPTIONS = { relax_column_count: true, relax_quotes: true, trim: true, record_delimiter: "\n" } as const;
const SEARCHED_LINES = 100;
const SEARCHED_CHARACTERS = 50_000;
const MAX_LINE_LENGTH = 100_000;
const CHUNK_BYTES = 32 * 1024;

export async function readDelimited(content: string, { isHeader, maxRows }: TableOptions): Promise<Table> {
  const text = content.replace(/\r\n?/g, "\n");
  if (text.trim() === "") throw new TableError("it is empty.");
  if (/^\s*<(!doctype|html|\?xml)/i.test(text)) {
    throw new TableError("it is a web page, not a table. Download it again, as CSV.", 1);
  }
  refuseLongLines(text);

  const lines = text.slice(0, SEARCHED_CHARACTERS).split("\n", SEARCHED_LINES);
  const { separator, linesAbove } = findHeader(lines, isHeader) ?? { separator: usualSeparator(lines), linesAbove: 0 };
  // A title may hold a stray quotation mark, so each is parsed alone.
  const top = lines.slice(0, linesAbove);
  const topRows = top.map((line, index) => ({ line: index + 1, cells: splitLine(line, separator) }));
  const body = text.slice(top.reduce((length, line) => length + line.length + 1, 0));
  const width = topRows.at(-1)?.cells.length;
  const rows = await parseBody(body, { separator, linesAbove, width, maxRows });
  return { separator, rows: [...topRows.filter(({ cells }) => cells.some(Boolean)), ...rows] };
}

export function tooManyRows(maxRows: number, line?: number): TableError {
  return new TableError(`there are over ${formatNumber(maxRows, 0)} rows, which is the most that I read.`, line);
}

function findHeader(
  lines: string[],
  isHeader: TableOptions["isHeader"],
): { separator: string; linesAbove: number } | undefined {
  for (const [index, line] of lines.entries()) {
    const separator = SEPARATORS.find((each) => line.includes(each) && isHeader(splitLine(line, each)));
    if (separator) return { separator, linesAbove: index + 1 };
  }
  return undefined;
}

function usualSeparator(lines: string[]): string {
  const filled = lines.filter((line) => line.trim() !== "");
  const splitsMost = (separator: string): boolean =>
    filled.filter((line) => splitLine(line, separator).length > 1).length > filled.length / 2;
  return SEPARATORS.find(splitsMost) ?? ",";
}

function splitLine(line: string, separator: string): string[] {
  const [cells = []] = parseAtOnce(line, { ...CSV_OPTIONS, delimiter: separator, skip_records_with_error: true });
  return unwrapped(cells, separator);
}

/** A spreadsheet that expects another separator saves each line as one quoted cell. */
function unwrapped(cells: string[], separator: string): string[] {
  const [only = ""] = cells;
  if (cells.length > 1 || !only.includes(separator)) return cells;
  return parseAtOnce(only, { ...CSV_OPTIONS, delimiter: separator, skip_records_with_error: true })[0] ?? cells;
}

interface Body {
  separator: string;
  linesAbove: number;
  /** The header's, if there is one. */
  width?: number;
  maxRows: number;
}

async function parseBody(text: string, { separator, linesAbove, width = Infinity, maxRows }: Body): Promise<Row[]> {
  const rows: Row[] = [];
  let lastLine = linesAbove;
  const strayQuote = (line: number): TableError => new TableError("a quotation mark is out of place.", line);

  function take(cells: string[], endLine: number): void {
    const continuations = cells.flatMap((cell) => (cell.includes("\n") ? cell.split("\n").slice(1) : []));
    const line = endLine - continuations.length;
    const hasSwallowedRow = cells.length > 1 && continuations.some((each) => each.split(separator).length >= width);
    if (hasSwallowedRow) throw strayQuote(line);
    if (!cells.some(Boolean)) return;
    if (rows.push({ line, cells: unwrapped(cells, separator) }) > maxRows) throw tooManyRows(maxRows, line);
  }

  const parser = parse({
    ...CSV_OPTIONS,
    delimiter: separator,
    skip_empty_lines: true,
    on_record(cells, { lines }) {
      lastLine = linesAbove + lines;
      take(cells, lastLine);
      return null;
    },
  });
  try {
    await pipeline(chunksOf(Buffer.from(text)), parser.resume());
  } catch (error) {
    throw error instanceof CsvError ? strayQuote(lastLine + 1) : error;
  }
  return rows;
}

/** The parser holds a whole line in memory, cell by cell. */
function refuseLongLines(text: string): void {
  for (let start = 0; text.length - start > MAX_LINE_LENGTH; ) {
    const end = text.lastIndexOf("\n", start + MAX_LINE_LENGTH);
    if (end < start) throw new TableError("it is too long to be a row.", text.slice(0, start).split("\n").length);
    start = end + 1;
  }
}

/** Gives the event loop a turn between chunks. */
async function* chunksOf(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES);
    await setImmediate();
  }
}
