// Posts, edits and threads made with the bot's token.
import { hasPipeTable, mediaType, problem } from "../chat/plumbing.js";
import { enforce, refuse, violate } from "./errors.js";
import { checkMessage, checkRequest, checkThread, FLAG, withoutNulls } from "./limits.js";
import { sourceText } from "./view.js";
import { isThread } from "./world.js";

const MIB = 1024 * 1024;
const MENTIONS_DEFAULT = { parse: ["users", "roles", "everyone"], replied_user: true };

export function createMessages(world, journal) {
  const { ids, channels, messages, options } = world;
  const wire = (message) => world.wireMessage(message, world.privilegedIntents);
  const need = (channel, permission, code = 50013) => world.can(channel, permission) || refuse(code, `(${permission})`);

  function openChannel(id) {
    const channel = channels.get(id) ?? refuse(10003, id);
    need(channel, "ViewChannel", 50001);
    return channel;
  }
  function openMessage(channelId, id) {
    const channel = openChannel(channelId);
    const message = messages.get(id);
    if (message?.flags & FLAG.ephemeral) violate(10008, "(an ephemeral message is out of reach of channel routes)");
    return message && !message.deleted && message.channel === channel.id ? message : refuse(10008, id);
  }

  /** Applies a create or edit body to `base`, checks the result and returns the fields to store. */
  function compose(base, body, { files: uploads, bytes, route }, channel, mentionDefault) {
    const clean = withoutNulls(body) ?? {};
    enforce(checkRequest(clean));
    if (bytes.length > 25 * MIB || uploads.some((file) => file.bytes.length > options.fileLimit)) violate(40005);
    const kept = clean.attachments
      ? base.files.filter((file) => clean.attachments.some((a) => String(a.id) === file.id))
      : base.files;
    const files = [
      ...kept,
      ...uploads.map((upload) => {
        const id = world.nextId();
        const declared = clean.attachments?.find((a) => upload.field === `files[${a.id}]`)?.filename ?? upload.name;
        const name = declared.replaceAll(" ", "_").replace(/[^\w.-]/g, "");
        return {
          id,
          name,
          bytes: upload.bytes,
          contentType: mediaType(name),
          url: `${world.origin}/attachments/${id}/${name}`,
        };
      }),
    ];
    if (files.length > 10) enforce([problem("/attachments", "maxItems", "more than 10 files")]);
    const field = (name, empty) => (body?.[name] === undefined ? base[name] : (clean[name] ?? empty));
    const flags = base.flags & ~FLAG.loading;
    const next = {
      content: field("content", ""),
      embeds: field("embeds", []),
      components: field("components", []),
      files,
      flags,
    };
    enforce(checkMessage(next));
    if (!next.content.trim() && !next.embeds.length && !next.components.length && !files.length) violate(50006);

    const warn = (rule, detail) => journal.note("warnings", rule, detail, route);
    next.embeds = next.embeds.map((embed) => {
      if (!embed.image?.url.startsWith("attachment://")) return embed;
      const file = files.findLast(({ name }) => embed.image.url === `attachment://${name}`);
      if (!file) warn("missing-attachment", `${embed.image.url} was not uploaded, so the embed shows no image`);
      return { ...embed, image: file && { url: file.url } };
    });
    if (hasPipeTable(sourceText(next))) warn("markdown-table", "Discord shows a Markdown table as raw pipes");
    const reworded = clean.content !== undefined || clean.components !== undefined || !base.mentions;
    next.mentions = reworded
      ? world.mentionsIn({ ...base, ...next }, clean.allowed_mentions ?? mentionDefault, channel)
      : base.mentions;
    return next;
  }
  const blank = (flags, replyTo) => ({ content: "", embeds: [], components: [], files: [], flags, replyTo });

  function edit(message, body, request, mentionDefault) {
    Object.assign(message, compose(message, body, request, channels.get(message.channel), mentionDefault), {
      editedAt: new Date().toISOString(),
    });
    world.snapshot(message);
    world.gateway.announce("MESSAGE_UPDATE", message);
    return message;
  }

  function createMessage(request, channelId) {
    const { body } = request;
    const channel = openChannel(channelId);
    if (channel.closed) refuse(isThread(channel) ? 160005 : 50007);
    need(channel, isThread(channel) ? "SendMessagesInThreads" : "SendMessages");
    if (request.files.length) need(channel, "AttachFiles");
    if (body.embeds?.length) need(channel, "EmbedLinks");
    if (body.flags & FLAG.ephemeral)
      journal.note(
        "violations",
        "not-ephemeral",
        "only interaction replies can be ephemeral; this one is public",
        request.route,
      );
    const twin =
      body.enforce_nonce &&
      body.nonce != null &&
      [...messages.values()].find(
        (m) =>
          m.author === ids.bot &&
          String(m.nonce) === String(body.nonce) &&
          Date.now() - m.createdAt < options.nonceTtlMs,
      );
    if (twin) return wire(twin);
    let replyTo = body.message_reference?.message_id;
    if (replyTo) {
      need(channel, "ReadMessageHistory", 160002);
      const target = messages.get(replyTo);
      if (!target || target.deleted || target.channel !== channel.id || target.flags & FLAG.ephemeral) {
        const unknown = [problem("/message_reference", "REPLIES_UNKNOWN_MESSAGE", "no such message in this channel")];
        if (body.message_reference.fail_if_not_exists === false) replyTo = undefined;
        else if (target?.deleted) refuse(50035, "(reply to a deleted message)");
        else enforce(unknown);
      }
    }
    const fields = compose(blank(0, replyTo), body, request, channel, MENTIONS_DEFAULT);
    return wire(world.addMessage({ ...fields, channel: channel.id, author: ids.bot, nonce: body.nonce, replyTo }));
  }

  function createThread({ body }, channelId, messageId) {
    const parent = openChannel(channelId);
    if (parent.type !== 0) violate(50024, "(no threads inside a thread or a DM)");
    const starter = openMessage(channelId, messageId);
    enforce(checkThread(withoutNulls(body)));
    need(parent, "CreatePublicThreads");
    if (channels.has(starter.id)) refuse(160004);
    const now = new Date().toISOString();
    const thread = {
      id: starter.id,
      type: 11,
      name: body.name,
      guild_id: parent.guild_id,
      parent_id: parent.id,
      starter: starter.id,
      members: new Set([ids.bot]),
      thread_metadata: {
        archived: false,
        locked: false,
        auto_archive_duration: body.auto_archive_duration ?? 4320,
        archive_timestamp: now,
        create_timestamp: now,
      },
    };
    channels.set(thread.id, thread);
    starter.flags |= FLAG.hasThread;
    return world.wireChannel(thread);
  }

  function editMessage(request, channel, id) {
    const message = openMessage(channel, id);
    if (message.author !== ids.bot) violate(50005);
    if (channels.get(channel).thread_metadata?.archived) refuse(50083);
    if (request.files.length) need(channels.get(channel), "AttachFiles");
    return wire(edit(message, withoutBarredEmbeds(request, channels.get(channel)), request, MENTIONS_DEFAULT));
  }

  /** Without Embed Links, an edit loses its embeds and still succeeds, unless nothing would be left. */
  function withoutBarredEmbeds({ body, files }, channel) {
    if (!body.embeds?.length || world.can(channel, "EmbedLinks")) return body;
    if (!body.content?.trim() && !body.components?.length && !files.length) refuse(50006);
    return { ...body, embeds: [] };
  }

  /** History has no nonces. */
  function listMessages({ query }, channelId) {
    const channel = openChannel(channelId);
    if (!world.can(channel, "ReadMessageHistory")) return [];
    return [...messages.values()]
      .filter((m) => m.channel === channel.id && !m.deleted && !(m.flags & FLAG.ephemeral))
      .filter((m) => BigInt(m.id) > BigInt(query.get("after") ?? 0))
      .slice(0, Number(query.get("limit") ?? 50))
      .map((m) => ({ ...wire(m), nonce: undefined }))
      .reverse();
  }
  const getMessage = (_request, channel, id) => wire(openMessage(channel, id));

  return {
    wire,
    openChannel,
    compose,
    blank,
    edit,
    createMessage,
    editMessage,
    createThread,
    listMessages,
    getMessage,
  };
}
