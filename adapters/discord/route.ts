import * as z from "zod";
import type { Channel } from "../../src/domain/request.js";

export const routeSchema = z.object({
  channelId: z.string(),
  /** `channel` can hold threads. `tokenOnly` is where a person installed the app but the bot is not present. */
  place: z.enum(["channel", "thread", "dm", "other", "tokenOnly"]),
  /** The message that asked, if one did. */
  messageId: z.string().optional(),
  /** The command or click that asked, if one did. Acknowledging it makes a placeholder. */
  interaction: z
    .object({
      applicationId: z.string(),
      token: z.string(),
      receivedAtMs: z.number(),
      placeholderId: z.string().optional(),
    })
    .optional(),
});

export type Route = z.infer<typeof routeSchema>;

export const addressSchema = z.union([z.object({ channelId: z.string() }), z.object({ userId: z.string() })]);

export function conversationOf(channelId: string): string {
  return `discord:${channelId}`;
}

export function channelOf(address: z.infer<typeof addressSchema>): Channel {
  return { platform: "discord", id: "userId" in address ? `@${address.userId}` : address.channelId, address };
}
