import type {
  ActionsBlock,
  KnownBlock,
  PlainTextElement,
  RichTextBlock,
  RichTextElement,
  RichTextSection,
} from "@slack/web-api";
import type { Accent, Button, ChatMessage, Span } from "../../src/index.js";
import { fit } from "../chat/fit.js";
import { clip, oneLine, type Part, partsOf, textOf } from "../chat/layout.js";

// Slack takes 50 blocks, and refuses a long message at a total that it does not publish.
const LIMIT = { parts: 45, total: 8000, header: 150, note: 3000, label: 75, summary: 200 };

/** Blocks have no colour, so a dot stands in for it. */
const DOTS: Record<Accent, string> = { good: "🟢 ", caution: "🟡 ", bad: "🔴 ", plain: "" };

export interface Rendered {
  /** For notifications and screen readers. */
  text: string;
  blocks: KnownBlock[];
}

/**
 * Uses rich text and plain text only. Slack reads no markup, mention or link in either, whereas mrkdwn has no way to
 * escape an asterisk. Charts and files are shared as messages of their own.
 */
export function render(message: ChatMessage, askerId: string): Rendered {
  const parts = fit(partsOf(message.blocks), fits);
  const dot = DOTS[message.accent ?? "plain"];
  const blocks = parts.map((part, i) => blockOf(part, i === 0 ? dot : ""));
  if (message.mentionAsker) blocks.unshift(richText(section([{ type: "user", user_id: askerId }])));
  if (message.buttons?.length) blocks.push(actionsOf(message.buttons));
  const summary = clip(oneLine(textOf(parts[0]?.lines[0] ?? [])), LIMIT.summary) || "…";
  return {
    text: `${message.mentionAsker ? `<@${askerId}> ` : ""}${escapeEntities(summary)}`,
    blocks: blocks.length ? blocks : [richText(section([{ type: "text", text: summary }]))],
  };
}

function fits(parts: Part[]): boolean {
  const spans = parts.flatMap(({ title = "", lines }) => [title, ...lines.flat()]);
  const urls = spans.map((span) => (typeof span === "object" && "url" in span ? span.url : ""));
  return parts.length <= LIMIT.parts && textOf([...spans, ...urls]).length <= LIMIT.total;
}

function blockOf({ kind, title, lines, bullets }: Part, dot: string): KnownBlock {
  const spans = lines.flat();
  const text = textOf(spans);
  if (kind === "headline") {
    if (dot.length + text.length <= LIMIT.header) return { type: "header", text: plain(dot + text) };
    return richText(section([{ type: "text", text: dot + text, style: { bold: true } }]));
  }
  if (kind === "note") {
    const isPlain = spans.every((span) => typeof span === "string" || "bold" in span || "code" in span);
    if (isPlain && text.length <= LIMIT.note) return { type: "context", elements: [plain(text)] };
    return richText(section(spans.flatMap(elementsOf).map((element) => ({ ...element, style: { italic: true } }))));
  }
  const heading = title ? [section(elementsOf({ bold: title }))] : [];
  if (kind === "table" && !bullets) {
    const rows = lines.map(textOf).join("\n");
    return richText(...heading, { type: "rich_text_preformatted", elements: [{ type: "text", text: rows }] });
  }
  const body = lines.map((line) => section(line.flatMap(elementsOf)));
  if (!bullets) return richText(...heading, ...body);
  return richText(...heading, { type: "rich_text_list", style: "bullet", elements: body });
}

function elementsOf(span: Span): RichTextElement[] {
  if (typeof span === "string") return [{ type: "text", text: span }];
  if ("bold" in span) return [{ type: "text", text: span.bold, style: { bold: true } }];
  if ("code" in span) return [{ type: "text", text: span.code, style: { code: true } }];
  if ("link" in span) {
    // Wherever a link is flattened to <url|label>, a label's own brackets could make a mention.
    return [{ type: "link", text: span.link.replaceAll("<", "‹").replaceAll(">", "›"), url: span.url }];
  }
  const fallback = textOf([span]).replace("at ", "");
  return [
    { type: "text", text: "at " },
    { type: "date", timestamp: Math.ceil(span.time / 1000), format: "{time_secs}", fallback },
  ];
}

function actionsOf(buttons: Button[]): ActionsBlock {
  return {
    type: "actions",
    elements: buttons.map(({ id, label }) => ({
      type: "button",
      action_id: id,
      text: plain(clip(label, LIMIT.label)),
    })),
  };
}

function richText(...elements: RichTextBlock["elements"]): RichTextBlock {
  return { type: "rich_text", elements };
}

function section(elements: RichTextElement[]): RichTextSection {
  return { type: "rich_text_section", elements };
}

function plain(text: string): PlainTextElement {
  return { type: "plain_text", text, emoji: false };
}

function escapeEntities(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
