// The Discord stand-in's state and its wire formats.
import { mediaType, withoutCode } from "../chat/plumbing.js";
import { FLAG } from "./limits.js";
import { isInline, visibleText } from "./view.js";

export const PERMISSION = Object.fromEntries(
  Object.entries({
    ManageGuild: 5,
    ViewChannel: 10,
    SendMessages: 11,
    EmbedLinks: 14,
    AttachFiles: 15,
    ReadMessageHistory: 16,
    MentionEveryone: 17,
    UseApplicationCommands: 31,
    CreatePublicThreads: 35,
    CreatePrivateThreads: 36,
    SendMessagesInThreads: 38,
  }).map(([name, bit]) => [name, 1n << BigInt(bit)]),
);
const mask = (names) => [...names].reduce((bits, name) => bits | PERMISSION[name], 0n);
const ALL_PERMISSIONS = mask(Object.keys(PERMISSION)) & ~PERMISSION.ManageGuild;
export const INTENT = { members: 2, presences: 256, guildMessages: 512, directMessages: 4096, content: 32768 };
export const isThread = (channel) => channel.type === 11 || channel.type === 12;

export function createWorld(options) {
  let lastId = 0n;
  const nextId = () => {
    const now = BigInt(Date.now() - 1420070400000) << 22n;
    lastId = now > lastId ? now : lastId + 1n;
    return String(lastId);
  };
  const fixedId = (n) => String(1100000000000000000n + BigInt(n));
  const ids = Object.fromEntries(
    [
      "bot",
      "alice",
      "bob",
      "otherBot",
      "guild",
      "role",
      "channel",
      "otherChannel",
      "dm",
      "bobDm",
      "foreignGuild",
      "foreignChannel",
      "botRole",
      "managerRole",
      "owner",
    ].map((name, i) => [name, fixedId(i + 1)]),
  );
  const users = new Map(
    ["bot", "alice", "bob", "owner", "otherBot"].map((name) => [
      ids[name],
      { id: ids[name], username: name, global_name: name, discriminator: "0", avatar: null, bot: /bot/i.test(name) },
    ]),
  );
  const since = new Date().toISOString();
  const text = (id, name, guild_id) => ({ id, type: 0, name, guild_id, denied: new Set() });
  const dm = (id, user) => ({ id, type: 1, recipients: [users.get(user)], denied: new Set() });
  const channels = new Map(
    [
      text(ids.channel, "research", ids.guild),
      text(ids.otherChannel, "general", ids.guild),
      text(ids.foreignChannel, "elsewhere", ids.foreignGuild),
      dm(ids.dm, ids.alice),
      dm(ids.bobDm, ids.bob),
    ].map((channel) => [channel.id, channel]),
  );

  const world = {
    options,
    ids,
    users,
    channels,
    nextId,
    token: `${Buffer.from(ids.bot).toString("base64url")}.stand.in`,
    origin: "",
    privilegedIntents: options.privilegedIntents,
    messages: new Map(),
    uploads: new Map(),
    commands: [],
    tickets: new Map(), // interaction token -> the state of that interaction

    parentOf: (channel) => (isThread(channel) ? channels.get(channel.parent_id) : channel),
    permissions: (channel) =>
      world.parentOf(channel).denied.has("ViewChannel") ? 0n : ALL_PERMISSIONS & ~mask(world.parentOf(channel).denied),
    can: (channel, name) =>
      channel.guild_id !== ids.foreignGuild && Boolean(world.permissions(channel) & PERMISSION[name]),
    nameOf: (id) => users.get(id)?.username ?? id,

    member: (id) => ({
      user: users.get(id),
      roles: { [ids.alice]: [ids.managerRole], [ids.bot]: [ids.botRole] }[id] ?? [ids.role],
      joined_at: since,
      deaf: false,
      mute: false,
      flags: 0,
    }),
    permissionsOf: (id) => ALL_PERMISSIONS | ([ids.alice, ids.owner].includes(id) ? PERMISSION.ManageGuild : 0n),
    guild: () => ({
      id: ids.guild,
      owner_id: ids.owner,
      roles: [
        { id: ids.guild, name: "@everyone", permissions: String(ALL_PERMISSIONS) },
        { id: ids.role, name: "traders", permissions: "0" },
        { id: ids.managerRole, name: "managers", permissions: String(PERMISSION.ManageGuild) },
        { id: ids.botRole, name: "bot", permissions: "0", managed: true, tags: { bot_id: ids.bot } },
      ],
    }),
    /** A member's file. `size` and `url` override what Discord would say of it. */
    upload({ name, content = "", ...claimed }) {
      const id = nextId();
      const url = `${world.origin}/attachments/${id}/${encodeURIComponent(name)}`;
      const file = { id, name, bytes: Buffer.from(content), contentType: mediaType(name), url, ...claimed };
      world.uploads.set(id, file);
      return file;
    },
    wireFile: ({ id, name, bytes, size = bytes.length, url, contentType }) => ({
      id,
      filename: name,
      size,
      url,
      proxy_url: url,
      content_type: contentType,
    }),
    application: () => ({
      id: ids.bot,
      name: "bot",
      description: "",
      icon: null,
      bot: users.get(ids.bot),
      bot_public: true,
      owner: users.get(ids.alice),
      flags: world.privilegedIntents ? (1 << 13) | (1 << 15) | (1 << 19) : 0,
    }),
    wireChannel: ({ denied, members, starter, ...wire }) => wire,

    /** `withContent` is whether the reader holds the Message Content intent. */
    wireMessage(message, withContent = true, nested = false) {
      const channel = channels.get(message.channel);
      const readable =
        withContent || channel.type === 1 || message.author === ids.bot || message.mentions.includes(ids.bot);
      const replied = world.messages.get(message.replyTo);
      return {
        id: message.id,
        channel_id: channel.id,
        author: users.get(message.author),
        type: message.replyTo ? 19 : message.ticket?.command ? 20 : 0,
        content: readable ? message.content : "",
        embeds: message.embeds.map((e) => ({ type: "rich", ...e })),
        components: message.components,
        attachments: readable ? message.files.filter((file) => !isInline(message, file)).map(world.wireFile) : [],
        timestamp: new Date(message.createdAt).toISOString(),
        edited_timestamp: message.editedAt ?? null,
        tts: false,
        pinned: false,
        flags: message.flags,
        nonce: message.nonce,
        mention_everyone: message.mentions.includes("everyone"),
        mentions: message.mentions.filter((id) => users.has(id)).map((id) => users.get(id)),
        mention_roles: message.mentions.filter((id) => id === ids.role || id === ids.botRole),
        ...(channels.has(message.id) && { thread: world.wireChannel(channels.get(message.id)) }),
        ...(replied && {
          message_reference: { type: 0, message_id: replied.id, channel_id: channel.id, guild_id: channel.guild_id },
        }),
        ...(replied &&
          !nested && { referenced_message: replied.deleted ? null : world.wireMessage(replied, withContent, true) }),
        ...(message.ticket && {
          webhook_id: ids.bot,
          application_id: ids.bot,
          interaction_metadata: {
            id: message.ticket.id,
            type: message.ticket.type,
            user: users.get(message.ticket.user),
            authorizing_integration_owners: message.ticket.owners,
          },
        }),
      };
    },

    addMessage(fields) {
      const message = {
        id: nextId(),
        createdAt: Date.now(),
        content: "",
        embeds: [],
        components: [],
        files: [],
        flags: 0,
        mentions: [],
        history: [],
        ...fields,
      };
      world.messages.set(message.id, message);
      world.snapshot(message);
      const channel = channels.get(message.channel);
      if (isThread(channel) && !(message.flags & FLAG.ephemeral)) {
        for (const id of [message.author, ...message.mentions]) if (users.has(id)) channel.members.add(id);
        if (channel.thread_metadata.archived) world.setArchived(channel, false);
      }
      channel.last_message_id = message.id;
      world.gateway.announce("MESSAGE_CREATE", message);
      return message;
    },
    removeMessage(message) {
      message.deleted = true;
    },
    snapshot: (message) =>
      message.history.push({ at: Date.now(), text: visibleText(world, message), mentions: message.mentions }),
    setArchived(thread, archived) {
      thread.thread_metadata.archived = archived;
    },

    /** Ids (or 'everyone') that a text really mentions under an `allowed_mentions` object. */
    mentionsIn(message, allowed, channel) {
      const source = withoutCode(message.content);
      const found = (pattern, kind) =>
        [...source.matchAll(pattern)]
          .map((m) => m[1])
          .filter((id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id));
      const everyone =
        /@(everyone|here)/.test(source) &&
        allowed.parse?.includes("everyone") &&
        channel.type !== 1 &&
        world.can(channel, "MentionEveryone");
      const replied = allowed.replied_user && world.messages.get(message.replyTo)?.author;
      return [
        ...new Set(
          [...found(/<@!?(\d+)>/g, "users"), ...found(/<@&(\d+)>/g, "roles"), everyone && "everyone", replied].filter(
            Boolean,
          ),
        ),
      ];
    },
  };

  return world;
}
