import type { Span } from "../../src/index.js";
import { type Line, oneLine, type Part } from "../chat/layout.js";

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

function gapBetween(previous: Part | undefined, { kind }: Part): string {
  if (!previous) return "";
  return kind === "note" || (kind === "figures" && previous.kind === "figures") ? "\n" : "\n\n";
}

function partMarkdown({ kind, title, lines, bullets }: Part): string {
  const body = lines.map(lineMarkdown).map((line) => {
    if (kind === "headline") return `**${line}**`;
    if (kind === "note") return `-# ${oneLine(line)}`;
    return bullets ? `- ${oneLine(line)}` : line;
  });
  return [...(title ? [`**${escapeMarkdown(title)}**`] : []), ...body].join("\n");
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
