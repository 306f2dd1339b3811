import {
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIMessageComponentInteraction,
  type APIUser,
  ApplicationIntegrationType,
  ChannelType,
  type GatewayMessageCreateDispatchData,
  InteractionContextType,
  MessageFlags,
  MessageType,
} from "discord-api-types/v10";
import * as z from "zod";
import { type ChatRequest, COMMANDS, parseCommandLine, readButton } from "../../src/index.js";
import { readTypedMessage } from "../chat/typed-message.js";
import { PRIVATE_OPTION } from "./command.js";
import { conversationOf, type Route } from "./route.js";

export type DiscordRequest = ChatRequest & { route: Route };

type Envelope = Pick<DiscordRequest, "id" | "platform" | "workspace" | "conversation" | "user" | "route">;

const PLACES: Partial<Record<ChannelType, Route["place"]>> = {
  [ChannelType.GuildText]: "channel",
  [ChannelType.GuildAnnouncement]: "channel",
  [ChannelType.PublicThread]: "thread",
  [ChannelType.PrivateThread]: "thread",
  [ChannelType.AnnouncementThread]: "thread",
  [ChannelType.DM]: "dm",
};

/** Nothing, for bots, system messages and talk that is neither addressed to the bot nor in a thread. */
export function messageRequest(message: GatewayMessageCreateDispatchData, botId: string): DiscordRequest | undefined {
  const isSpoken = message.type === MessageType.Default || message.type === MessageType.Reply;
  if (message.author.bot || message.webhook_id || !isSpoken || !message.content.trim()) return undefined;
  const place = placeOfMessage(message);
  const text = message.content.replace(new RegExp(`<@!?${botId}>`, "g"), " ");
  const addressed = place === "dm" || text !== message.content;
  if (!addressed && place !== "thread") return undefined;
  return {
    ...envelope(message, message.author, { channelId: message.channel_id, place, messageId: message.id }),
    ...readTypedMessage(withoutTokens(text)),
    overheard: !addressed,
  };
}

function placeOfMessage({ guild_id, channel_type, position }: GatewayMessageCreateDispatchData): Route["place"] {
  if (!guild_id) return "dm";
  // The channel's type is an optional field. Only messages in threads have a position.
  if (channel_type === undefined) return position === undefined ? "channel" : "thread";
  return PLACES[channel_type] ?? "other";
}

/** The digits in a mention or a custom emoji would otherwise be read as an amount. */
function withoutTokens(text: string): string {
  return text.replace(/<@[!&]?\d+>/g, "@someone").replace(/<(?:#|a?:\w+:)\d+>/g, " ");
}

const optionSchema = z.object({ name: z.string(), value: z.unknown(), focused: z.boolean().optional() });
const invocationSchema = z.object({
  options: z.tuple([z.object({ name: z.string(), options: z.array(optionSchema).default([]) })]),
});

export function commandRequest(interaction: APIChatInputApplicationCommandInteraction): DiscordRequest {
  const [invoked] = invocationSchema.parse(interaction.data).options;
  const given = new Map(invoked.options.map(({ name, value }) => [name, value]));
  // A client may still offer a subcommand of an older release.
  const spec = COMMANDS.find(({ name }) => name === invoked.name);
  const typed = parseCommandLine(withoutTokens(String(given.get(spec?.text?.name ?? "") ?? "")));
  const options = spec?.options.filter(({ flag }) => given.has(flag)).map(({ key, flag }) => [key, given.get(flag)]);
  return {
    ...interactionEnvelope(interaction),
    command: spec?.name ?? "help",
    text: typed.text,
    options: { ...typed.options, ...Object.fromEntries(options ?? []) },
    private: typed.private || given.get(PRIVATE_OPTION) === true,
    overheard: false,
  };
}

export function clickRequest(interaction: APIMessageComponentInteraction): DiscordRequest {
  const button = interaction.data.custom_id;
  const onPrivateMessage = ((interaction.message.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  return {
    ...interactionEnvelope(interaction),
    command: "ask",
    text: "",
    options: {},
    button,
    private: onPrivateMessage || (readButton(button)?.private ?? true),
    overheard: false,
  };
}

/** What has been typed so far into the option that wants suggestions. */
export function focusedText(interaction: APIInteraction): string {
  const [invoked] = invocationSchema.parse(interaction.data).options;
  return String(invoked.options.find(({ focused }) => focused)?.value ?? "");
}

function interactionEnvelope(
  interaction: APIChatInputApplicationCommandInteraction | APIMessageComponentInteraction,
): Envelope {
  const { channel, context, token, application_id: applicationId } = interaction;
  const user = interaction.member?.user ?? interaction.user;
  if (!user) throw new Error("Discord sent an interaction with no user.");
  const botIsPresent =
    context === InteractionContextType.BotDM ||
    (context !== InteractionContextType.PrivateChannel &&
      ApplicationIntegrationType.GuildInstall in interaction.authorizing_integration_owners);
  return envelope(interaction, user, {
    channelId: channel.id,
    place: botIsPresent ? (PLACES[channel.type] ?? "other") : "tokenOnly",
    interaction: { applicationId, token, receivedAtMs: Date.now() },
  });
}

function envelope(event: { id: string; guild_id?: string }, user: APIUser, route: Route): Envelope {
  const hasHistory = route.place === "thread" || !event.guild_id;
  return {
    id: `discord-${event.id}`,
    platform: "discord",
    workspace: `discord:${event.guild_id ?? route.channelId}`,
    ...(hasHistory && { conversation: conversationOf(route.channelId) }),
    user: { id: user.id, name: user.global_name ?? user.username },
    route,
  };
}
