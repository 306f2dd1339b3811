import type { REST } from "@discordjs/rest";
import {
  type APIInteraction,
  type APIInteractionResponse,
  InteractionResponseType,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
} from "discord-api-types/v10";
import * as z from "zod";
import type { ChatCore } from "../../src/index.js";
import { clip } from "../chat/layout.js";
import { isRefusal, persistently } from "./api.js";
import type { DiscordRequest } from "./envelope.js";
import { focusedText } from "./interaction-requests.js";
import type { Route } from "./route.js";

const MAX_CHOICES = 25;
const MAX_CHOICE_LENGTH = 100;

const deferralSchema = z.object({ interaction: z.object({ response_message_id: z.string().optional() }) });

/** Acknowledges with a new "thinking" message, so a clicked card stays as it is. Its visibility is fixed from here on. */
export async function defer(rest: REST, interaction: APIInteraction, request: DiscordRequest): Promise<Route> {
  const response: APIInteractionResponse = {
    type: InteractionResponseType.DeferredChannelMessageWithSource,
    data: request.private ? { flags: MessageFlags.Ephemeral } : {},
  };
  try {
    const reply = deferralSchema.safeParse(await persistently(() => respond(rest, interaction, response)));
    const { route } = request;
    const placeholderId = reply.data?.interaction.response_message_id;
    return { ...route, interaction: route.interaction && { ...route.interaction, placeholderId } };
  } catch (error) {
    // An earlier attempt landed after all, or this is a redelivery, which the core drops.
    if (isRefusal(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return request.route;
    throw error;
  }
}

export async function suggest(rest: REST, interaction: APIInteraction, core: ChatCore): Promise<void> {
  const choices = core
    .suggest(focusedText(interaction))
    .slice(0, MAX_CHOICES)
    .map(({ symbol, name }) => ({ name: clip(`${symbol} · ${name}`, MAX_CHOICE_LENGTH), value: symbol }));
  await respond(rest, interaction, {
    type: InteractionResponseType.ApplicationCommandAutocompleteResult,
    data: { choices },
  });
}

function respond(rest: REST, { id, token }: APIInteraction, body: APIInteractionResponse): Promise<unknown> {
  const query = new URLSearchParams({ with_response: "true" });
  return rest.post(Routes.interactionCallback(id, token), { body, query, auth: false });
}
