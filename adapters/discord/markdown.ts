import type { Span } from "../../src/index.js";
import { type Line, oneLine, type Part, textOf } from "../chat/layout.js";

const FENCE = "```";

/** Disarms styling, mentions, timestamps, links (masked or bare), tables, quotes, headings and lists. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\*_~`|<>[\]]|:(?=\/\/)|@(?=everyone|here)/g, "\\$&")
    .replace(/^([ \t]*)([#+-])/gm, "$1\\$2")
    .replace(/^([ \t]*\d+)\.(?=\s)/gm, "$1\\.");
}

export function markdownOf(parts: Part[]): string {
  return parts.map((part, i) => gapBetween(parts[i - 1], part) + partMarkdown(part)).join("");
}

/** Cuts at the last line break that leaves the first piece within `maxLength`, closing and reopening a code block. */
export function cutInTwo(markdown: string, maxLength: number): string[] {
  const cut = markdown.length > maxLength ? markdown.lastIndexOf("\n", maxLength - FENCE.length - 1) : -1;
  if (cut <= 0) return [markdown];
  const [first, second] = [markdown.slice(0, cut), markdown.slice(cut)];
  const isInCode = first.split("\n").filter((line) => line === FENCE).length % 2 === 1;
  return isInCode ? [`${first}\n${FENCE}`, FENCE + second] : [first, second];
}

function gapBetween(previous: Part | undefined, { kind }: Part): string {
  if (!previous) return "";
  return kind === "note" || (kind === "figures" && previous.kind === "figures") ? "\n" : "\n\n";
}

function partMarkdown({ kind, title, lines, bullets }: Part): string {
  const heading = title ? [`**${escapeMarkdown(title)}**`] : [];
  if (kind === "table" && !bullets) return [...heading, FENCE, ...lines.map(textOf), FENCE].join("\n");
  const body = lines.map(lineMarkdown).map((line) => {
    if (kind === "headline") return `**${line}**`;
    if (kind === "note") return `-# ${oneLine(line)}`;
    return bullets ? `- ${oneLine(line)}` : line;
  });
  return [...heading, ...body].join("\n");
}

function lineMarkdown(line: Line): string {
  // Neighbouring strings are escaped as one, or markup could be split across them.
  const spans = line.reduce<Line>((joined, span) => {
    const last = joined.at(-1);
    if (typeof last === "string" && typeof span === "string") joined[joined.length - 1] = last + span;
    else joined.push(span);
    return joined;
  }, []);
  return spans.map(spanMarkdown).join("");
}

function spanMarkdown(span: Span): string {
  if (typeof span === "string") return escapeMarkdown(span);
  if ("bold" in span) return `**${escapeMarkdown(span.bold)}**`;
  if ("code" in span) return `\`${span.code.replace(/\s/g, " ").replaceAll("`", "'").replace(/\\$/, "\\ ")}\``;
  if ("time" in span) return `<t:${Math.ceil(span.time / 1000)}:R>`;
  const label = escapeMarkdown(oneLine(span.link).replaceAll("[", "(").replaceAll("]", ")"));
  // The angle brackets stop a preview.
  return `[${label}](<${span.url.replaceAll("(", "%28").replaceAll(")", "%29")}>)`;
}
