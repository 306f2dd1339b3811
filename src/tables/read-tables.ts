import { readDelimited, type TableOptions } from "./delimited.js";
import type { Table } from "./table.js";
import { textOf } from "./text.js";

const ZIP_SIGNATURE = "PK\x03\x04";

export function isWorkbook(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, ZIP_SIGNATURE.length) === ZIP_SIGNATURE;
}

/** The table in a text file, or one for each sheet of a workbook. Rejects with a `TableError`. */
export async function readTables(bytes: Buffer, options: TableOptions): Promise<Table[]> {
  if (!isWorkbook(bytes)) return [await readDelimited(textOf(bytes), options)];
  const { readWorkbook } = await import("./workbook.js");
  return readWorkbook(bytes, options.maxRows);
}
