import { setImmediate } from "node:timers/promises";
import { Unzip, UnzipInflate, zipSync } from "fflate";
import readSheets from "read-excel-file/node";
import { tooManyRows } from "./delimited.js";
import { type Table, TableError } from "./table.js";

const MAX_UNPACKED_MB = 50;
/** The library fills in every empty cell up to the last used row and column. */
const MAX_CELLS = 5_000_000;
const LAST_ROW_OF_A_SHEET = 1_048_576;
const TITLE_ROWS = 100;
/** Deflate expands a thousandfold at most, so the limit is checked every 16 MB or sooner. */
const CHUNK_BYTES = 16 * 1024;
/** What a spreadsheet shows. Beyond it is the noise of binary fractions. */
const SIGNIFICANT_DIGITS = 15;
const ADDRESS = /<(?:\w{1,9}:)?(?:c|row)\s[^<>]{0,300}?\br=["']([A-Z]*)(\d+)["'][^<>]{0,300}?(\/?)>/g;

/** Each sheet of an xlsx file. */
export async function readWorkbook(bytes: Buffer, maxRows: number): Promise<Table[]> {
  try {
    const parts = await unpack(bytes);
    refuseLargeSheets(Object.values(parts), maxRows);
    // Packed again, so that the library reads only what has been measured.
    const sheets = await readSheets(Buffer.from(zipSync(parts, { level: 0 })));
    const tables = sheets.map(({ data }) => ({
      rows: data
        .map((values, index) => ({ line: index + 1, cells: values.map(cellText) }))
        .filter(({ cells }) => cells.some(Boolean)),
    }));
    if (tables.some(({ rows }) => rows.length > maxRows + 1)) throw tooManyRows(maxRows);
    return tables;
  } catch (error) {
    if (error instanceof TableError) throw error;
    throw new TableError("it is an archive or a damaged workbook. Save it as xlsx or CSV.");
  }
}

/** Counts the bytes as they come out, because the sizes that an archive states may be untrue. */
async function unpack(bytes: Buffer): Promise<Record<string, Buffer>> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const unzip = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    unzip.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
    if (size > MAX_UNPACKED_MB * 1e6) throw new TableError(`it unpacks to over ${MAX_UNPACKED_MB} MB.`);
    await setImmediate();
  }
  const xml = [...parts].filter(([name]) => /\.(xml|rels)$/i.test(name));
  return Object.fromEntries(xml.map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}

function refuseLargeSheets(parts: Buffer[], maxRows: number): void {
  let cells = 0;
  for (const part of parts) {
    let [height, width] = [0, 0];
    for (const [, letters = "", digits, isEmpty] of part.toString("latin1").matchAll(ADDRESS)) {
      const row = Number(digits);
      const hasValue = letters !== "" && !isEmpty;
      if (row > (hasValue ? maxRows + TITLE_ROWS : LAST_ROW_OF_A_SHEET)) throw tooManyRows(maxRows);
      if (!hasValue) continue;
      height = Math.max(height, row);
      width = Math.max(width, columnNumber(letters));
    }
    cells += height * width;
  }
  if (cells > MAX_CELLS) throw new TableError("its sheets are too wide. Save the one that matters as CSV.");
}

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 19).replace("T00:00:00", "");
  if (typeof value !== "number") return String(value ?? "").trim();
  const text = String(Number(value.toPrecision(SIGNIFICANT_DIGITS)));
  // A fourth decimal keeps 1.234 from being read as a thousand and more.
  return /\.\d{3}$/.test(text) ? `${text}0` : text;
}
