import { type APIAttachment, type APIUser, ChannelType } from "discord-api-types/v10";
import type { ChatRequest, Member } from "../../src/domain/request.js";
import type { SentFile } from "../chat/attachments.js";
import { channelOf, conversationOf, type Route } from "./route.js";

export type DiscordRequest = ChatRequest & { route: Route };

export type Envelope = Omit<DiscordRequest, "command" | "text" | "options" | "overheard">;

const PLACES: Partial<Record<ChannelType, Route["place"]>> = {
  [ChannelType.GuildText]: "channel",
  [ChannelType.GuildAnnouncement]: "channel",
  [ChannelType.PublicThread]: "thread",
  [ChannelType.PrivateThread]: "thread",
  [ChannelType.AnnouncementThread]: "thread",
  [ChannelType.DM]: "dm",
};

export function placeOf(type: ChannelType): Route["place"] {
  return PLACES[type] ?? "other";
}

/** Who asked, and where. */
export function envelopeOf(
  event: { id: string; guild_id?: string },
  user: APIUser,
  route: Route,
  isPrivate: boolean,
): Envelope {
  const { place, channelId } = route;
  const hasHistory = place === "thread" || !event.guild_id;
  const postsByDm = isPrivate || place === "dm" || place === "tokenOnly";
  return {
    id: `discord-${event.id}`,
    platform: "discord",
    workspace: `discord:${event.guild_id ?? channelId}`,
    ...(hasHistory && { conversation: conversationOf(channelId) }),
    user: memberOf(user),
    channel: channelOf(postsByDm ? { userId: user.id } : { channelId }),
    directChannel: channelOf({ userId: user.id }),
    private: isPrivate,
    isDirect: place === "dm",
    route,
  };
}

export function memberOf({ id, global_name, username }: APIUser): Member {
  return { id, name: global_name ?? username };
}

export function sentFileOf({ filename, size, url, content_type }: APIAttachment): SentFile {
  return { name: filename, size, url, mediaType: content_type };
}

/** The digits in a role, a channel or a custom emoji would otherwise be read as an amount. */
export function withoutTokens(text: string): string {
  return text.replace(/<@&\d+>/g, "@someone").replace(/<(?:#|a?:\w+:)\d+>/g, " ");
}
