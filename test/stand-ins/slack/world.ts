// The Slack stand-in's workspace, its wire formats, and the user's-eye view of a message.
import { mediaType } from "../chat/plumbing.js";
import { controls, mentionsIn, pieces, visibleText, walk } from "./blocks.js";

const IDS = {
  team: "T0STANDIN",
  app: "A0STANDIN",
  botId: "B0STANDIN",
  bot: "U0BOT0001",
  alice: "U0ALICE01",
  bob: "U0BOB0001",
  otherBot: "U0OTHER01",
  channel: "C0RESEARCH",
  otherChannel: "C0GENERAL1",
  foreignChannel: "C0PRIVATE1",
  dm: "D0ALICE001",
  bobDm: "D0BOB00001",
  peerDm: "D0PEERS001",
};
// Per conversation type: the suffix of its message event and the prefix of its scopes.
export const FAMILY = { channel: "channels", group: "groups", im: "im" };

export function createWorld(options) {
  const ids = { ...IDS };
  let lastMicros = 0;
  let counter = 0;
  const users = new Map(
    ["bot", "alice", "bob", "otherBot"].map((name) => [
      ids[name],
      {
        id: ids[name],
        team_id: ids.team,
        name,
        real_name: name,
        is_admin: name === "alice",
        is_bot: /bot/i.test(name),
      },
    ]),
  );
  const channels = new Map(
    [
      [ids.channel, "research", "channel", ["alice", "bob", "bot", "otherBot"]],
      [ids.otherChannel, "general", "channel", ["alice", "bob", "bot"]],
      [ids.foreignChannel, "private", "group", ["alice", "bob"]],
      [ids.peerDm, "directmessage", "im", ["alice", "bob"]],
      [ids.dm, "directmessage", "im", ["alice", "bot"]],
      [ids.bobDm, "directmessage", "im", ["bob", "bot"]],
    ].map(([id, name, type, members]) => [
      id,
      { id, name, type, members: new Set(members.map((member) => ids[member])) },
    ]),
  );

  const world = {
    options,
    ids,
    users,
    channels,
    botToken: "xoxb-stand-in",
    appToken: "xapp-stand-in",
    origin: "",
    messages: new Map(),
    files: new Map(),
    threads: new Map(), // parent ts -> its replies
    tickets: new Map(), // interaction id -> the state of its response_url

    nextId: (prefix) => prefix + String(++counter).padStart(9, "0"),
    nextTs() {
      lastMicros = Math.max(Date.now() * 1000, lastMicros + 1);
      return String(lastMicros).replace(/\d{6}$/, ".$&");
    },
    nameOf: (id) => users.get(id)?.name ?? channels.get(id)?.name ?? id,
    hasScope: (scope) => (options.scopes ? options.scopes.includes(scope) : scope !== "chat:write.public"),
    subscribed: (event) => options.events?.includes(event) ?? true,
    replies: (ts) => (world.threads.get(ts) ?? []).filter((m) => !m.deleted && !m.onlyFor),

    fileReady: (file) => Date.now() >= file.readyAt,
    /** A member's file. `size` and `url` override what Slack would say of it; a `stub` is described only on request. */
    upload({ name, content = "", ...claimed }) {
      const id = world.nextId("F");
      const url = `${world.origin}/files-pri/${id}`;
      const file = { id, name, bytes: Buffer.from(content), contentType: mediaType(name), url, ...claimed };
      world.files.set(id, file);
      return file;
    },
    wireFile: ({ id, name, title, bytes, size = bytes.length, contentType, url, stub }) =>
      stub
        ? { id, file_access: "check_file_info" }
        : { id, name, title, size, mimetype: contentType, url_private_download: url },
    wireMessage(message) {
      const replies = world.replies(message.ts).length;
      return {
        type: "message",
        ts: message.ts,
        text: message.text,
        team: ids.team,
        ...(message.viaResponseUrl ? { subtype: "bot_message" } : { user: message.author }),
        ...(message.author === ids.bot && { bot_id: ids.botId, app_id: ids.app }),
        ...(message.author === ids.otherBot && { bot_id: "B0OTHER01", app_id: "A0OTHER01" }),
        ...(!users.get(message.author).is_bot && { client_msg_id: `client-${message.ts}` }),
        ...(message.thread && {
          thread_ts: message.thread,
          parent_user_id: world.messages.get(message.thread)?.author,
        }),
        ...(message.broadcast && { subtype: "thread_broadcast" }),
        ...(replies > 0 && { thread_ts: message.ts, reply_count: replies }),
        ...(message.blocks.length > 0 && { blocks: message.blocks }),
        ...(message.files.length > 0 && { subtype: "file_share", files: message.files.map(world.wireFile) }),
        ...(message.history.length > 1 && { edited: { user: message.author, ts: message.editedTs } }),
      };
    },

    addMessage(fields) {
      const message = {
        ts: world.nextTs(),
        createdAt: Date.now(),
        author: ids.bot,
        text: "",
        blocks: [],
        files: [],
        history: [],
        ...fields,
      };
      world.messages.set(message.ts, message);
      if (message.thread) world.threads.set(message.thread, [...(world.threads.get(message.thread) ?? []), message]);
      snapshot(message);
      message.events = announce(message, { ...world.wireMessage(message), event_ts: message.ts });
      const channel = channels.get(message.channel);
      if (
        message.author !== ids.bot &&
        channel.type !== "im" &&
        channel.members.has(ids.bot) &&
        message.text.includes(`<@${ids.bot}>`) &&
        world.subscribed("app_mention") &&
        world.hasScope("app_mentions:read")
      ) {
        message.events.push(
          world.socket.emit({
            ...world.wireMessage(message),
            type: "app_mention",
            channel: channel.id,
            event_ts: message.ts,
          }),
        );
      }
      return message;
    },
    changeMessage(message, fields) {
      const previous_message = world.wireMessage(message);
      const ts = world.nextTs();
      Object.assign(message, fields, { editedTs: ts });
      snapshot(message);
      announce(message, {
        type: "message",
        subtype: "message_changed",
        hidden: true,
        ts,
        event_ts: ts,
        message: world.wireMessage(message),
        previous_message,
      });
      return message;
    },
    removeMessage(message) {
      const ts = world.nextTs();
      message.deleted = true;
      announce(message, {
        type: "message",
        subtype: "message_deleted",
        hidden: true,
        ts,
        event_ts: ts,
        deleted_ts: message.ts,
        previous_message: world.wireMessage(message),
      });
    },

    view(message) {
      const inline = walk(message.blocks)
        .map(({ node }) => node.slack_file && world.files.get(node.slack_file.id))
        .filter(Boolean);
      const source = pieces(message)
        .map((piece) => piece.text)
        .join("\n");
      return {
        id: message.ts,
        channel: message.channel,
        thread: message.thread ?? null,
        broadcast: Boolean(message.broadcast),
        author: world.nameOf(message.author),
        fromBot: message.author === ids.bot,
        onlyFor: message.onlyFor ? world.nameOf(message.onlyFor) : null,
        text: visibleText(message, world.nameOf),
        pending: false,
        deleted: Boolean(message.deleted),
        buttons: controls(message),
        files: [...new Set([...inline, ...message.files])].map((f) => ({
          name: f.name,
          contentType: f.contentType,
          bytes: f.bytes,
          inline: inline.includes(f),
        })),
        pings: [...new Set(message.history.flatMap((version) => version.mentions))].map(world.nameOf),
        notified: message.history[0].mentions.map(world.nameOf),
        timestamps: [...source.matchAll(/<!date\^(\d+)\^([^^|>]*)/g)].map((m) => ({ unix: Number(m[1]), style: m[2] })),
        createdAt: message.createdAt,
        edits: message.history.length - 1,
        history: message.history.map(({ at, text }) => ({ at, text })),
        raw: world.wireMessage(message),
      };
    },
  };

  function snapshot(message) {
    // Slack fills in the ids an app leaves out.
    for (const block of message.blocks) block.block_id ??= world.nextId("b");
    message.history.push({ at: Date.now(), text: visibleText(message, world.nameOf), mentions: mentionsIn(message) });
  }

  /** Sends a `message` event if the bot would get one (its own messages included) and returns the payloads sent. */
  function announce(message, event) {
    const channel = channels.get(message.channel);
    const family = FAMILY[channel.type];
    const hears =
      !message.onlyFor &&
      channel.members.has(ids.bot) &&
      world.subscribed(`message.${family}`) &&
      world.hasScope(`${family}:history`);
    return hears ? [world.socket.emit({ ...event, channel: channel.id, channel_type: channel.type })] : [];
  }
  return world;
}
