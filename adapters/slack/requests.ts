import * as z from "zod";
import { type ChatRequest, parseCommandLine, readButton } from "../../src/index.js";
import { isDocument } from "../chat/attachments.js";
import { EDIT_WINDOW_MS, mentionedIds, needsPrivacy, readTypedMessage } from "../chat/typed-message.js";
import { channelOf, conversationOf, type Place, type Route } from "./route.js";

/** Its text still holds `<@id>` tokens, and its asker may be known only by id. `Directory` fills both in. */
export type SlackRequest = ChatRequest & { route: Route };

/** The app, in the workspace that an event came from. */
export interface Installation {
  teamId: string;
  botUserId: string;
}

export const fileSchema = z.object({
  id: z.string(),
  name: z.string().default("that file"),
  size: z.number().default(0),
  mimetype: z.string().optional(),
  url_private_download: z.string().optional(),
  /** `check_file_info` in Slack Connect, where an event gives only the id. */
  file_access: z.string().optional(),
});

export type SlackFile = z.infer<typeof fileSchema>;

/** What a person said. Bots, joins and the like do not match. */
const spokenSchema = z.object({
  subtype: z.enum(["thread_broadcast", "file_share"]).optional(),
  bot_id: z.null().optional(),
  user: z.string(),
  text: z.string().default(""),
  ts: z.string(),
  thread_ts: z.string().optional(),
  parent_user_id: z.string().optional(),
  files: z.array(fileSchema).default([]),
});
const whereSchema = z.object({ channel: z.string(), channel_type: z.string().optional() });
const newMessageSchema = spokenSchema.extend({ ...whereSchema.shape, edited: z.null().optional() });
const editSchema = whereSchema.extend({
  subtype: z.literal("message_changed"),
  message: spokenSchema,
  previous_message: z.object({ text: z.string() }),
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
 * Nothing, for talk between members. A mention arrives as both `message` and `app_mention`; the two give the same
 * request.
 */
export function messageRequest(
  event: unknown,
  { teamId, botUserId }: Installation,
): { request: SlackRequest; files: SlackFile[] } | undefined {
  const botMention = new RegExp(`<@${botUserId}(?:\\|[^<>]*)?>`, "g");
  const message = newMessageSchema.safeParse(event).data ?? editThatAdds(botMention, event);
  if (!message || (!message.text.trim() && message.files.length === 0)) return undefined;
  const { channel, ts, user, files } = message;
  const thread = threadOf(ts, message.thread_ts);
  const direct = message.channel_type === "im";
  const text = message.text.replace(botMention, " ");
  const isAddressed = direct || text !== message.text;
  if (!isAddressed && (!thread || addressesOthers(text, user))) return undefined;
  const typed = readTypedMessage(decode(text), files.length > 0);
  // A file that is given only by id has no type yet, and counts.
  const hasDocument = files.some(({ mimetype }) => isDocument(mimetype));
  const isPrivate = typed.private || (!direct && needsPrivacy(typed, hasDocument));
  const envelope = envelopeOf(`${channel}-${ts}`, teamId, { channel, thread }, { id: user, name: user }, isPrivate);
  const route = { ...envelope.route, thread: direct ? thread : (thread ?? ts), direct };
  const heard = { isDirect: direct, overheard: !isAddressed, isUnderOwnMessage: message.parent_user_id === botUserId };
  return { request: { ...typed, ...envelope, ...heard, route }, files };
}

export function commandRequest(payload: unknown, { teamId }: Installation): SlackRequest {
  const { trigger_id, response_url, channel_id, user_id, user_name, text } = commandSchema.parse(payload);
  const typed = parseCommandLine(decode(text), { leadingCommand: true });
  const user = { id: user_id, name: user_name ?? user_id };
  const envelope = envelopeOf(trigger_id, teamId, { channel: channel_id }, user, typed.private || needsPrivacy(typed));
  return { ...typed, ...envelope, overheard: false, route: withResponseUrl(envelope.route, response_url) };
}

export function clickRequest(payload: unknown, { teamId }: Installation): SlackRequest {
  const { container, user, actions, trigger_id, response_url } = clickSchema.parse(payload);
  const { channel_id: channel, thread_ts, message_ts, is_ephemeral } = container;
  const place = { channel, thread: threadOf(message_ts, thread_ts) };
  const button = actions[0].action_id;
  const isPrivate = is_ephemeral || (readButton(button)?.private ?? true);
  const envelope = envelopeOf(trigger_id, teamId, place, { id: user.id, name: user.username ?? user.id }, isPrivate);
  return {
    ...envelope,
    command: "ask",
    text: "",
    options: {},
    button,
    ...(!is_ephemeral && { buttonThread: channelOf({ channel, thread: thread_ts ?? message_ts }) }),
    overheard: false,
    route: withResponseUrl(envelope.route, response_url),
  };
}

function envelopeOf(
  eventId: string,
  teamId: string,
  place: Place,
  user: ChatRequest["user"],
  isPrivate: boolean,
): Omit<SlackRequest, "command" | "text" | "options" | "overheard"> {
  const postsByDm = isPrivate || place.channel.startsWith("D");
  return {
    id: `slack-${eventId.replace(/[^\w.-]/g, "_")}`,
    platform: "slack",
    workspace: `slack:${teamId}`,
    conversation: conversationOf(place.channel, place.thread),
    user,
    channel: channelOf(postsByDm ? { user: user.id } : place),
    directChannel: channelOf({ user: user.id }),
    private: isPrivate,
    route: place,
  };
}

function withResponseUrl(route: Route, url: string): Route {
  return { ...route, responseUrl: { url, receivedAtMs: Date.now() } };
}

/** A message that has replies names itself as its thread. */
function threadOf(ts: string, threadTs: string | undefined): string | undefined {
  return threadTs === ts ? undefined : threadTs;
}

function editThatAdds(mention: RegExp, event: unknown): z.infer<typeof newMessageSchema> | undefined {
  const { data: edit } = editSchema.safeParse(event);
  if (!edit || Date.now() - Number(edit.message.ts) * 1000 > EDIT_WINDOW_MS) return undefined;
  const isAdded = edit.message.text.search(mention) >= 0 && edit.previous_message.text.search(mention) < 0;
  return isAdded ? { channel: edit.channel, channel_type: edit.channel_type, ...edit.message } : undefined;
}

function addressesOthers(text: string, author: string): boolean {
  return /<!(?:here|channel|everyone|subteam)/.test(text) || mentionedIds(decode(text)).some((id) => id !== author);
}

/** Gives back what was typed: Slack turns SHOP.TO into a link, and S&P into S&amp;P. */
function decode(text: string): string {
  return text
    .replace(/<([^<>|]*)(?:\|([^<>]*))?>/g, (_token, target: string, label: string | undefined) => {
      if (target.startsWith("@")) return `<${target}>`;
      if (target.startsWith("!")) return "@someone";
      return target.startsWith("#") ? " " : label || target;
    })
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&");
}
