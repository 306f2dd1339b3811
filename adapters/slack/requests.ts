import * as z from "zod";
import { type ChatRequest, parseCommandLine, readButton } from "../../src/index.js";
import { readTypedMessage } from "../chat/typed-message.js";
import { conversationOf, type Route } from "./route.js";
import type { Identity } from "./tokens.js";

export type SlackRequest = ChatRequest & { route: Route };

/** What a person newly said. Bots, edits, joins and the like do not match. */
const messageSchema = z.object({
  subtype: z.enum(["thread_broadcast", "file_share"]).optional(),
  bot_id: z.null().optional(),
  edited: z.null().optional(),
  channel: z.string(),
  channel_type: z.string().optional(),
  user: z.string(),
  text: z.string().trim().min(1),
  ts: z.string(),
  thread_ts: z.string().optional(),
});

const commandSchema = z.object({
  trigger_id: z.string(),
  response_url: z.url(),
  channel_id: z.string(),
  user_id: z.string(),
  user_name: z.string().optional(),
  text: z.string().default(""),
});

const clickSchema = z.object({
  trigger_id: z.string(),
  response_url: z.url(),
  user: z.object({ id: z.string(), username: z.string().optional() }),
  container: z.object({
    channel_id: z.string(),
    message_ts: z.string(),
    thread_ts: z.string().optional(),
    is_ephemeral: z.boolean().default(false),
  }),
  actions: z.tuple([z.object({ action_id: z.string() })]),
});

/**
 * Nothing, for talk that is neither addressed to the bot nor in a thread. A mention arrives as both `message` and
 * `app_mention`; the two give the same request.
 */
export function messageRequest(event: unknown, bot: Identity): SlackRequest | undefined {
  const { data: message } = messageSchema.safeParse(event);
  if (!message) return undefined;
  const { channel, ts, thread_ts: thread, user } = message;
  const direct = message.channel_type === "im";
  const text = message.text.replace(new RegExp(`<@${bot.user_id}(?:\\|[^<>]*)?>`, "g"), " ");
  const addressed = direct || text !== message.text;
  if (!addressed && !thread) return undefined;
  return {
    ...envelope(`${channel}-${ts}`, bot),
    ...readTypedMessage(decode(text)),
    conversation: conversationOf(channel, thread),
    user: { id: user, name: user },
    overheard: !addressed,
    route: { channel, thread: direct ? thread : (thread ?? ts), direct },
  };
}

export function commandRequest(payload: unknown, bot: Identity): SlackRequest {
  const command = commandSchema.parse(payload);
  return {
    ...envelope(command.trigger_id, bot),
    ...parseCommandLine(decode(command.text), { leadingCommand: true }),
    conversation: conversationOf(command.channel_id, undefined),
    user: { id: command.user_id, name: command.user_name ?? command.user_id },
    overheard: false,
    route: { channel: command.channel_id, responseUrl: { url: command.response_url, receivedAtMs: Date.now() } },
  };
}

export function clickRequest(payload: unknown, bot: Identity): SlackRequest {
  const { container, user, actions, trigger_id, response_url } = clickSchema.parse(payload);
  const { channel_id: channel, thread_ts, message_ts } = container;
  // A card that has replies names itself as its thread.
  const thread = thread_ts === message_ts ? undefined : thread_ts;
  const button = actions[0].action_id;
  return {
    ...envelope(trigger_id, bot),
    command: "ask",
    text: "",
    options: {},
    button,
    private: container.is_ephemeral || (readButton(button)?.private ?? true),
    conversation: conversationOf(channel, thread),
    user: { id: user.id, name: user.username ?? user.id },
    overheard: false,
    route: { channel, thread, responseUrl: { url: response_url, receivedAtMs: Date.now() } },
  };
}

function envelope(eventId: string, bot: Identity): Pick<ChatRequest, "id" | "platform" | "workspace"> {
  return { id: `slack-${eventId.replace(/[^\w.-]/g, "_")}`, platform: "slack", workspace: `slack:${bot.team_id}` };
}

/** Gives back what was typed: Slack turns SHOP.TO into a link, and S&P into S&amp;P. */
function decode(text: string): string {
  return text
    .replace(/<([^<>|]*)(?:\|([^<>]*))?>/g, (_token, target: string, label: string | undefined) => {
      if (/^[@!]/.test(target)) return "@someone";
      return target.startsWith("#") ? " " : label || target;
    })
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&");
}
