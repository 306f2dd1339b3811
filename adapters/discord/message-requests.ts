import { type GatewayMessageCreateDispatchData, MessageType } from "discord-api-types/v10";
import { isDocument } from "../chat/attachments.js";
import { EDIT_WINDOW_MS, mentionedIds, needsPrivacy, readTypedMessage, withNames } from "../chat/typed-message.js";
import { type DiscordRequest, envelopeOf, memberOf, placeOf, withoutTokens } from "./envelope.js";
import { conversationOf, type Route } from "./route.js";
import { type FindServer, isAdminOf, roleOfBot } from "./servers.js";

type Message = GatewayMessageCreateDispatchData;

const UNREADABLE = "Discord hides that message from me. Please mention me, and not my role.";

/** Nothing, for bots, system messages, talk between members, and edits that do not mention the bot. */
export async function messageRequest(
  message: Message,
  botId: string,
  findServer: FindServer,
): Promise<DiscordRequest | undefined> {
  if (!mayBeForBot(message, botId)) return undefined;
  const { author, content, guild_id: serverId, referenced_message: repliedTo } = message;
  const server = serverId ? await findServer(serverId) : undefined;
  const botRole = server && roleOfBot(server, botId);
  const text = content.replace(/<@[!&]?(\d+)>/g, (token, id) => (id === botId || id === botRole ? " " : token));
  const mentionsRole = botRole !== undefined && message.mention_roles.includes(botRole);
  const mentionsBot = mentionsRole || text !== content;
  if (message.edited_timestamp && !mentionsBot) return undefined;

  const place = placeOfMessage(message);
  const card = repliedTo?.author.id === botId ? repliedTo : undefined;
  const isAddressed = mentionsBot || place === "dm" || card !== undefined;
  if (!isAddressed && (place !== "thread" || addressesOthers(message))) return undefined;
  const hasFile = message.attachments.length > 0;
  // A sticker, or any text that does not mention the bot if the Message Content intent is off.
  const isBlank = !content.trim() && !hasFile;
  if (isBlank && !mentionsRole) return undefined;

  const typed = readTypedMessage(withoutTokens(text), hasFile);
  const hasDocument = message.attachments.some(({ content_type }) => isDocument(content_type));
  const isPrivate = typed.private || (place !== "dm" && needsPrivacy(typed, hasDocument));
  return {
    ...typed,
    ...envelopeOf(message, author, { channelId: message.channel_id, place, messageId: message.id }, isPrivate),
    ...withNames(typed.text, message.mentions.map(memberOf)),
    // A card's conversation has the card's id, as its thread does.
    ...(card && place === "channel" && { conversation: conversationOf(card.id) }),
    ...(isBlank && { refusal: UNREADABLE }),
    isAdmin: server !== undefined && isAdminOf(server, author.id, message.member?.roles ?? []),
    overheard: !isAddressed,
  };
}

/** Rules out most of a server's talk before anything is looked up. */
function mayBeForBot(message: Message, botId: string): boolean {
  const isSpoken = message.type === MessageType.Default || message.type === MessageType.Reply;
  if (!isSpoken || message.author.bot || message.webhook_id) return false;
  if (message.edited_timestamp && Date.now() - Date.parse(message.timestamp) > EDIT_WINDOW_MS) return false;
  const place = placeOfMessage(message);
  const mayMention = message.mention_roles.length > 0 || /<@&/.test(message.content);
  const named = [...mentionedIds(message.content), message.referenced_message?.author.id];
  return place === "dm" || place === "thread" || mayMention || named.includes(botId);
}

function addressesOthers({ author, content, mention_everyone, referenced_message }: Message): boolean {
  const named = [...mentionedIds(content), referenced_message?.author.id ?? author.id];
  return mention_everyone || /<@&/.test(content) || named.some((id) => id !== author.id);
}

function placeOfMessage({ guild_id, channel_type, position }: Message): Route["place"] {
  if (!guild_id) return "dm";
  // The channel's type is an optional field. Only messages in threads have a position.
  if (channel_type === undefined) return position === undefined ? "channel" : "thread";
  return placeOf(channel_type);
}
