import * as z from "zod";
import type { Channel } from "../../src/domain/request.js";

export const routeSchema = z.object({
  channel: z.string(),
  /** The thread that the card goes in. Without one, the card starts its own. */
  thread: z.string().optional(),
  /** Known to be the asker's DM with the bot. A command does not say whose DM it came from. */
  direct: z.boolean().optional(),
  /** From a command or a click. It works where the bot is not a member. */
  responseUrl: z.object({ url: z.url(), receivedAtMs: z.number() }).optional(),
});

export type Route = z.infer<typeof routeSchema>;

/** A DM is one conversation, threads and all. */
export function conversationOf(channel: string, thread: string | undefined): string | undefined {
  if (channel.startsWith("D")) return `slack:${channel}`;
  return thread && `slack:${channel}:${thread}`;
}

const placeSchema = z.object({ channel: z.string(), thread: z.string().optional() });

export type Place = z.infer<typeof placeSchema>;

export const addressSchema = z.union([placeSchema, z.object({ user: z.string() })]);

export function channelOf(address: z.infer<typeof addressSchema>): Channel {
  const id = "user" in address ? `@${address.user}` : [address.channel, address.thread].filter(Boolean).join(":");
  return { platform: "slack", id, address };
}
