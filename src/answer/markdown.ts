import type { Block, Span, Text } from "../domain/blocks.js";
import { formatInstant } from "../domain/format.js";
import { alignedLines } from "../domain/table.js";

const MAX_TABLE_WIDTH = 100;

/** The place for a backslash in a line that would open a heading, a list or a rule. */
const LINE_OPENER = /^(?:\d+(?=[.)](?: |$))|(?=(?:#+|[-+])(?: |$)|[-= ]+$))/;

export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>|~]/g, "\\$&").replace(/\s+/g, " ");
}

function spanToMarkdown(span: Span): string {
  if (typeof span === "string") return escapeMarkdown(span);
  if ("bold" in span) return `**${escapeMarkdown(span.bold)}**`;
  if ("code" in span) return `\`${span.code.replaceAll("`", "'").replace(/\s+/g, " ")}\``;
  if ("time" in span) return `at ${formatInstant(span.time)}`;
  if (!/^https?:\/\//.test(span.url)) return escapeMarkdown(span.link);
  const url = span.url
    .replace(/[\s<>|\\]/g, encodeURIComponent)
    .replaceAll("(", "%28")
    .replaceAll(")", "%29");
  return `[${escapeMarkdown(span.link)}](${url})`;
}

export function textToMarkdown(text: Text): string {
  return [text].flat().map(spanToMarkdown).join("").trim().replace(LINE_OPENER, "$&\\");
}

function blockToMarkdown(block: Block): string {
  const title = "title" in block && block.title ? `**${escapeMarkdown(block.title)}**\n` : "";
  const bullets = (items: Text[]): string => items.map((item) => `- ${textToMarkdown(item)}`).join("\n");
  switch (block.type) {
    case "headline":
      return `## ${escapeMarkdown(block.text)}`;
    case "figures":
      return block.figures
        .map(({ label, value }) => `${escapeMarkdown(label)} **${escapeMarkdown(value)}**`)
        .join(" · ");
    case "text":
      return title + textToMarkdown(block.text);
    case "list": {
      const lines = block.table && alignedLines(block.table, MAX_TABLE_WIDTH);
      return title + (lines ? ["```", ...lines, "```"].join("\n") : bullets(block.items));
    }
    case "prose":
      return title + (block.paragraphs.length === 1 ? textToMarkdown(block.paragraphs) : bullets(block.paragraphs));
    case "warning":
      return `> ⚠ ${textToMarkdown(block.text)}`;
    case "note":
      return textToMarkdown(block.text);
  }
}

export function toMarkdown(blocks: readonly Block[]): string {
  return blocks.map(blockToMarkdown).join("\n\n");
}
