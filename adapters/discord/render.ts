import type { RawFile } from "@discordjs/rest";
import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIEmbed,
  ButtonStyle,
  ComponentType,
  type RESTPostAPIChannelMessageJSONBody,
} from "discord-api-types/v10";
import type { Accent, Button, ChatMessage } from "../../src/index.js";
import { fit } from "../chat/fit.js";
import { clip, filesOf, oneLine, type Part, partsOf, textOf, withFilesAsText } from "../chat/layout.js";
import { cutInTwo, escapeMarkdown, markdownOf } from "./markdown.js";

const LIMIT = { content: 2000, title: 256, description: 4096, footer: 2048, embeds: 6000, label: 80, alt: 1024 };
const BUTTONS_PER_ROW = 5;
const CHART_NAME = "chart.png";
const COLOURS: Record<Accent, number> = { good: 0x2da44e, caution: 0xe3b341, bad: 0xda3633, plain: 0x5865f2 };

export interface Rendered {
  body: RESTPostAPIChannelMessageJSONBody;
  files: RawFile[];
}

export interface RenderOptions {
  askerId: string;
  /** The message being edited already holds a chart. */
  keepChart?: boolean;
  /** For a channel where the bot may not attach files. */
  noFiles?: boolean;
  /** For a channel where it may not embed. */
  noEmbeds?: boolean;
}

/** Content, embeds and buttons are always set, so the result also replaces whatever a message held before. */
export function render(original: ChatMessage, { askerId, keepChart, noFiles, noEmbeds }: RenderOptions): Rendered {
  const message = noFiles ? { ...withFilesAsText(original), chart: undefined } : original;
  const { chart, accent, mentionAsker } = message;
  const uploads = [
    ...(chart ? [{ name: CHART_NAME, data: chart.png, description: clip(chart.description, LIMIT.alt) }] : []),
    ...filesOf(message).map(({ name, content }) => ({
      name: name.replace(/[^\w.-]/g, "_"),
      data: content,
      description: undefined,
    })),
  ];
  const parts = partsOf(message.blocks);
  const mention = mentionAsker ? `<@${askerId}> ` : "";
  const fitsContent = (some: Part[]): boolean => mention.length + markdownOf(some).length <= LIMIT.content;
  const hasChart = Boolean(chart || keepChart);
  const isCard = hasChart || (accent ?? "plain") !== "plain" || parts.some(({ kind }) => kind === "headline");
  const embeds = noEmbeds || (!isCard && fitsContent(parts)) ? [] : card(parts, accent, hasChart);
  const content = (mention + (embeds.length ? "" : markdownOf(fit(parts, fitsContent)))).trim();
  return {
    body: {
      content: content || (embeds.length || uploads.length ? "" : "…"),
      embeds,
      components: buttonRows(message.buttons ?? []),
      allowed_mentions: { parse: [], users: mentionAsker ? [askerId] : [] },
      // An edit that lists no attachments keeps those that it has, and adds any uploads.
      ...(uploads.length > 0 &&
        !keepChart && {
          attachments: uploads.map(({ name, description }, id) => ({ id, filename: name, description })),
        }),
    },
    files: uploads.map(({ name, data }) => ({ name, data })),
  };
}

function card(parts: Part[], accent: Accent | undefined, hasChart: boolean): APIEmbed[] {
  const { title, descriptions, footer } = arrange(fit(parts, (some) => fitsEmbeds(arrange(some))));
  const color = COLOURS[accent ?? "plain"];
  if (!title && !footer && !hasChart && descriptions.length === 0) return [];
  return (descriptions.length ? descriptions : [undefined]).map((description, i, all) => ({
    color,
    description,
    ...(i === 0 && title && { title }),
    ...(i === all.length - 1 && footer && { footer: { text: footer } }),
    ...(i === all.length - 1 && hasChart && { image: { url: `attachment://${CHART_NAME}` } }),
  }));
}

interface Arrangement {
  title: string;
  /** One, or two for a long text such as the details. */
  descriptions: string[];
  footer: string;
}

/** The headline is the title, and closing notes go under the chart, where only plain text can. */
function arrange(parts: Part[]): Arrangement {
  const [first] = parts;
  const headline = first?.kind === "headline" ? escapeMarkdown(textOf(first.lines.flat())) : "";
  const title = headline.length <= LIMIT.title ? headline : "";
  const footerStart = parts.findLastIndex((part) => !isPlainNote(part)) + 1;
  const body = parts.slice(title ? 1 : 0, footerStart);
  const notes = parts.slice(footerStart).map(({ lines }) => oneLine(textOf(lines.flat())).replaceAll("|", "¦"));
  const descriptions = cutInTwo(markdownOf(body), LIMIT.description);
  return { title, descriptions: descriptions.map((text) => text.trim()).filter(Boolean), footer: notes.join("\n") };
}

function isPlainNote({ kind, lines }: Part): boolean {
  return kind === "note" && lines.flat().every((span) => typeof span === "string");
}

function fitsEmbeds({ title, descriptions, footer }: Arrangement): boolean {
  return (
    descriptions.every(({ length }) => length <= LIMIT.description) &&
    footer.length <= LIMIT.footer &&
    [title, ...descriptions, footer].join("").length <= LIMIT.embeds
  );
}

function buttonRows(buttons: Button[]): APIActionRowComponent<APIButtonComponentWithCustomId>[] {
  const rows = Math.ceil(buttons.length / BUTTONS_PER_ROW);
  const perRow = Math.ceil(buttons.length / rows);
  return Array.from({ length: rows }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: buttons.slice(row * perRow, (row + 1) * perRow).map(({ id, label }) => ({
      type: ComponentType.Button,
      style: ButtonStyle.Secondary,
      label: clip(label, LIMIT.label),
      custom_id: id,
    })),
  }));
}
