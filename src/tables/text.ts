import iconv from "iconv-lite";
import { detect } from "jschardet";
import { TableError } from "./table.js";

/** What brokers and spreadsheets save in. A short table of figures is too little to tell rarer encodings apart. */
const ENCODINGS = ["utf-8", "utf-16", "utf-16le", "utf-16be", "windows-1252"];

export function textOf(bytes: Buffer): string {
  const { encoding } = detect(bytes, { detectEncodings: ENCODINGS });
  if (!encoding) throw new TableError("it is not text or an xlsx workbook. Save it as CSV.");
  return iconv.decode(bytes, encoding);
}
