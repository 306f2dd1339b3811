import type { Table } from "../../src/domain/blocks.js";
import type { ChatFile } from "../../src/domain/surface.js";
import { alignedLines } from "../../src/domain/table.js";
import type { Block, ChatMessage, Span, Text } from "../../src/index.js";

export type Line = Span[];

/** A block reduced to what both platforms draw: an optional title over lines of spans. */
export interface Part {
  kind: "headline" | "figures" | "text" | "table" | "prose" | "warning" | "note";
  title?: string;
  lines: Line[];
  /** A table without bullets is aligned, and needs a fixed-width font. */
  bullets?: boolean;
}

/** What a phone shows of a code block before it wraps. */
const MAX_TABLE_WIDTH = 40;

/** Both platforms refuse empty text, so blank lines and blocks are left out. */
export function partsOf(blocks: Block[]): Part[] {
  return blocks
    .map(partOf)
    .map((part) => ({ ...part, lines: part.lines.filter((line) => textOf(line).trim() !== "") }))
    .filter((part) => part.lines.length > 0);
}

function partOf(block: Block): Part {
  switch (block.type) {
    case "headline":
      return { kind: "headline", lines: [[oneLine(block.text)]] };
    case "figures": {
      const line = block.figures.flatMap(({ label, value }, i) => [`${i ? " · " : ""}${label} `, { bold: value }]);
      return { kind: "figures", lines: [lineOf(line)] };
    }
    case "text":
      return { kind: "text", title: titleOf(block), lines: [lineOf(block.text)] };
    case "list": {
      const { items, table } = block;
      const aligned = table?.rows.length ? (alignedLines(table, MAX_TABLE_WIDTH) ?? stackedLines(table)) : undefined;
      const lines = (aligned ?? items).map(lineOf);
      return { kind: table ? "table" : "text", title: titleOf(block), lines, bullets: !aligned };
    }
    case "prose": {
      const lines = block.paragraphs.map(lineOf);
      return { kind: "prose", title: titleOf(block), lines, bullets: lines.length > 1 };
    }
    case "warning":
      return { kind: "warning", lines: [["⚠️ ", ...lineOf(block.text)]] };
    case "note":
      return { kind: "note", lines: [lineOf(block.text)] };
  }
}

/** Where only the rows' names make a table too wide, each name goes above its figures, which stay in columns. */
function stackedLines({ columns, rows }: Table): string[] | undefined {
  if (columns.length < 3 || !columns.slice(1).every((head) => head.trim())) return undefined;
  const names = alignedLines({ columns: [""], rows: rows.map((cells) => cells.slice(0, 1)) }, MAX_TABLE_WIDTH);
  const unnamed = (cells: string[]): string[] => ["", ...cells.slice(1)];
  const [heads, ...figures] =
    alignedLines({ columns: unnamed(columns), rows: rows.map(unnamed) }, MAX_TABLE_WIDTH) ?? [];
  if (!heads || names?.length !== rows.length || figures.length !== rows.length) return undefined;
  return [heads, ...figures.flatMap((line, i) => [names[i] ?? "", line])];
}

const MAX_TITLE_LENGTH = 120;
const MAX_URL_LENGTH = 2000;

function titleOf({ title = "" }: { title?: string }): string | undefined {
  return clip(oneLine(title), MAX_TITLE_LENGTH) || undefined;
}

function lineOf(text: Text): Line {
  return (typeof text === "string" ? [text] : text).map(withSafeLink).filter((span) => textOf([span]) !== "");
}

/** Only a web address stays a link. Parsing it percent-encodes what would end the link early. */
function withSafeLink(span: Span): Span {
  if (typeof span === "string" || !("link" in span)) return span;
  const url = URL.canParse(span.url) ? new URL(span.url).href : "";
  return /^https?:/.test(url) && url.length <= MAX_URL_LENGTH ? { link: span.link, url } : span.link;
}

/** The line without its styling. */
export function textOf(line: Line): string {
  return line
    .map((span) => {
      if (typeof span === "string") return span;
      if ("time" in span) return `at ${new Date(span.time).toUTCString().slice(17, 22)} UTC`;
      return "bold" in span ? span.bold : "code" in span ? span.code : span.link;
    })
    .join("");
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Cuts between words where it can, because half a figure would read as another figure. */
export function clip(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const kept = text.slice(0, Math.max(0, maxLength - 1));
  const lastGap = Math.max(kept.lastIndexOf(" "), kept.lastIndexOf("\n"));
  if (lastGap > 0) return `${kept.slice(0, lastGap).trimEnd()}…`;
  return `${/\d/.test(kept) ? "" : kept.replace(/[\ud800-\udbff]$/, "")}…`;
}

export function filesOf({ file, files = [] }: ChatMessage): ChatFile[] {
  return file ? [file, ...files] : files;
}

export function withoutFiles(message: ChatMessage): ChatMessage {
  return { ...message, file: undefined, files: undefined };
}

/** For where a file cannot be attached. */
export function fileAsBlock({ name, content }: ChatFile): Block {
  if (typeof content === "string") return { type: "text", title: name, text: content };
  return { type: "warning", text: `I could not attach ${name} here.` };
}

export function withFilesAsText(message: ChatMessage): ChatMessage {
  return { ...withoutFiles(message), blocks: [...message.blocks, ...filesOf(message).map(fileAsBlock)] };
}
