import {
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIMessageComponentInteraction,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  MessageFlags,
} from "discord-api-types/v10";
import * as z from "zod";
import { COMMANDS, parseCommandLine, readButton } from "../../src/index.js";
import { needsPrivacy, withNames } from "../chat/typed-message.js";
import { PRIVATE_OPTION } from "./command.js";
import { type DiscordRequest, type Envelope, envelopeOf, memberOf, placeOf, withoutTokens } from "./envelope.js";
import { channelOf, type Route } from "./route.js";
import { managesServer } from "./servers.js";

const optionSchema = z.object({
  name: z.string(),
  type: z.number(),
  value: z.unknown(),
  focused: z.boolean().optional(),
});
const invocationSchema = z.object({
  options: z.tuple([z.object({ name: z.string(), options: z.array(optionSchema).default([]) })]),
});

export function commandRequest(interaction: APIChatInputApplicationCommandInteraction): DiscordRequest {
  const [invoked] = invocationSchema.parse(interaction.data).options;
  const values = invoked.options.filter(({ type }) => type !== ApplicationCommandOptionType.Attachment);
  const given = new Map(values.map(({ name, value }) => [name, value]));
  // A client may still offer a subcommand of an older release.
  const spec = COMMANDS.find(({ name }) => name === invoked.name);
  const typed = parseCommandLine(withoutTokens(String(given.get(spec?.text?.name ?? "") ?? "")));
  const options = spec?.options.filter(({ flag }) => given.has(flag)).map(({ key, flag }) => [key, given.get(flag)]);
  const utterance = {
    command: spec?.name ?? "help",
    ...withNames(typed.text, Object.values(interaction.data.resolved?.users ?? {}).map(memberOf)),
    options: { ...typed.options, ...Object.fromEntries(options ?? []) },
  };
  const isShared = interaction.context !== InteractionContextType.BotDM;
  const isPrivate = typed.private || given.get(PRIVATE_OPTION) === true || (isShared && needsPrivacy(utterance));
  return { ...interactionEnvelope(interaction, isPrivate), ...utterance, overheard: false };
}

export function clickRequest(interaction: APIMessageComponentInteraction): DiscordRequest {
  const { message, channel } = interaction;
  const { flags = 0 } = message;
  const button = interaction.data.custom_id;
  const onPrivateMessage = (flags & MessageFlags.Ephemeral) !== 0;
  const envelope = interactionEnvelope(interaction, onPrivateMessage || (readButton(button)?.private ?? true));
  const canPost = !onPrivateMessage && envelope.route.place !== "tokenOnly";
  const thread = channelOf({ channelId: flags & MessageFlags.HasThread ? message.id : channel.id });
  return {
    ...envelope,
    command: "ask",
    text: "",
    options: {},
    button,
    ...(canPost && { buttonThread: thread }),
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
  isPrivate: boolean,
): Envelope {
  const { channel, context, member, token, application_id: applicationId } = interaction;
  const user = member?.user ?? interaction.user;
  if (!user) throw new Error("Discord sent an interaction with no user.");
  const botIsPresent =
    context === InteractionContextType.BotDM ||
    (context !== InteractionContextType.PrivateChannel &&
      ApplicationIntegrationType.GuildInstall in interaction.authorizing_integration_owners);
  const route: Route = {
    channelId: channel.id,
    place: botIsPresent ? placeOf(channel.type) : "tokenOnly",
    interaction: { applicationId, token, receivedAtMs: Date.now() },
  };
  return { ...envelopeOf(interaction, user, route, isPrivate), isAdmin: managesServer(member?.permissions ?? "0") };
}
