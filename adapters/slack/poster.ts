import { ChannelClosed, type Poster } from "../../src/domain/surface.js";
import type { Config, Log } from "../../src/index.js";
import { filesOf } from "../chat/layout.js";
import { createClient, isRefusal } from "./api.js";
import { Courier } from "./courier.js";
import { addressSchema } from "./route.js";
import { shareUploads } from "./uploads.js";

const CLOSURES: [reason: string, errors: string[]][] = [
  ["The channel is gone, or I am not in it. Invite me with /invite @Akinator.", ["channel_not_found"]],
  ["I am not in that channel. Invite me with /invite @Akinator.", ["not_in_channel"]],
  ["The channel was archived.", ["is_archived"]],
  ["The thread is locked or gone.", ["restricted_action_thread_locked", "cannot_reply_to_message", "thread_not_found"]],
  [
    "I may not post in that channel.",
    [
      "restricted_action",
      "restricted_action_read_only_channel",
      "restricted_action_thread_only_channel",
      "restricted_action_non_threadable_channel",
      "access_denied",
      "no_permission",
      "ekm_access_denied",
    ],
  ],
  ["Direct messages with me are turned off.", ["messages_tab_disabled"]],
  ["That member has left the workspace.", ["user_disabled", "user_not_found", "user_not_visible"]],
  ["I was removed from the workspace.", ["account_inactive", "token_revoked"]],
];

/** Why a channel will take no more posts, if that is what the error means. */
export function closureOf(error: unknown): string | undefined {
  return CLOSURES.find(([, errors]) => isRefusal(error, ...errors))?.[0];
}

export function createSlackPoster(config: Config, log: Log): Poster {
  const client = createClient(config, log);
  return async ({ key, channel, message, mention }, receipts) => {
    const address = addressSchema.parse(channel.address);
    const courier = new Courier(client, mention ?? "", receipts);
    try {
      const place = "user" in address ? { channel: await courier.directChannel(address.user) } : address;
      if (!receipts.get("posted")) {
        await courier.post(place, { ...message, mentionAsker: mention !== undefined }, key);
        await receipts.save("posted", true);
      }
      await shareUploads(courier, async () => place, { chart: message.chart, files: filesOf(message) }, log);
    } catch (error) {
      const closure = closureOf(error);
      throw closure ? new ChannelClosed(closure, { cause: error }) : error;
    }
  };
}
