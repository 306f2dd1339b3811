import { isUtf8 } from "node:buffer";
import { Fault } from "./fault.js";

const MAX_LINE_LENGTH = 100_000;

/** The file's text with `\n` line ends, from any encoding that a spreadsheet saves in. */
export function textOf(bytes: Buffer): string {
  if (/^(504b0304|d0cf11e0|1f8b)/.test(bytes.toString("hex", 0, 4))) {
    throw new Fault("it is a workbook or an archive, not text. Save it as CSV.");
  }
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, "\n");
  if (text.trim() === "") throw new Fault("it is empty.");
  if (/^\s*<(!doctype|html|\?xml)/i.test(text)) throw new Fault("it is a web page, not prices. Download it again.", 1);
  refuseLongLines(text);
  return text;
}

/** The parser holds a whole line in memory, cell by cell. */
function refuseLongLines(text: string): void {
  for (let start = 0; text.length - start > MAX_LINE_LENGTH; ) {
    const end = text.lastIndexOf("\n", start + MAX_LINE_LENGTH);
    if (end < start) throw new Fault("it is too long to be a row of prices.", text.slice(0, start).split("\n").length);
    start = end + 1;
  }
}

/** UTF-16 shows by its byte-order mark or, without one, by the zero half of its first character. */
function encodingOf(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}
