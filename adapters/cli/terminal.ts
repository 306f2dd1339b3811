import { styleText } from "node:util";
import { alignedLines } from "../../src/domain/table.js";
import type { Block, RunEvent, Span, Text } from "../../src/index.js";

/** A terminal waits for the model as long as a chat job does. */
export const PATIENCE_MS = 30 * 60_000;
const MIN_COUNTDOWN_MS = 3000;
const DEFAULT_WIDTH = 100;
const CLEAR_LINE = "\r\x1b[2K";

type Style = "bold" | "dim" | "yellow" | "cyan";

/** Styles the text, and drops any control characters in it: a headline could otherwise drive the terminal. */
function paint(text: string, style?: Style): string {
  const safe = text.replace(/\p{Cc}/gu, " ");
  return style && process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, safe) : safe;
}

function clockTime(epochMs: number): string {
  return new Date(epochMs).toLocaleTimeString("en-GB");
}

function spanToText(span: Span, style?: Style): string {
  if (typeof span === "string") return paint(span, style);
  if ("bold" in span) return paint(span.bold, "bold");
  if ("code" in span) return paint(span.code, "cyan");
  return paint("link" in span ? span.link : `at ${clockTime(span.time)}`, style);
}

const inline = (text: Text, style?: Style): string =>
  [text]
    .flat()
    .map((span) => spanToText(span, style))
    .join("");
const bullets = (items: Text[]): string => items.map((item) => `  • ${inline(item)}`).join("\n");

function blockToText(block: Block): string {
  const title = "title" in block && block.title ? `\n${paint(block.title, "bold")}\n` : "";
  switch (block.type) {
    case "headline":
      return `\n${paint(block.text, "bold")}`;
    case "figures":
      return block.figures.map(({ label, value }) => `${paint(label)} ${paint(value, "bold")}`).join(" · ");
    case "text":
      return title + inline(block.text);
    case "list": {
      if (!block.table) return title + bullets(block.items);
      const lines = alignedLines(block.table, (process.stdout.columns || DEFAULT_WIDTH) - 2);
      return `${title || "\n"}${lines?.map((line) => `  ${line}`).join("\n") ?? bullets(block.items)}\n`;
    }
    case "prose":
      return (title || "\n") + (block.paragraphs.length === 1 ? inline(block.paragraphs) : bullets(block.paragraphs));
    case "warning":
      return `${paint("!", "yellow")} ${inline(block.text, "yellow")}`;
    case "note":
      return inline(block.text, "dim");
  }
}

export function printBlocks(blocks: readonly Block[]): void {
  const lines = blocks.map((block, i) => {
    const isChangeOfVoice = i > 0 && (block.type === "note") !== (blocks[i - 1]?.type === "note");
    return (isChangeOfVoice ? "\n" : "") + blockToText(block);
  });
  process.stdout.write(
    `${lines
      .join("\n")
      .replace(/\n{3,}/g, "\n\n")
      .replace(/^\n+|\s+$/g, "")}\n\n`,
  );
}

/** Exactly as it is into a pipe or a file. A terminal gets no control characters but line breaks and tabs. */
export function printFile(content: string): void {
  process.stdout.write(process.stdout.isTTY ? content.replace(/[^\P{Cc}\r\n\t]/gu, " ") : content);
}

/** Shows steps and waits on stderr: on one changing line in a terminal, and only the waits anywhere else. */
export function showProgress(event: RunEvent): void {
  const { isTTY } = process.stderr;
  if (isTTY) process.stderr.write(CLEAR_LINE);
  if (event.type === "step" && isTTY) process.stderr.write(paint(`${event.label}…`, "dim"));
  if (event.type === "waiting" && event.resumeAtMs - Date.now() >= MIN_COUNTDOWN_MS) {
    process.stderr.write(
      `The model has hit its rate limit. Work resumes at ${clockTime(event.resumeAtMs)}.${isTTY ? "" : "\n"}`,
    );
  }
}
