import { DiscordAPIError } from "@discordjs/rest";
import { RESTJSONErrorCodes } from "discord-api-types/v10";
import { ChannelClosed, type Poster } from "../../src/domain/surface.js";
import type { Config } from "../../src/index.js";
import { createRest } from "./api.js";
import { Courier } from "./courier.js";
import { addressSchema } from "./route.js";

const NO_SHARED_SERVER = 50278;

const CLOSURES: Record<number, string> = {
  [RESTJSONErrorCodes.UnknownChannel]: "The channel was deleted.",
  [RESTJSONErrorCodes.UnknownGuild]: "I am no longer in that server.",
  [RESTJSONErrorCodes.UnknownUser]: "That account was deleted.",
  [RESTJSONErrorCodes.MissingAccess]: "I can no longer see that channel.",
  [RESTJSONErrorCodes.MissingPermissions]: "I may not send messages in that channel.",
  [RESTJSONErrorCodes.CannotSendMessagesInNonTextChannel]: "That channel takes no messages.",
  [RESTJSONErrorCodes.ThreadLocked]: "The thread was locked.",
  [RESTJSONErrorCodes.InvalidActionOnArchivedThread]: "The thread was closed.",
  [RESTJSONErrorCodes.CannotSendMessagesToThisUser]: "Your direct messages are closed to me.",
  [NO_SHARED_SERVER]: "I cannot message you, as we share no server.",
};

/** Why a channel will take no more posts, if that is what the error means. */
export function closureOf(error: unknown): string | undefined {
  return error instanceof DiscordAPIError ? CLOSURES[Number(error.code)] : undefined;
}

export function createDiscordPoster(config: Config): Poster {
  const rest = createRest(config);
  return async ({ key, channel, message, mention }, receipts) => {
    if (receipts.get("posted")) return;
    const address = addressSchema.parse(channel.address);
    const courier = new Courier(rest, mention ?? "", receipts);
    try {
      const channelId = "userId" in address ? await courier.directChannel(address.userId) : address.channelId;
      await courier.post(channelId, { ...message, mentionAsker: mention !== undefined }, key);
    } catch (error) {
      const closure = closureOf(error);
      throw closure ? new ChannelClosed(closure, { cause: error }) : error;
    }
    await receipts.save("posted", true);
  };
}
