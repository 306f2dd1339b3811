// A Discord message as a person sees it.
import { buttonsOf, embedTexts, FLAG } from "./limits.js";

export const sourceText = (message) =>
  [message.content, ...message.embeds.flatMap(embedTexts)].filter(Boolean).join("\n");

export const isInline = (message, file) => message.embeds.some((embed) => embed.image?.url === file.url);

const TIMESTAMP = /<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/g;
export const visibleText = ({ ids, nameOf }, message) =>
  sourceText(message)
    .replace(/<@[!&]?(\d+)>/g, (_, id) => `@${id === ids.role ? "traders" : nameOf(id)}`)
    .replace(TIMESTAMP, (_, unix, style) => {
      const seconds = Math.round(unix - Date.now() / 1000);
      if (style !== "R") return new Date(unix * 1000).toISOString();
      return seconds > 0 ? `in ${seconds} seconds` : `${-seconds} seconds ago`;
    })
    .replace(/\\([^\w\s]|_)/g, "$1");

export function viewOf(world, message) {
  const { ids, channels } = world;
  const channel = channels.get(message.channel);
  const pingName = (id) => (id === ids.role ? "role" : world.nameOf(id));
  return {
    id: message.id,
    channel: world.parentOf(channel).id,
    thread: channel.parent_id ? channel.id : null,
    replyTo: message.replyTo ?? null,
    author: world.nameOf(message.author),
    fromBot: message.author === ids.bot,
    onlyFor: message.flags & FLAG.ephemeral ? world.nameOf(message.ticket.user) : null,
    text: visibleText(world, message),
    pending: Boolean(message.flags & FLAG.loading),
    deleted: Boolean(message.deleted),
    buttons: buttonsOf(message.components).map(({ label, custom_id }) => ({ label, id: custom_id })),
    files: message.files.map((file) => ({
      name: file.name,
      contentType: file.contentType,
      bytes: file.bytes,
      inline: isInline(message, file),
    })),
    pings: [...new Set(message.history.flatMap((version) => version.mentions))].map(pingName),
    notified: message.history[0].mentions.map(pingName),
    timestamps: [...sourceText(message).matchAll(TIMESTAMP)].map((m) => ({ unix: Number(m[1]), style: m[2] ?? "f" })),
    createdAt: message.createdAt,
    edits: message.history.length - 1,
    history: message.history.map(({ at, text: shownText }) => ({ at, text: shownText })),
    raw: world.wireMessage(message),
  };
}
