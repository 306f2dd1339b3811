// Slack's Web API methods, upload URLs and response_url as far as the bot uses them.
import { length, mediaType, Rejection } from "../chat/plumbing.js";
import { createComposer, parsed, yes } from "./compose.js";
import { fail, refuse, tooManyRequests, violate } from "./errors.js";
import { FAMILY } from "./world.js";

const SCOPES = [
  [/^chat\./, "chat:write"],
  [/^files\.info/, "files:read"],
  [/^files\./, "files:write"],
  [/^users\.info/, "users:read"],
  [/^conversations\.open/, "im:write"],
];

export function createApi(world, journal) {
  const { ids, channels, messages, files, options } = world;
  const { checkedBlocks, compose } = createComposer(world, journal);
  const warn = (rule, detail) => journal.note("warnings", rule, detail);
  const needScope = (needed) => world.hasScope(needed) || violate("missing_scope", needed, { needed });
  function required(args, ...names) {
    for (const name of names) if (args[name] === undefined) violate("invalid_arguments", `${name} is missing`);
  }
  const dmWith = (user) =>
    [...channels.values()].find(
      (c) => c.type === "im" && c.members.has(ids.bot) && c.members.has(user) && user !== ids.bot,
    );

  function visibleChannel(ref) {
    const channel = channels.get(ref);
    return channel && (channel.type === "channel" || channel.members.has(ids.bot))
      ? channel
      : refuse("channel_not_found", ref);
  }
  function joinedChannel(ref, orPublic = false) {
    const channel = visibleChannel(ref);
    if (channel.closed) refuse(channel.type === "im" ? "messages_tab_disabled" : "is_archived");
    return channel.members.has(ids.bot) || (orPublic && world.hasScope("chat:write.public"))
      ? channel
      : refuse("not_in_channel", ref);
  }
  const destination = (ref) => dmWith(ref) ?? joinedChannel(ref, true);
  function findMessage(channelId, ts) {
    const channel = visibleChannel(channelId);
    const message = messages.get(ts);
    if (message?.onlyFor) violate("message_not_found", "an ephemeral message cannot be reached by ts");
    return message && !message.deleted && message.channel === channel.id ? message : refuse("message_not_found", ts);
  }
  function threadOf(channel, ts) {
    if (!ts) return undefined;
    const parent = messages.get(ts);
    if (!parent || parent.channel !== channel.id || parent.onlyFor) {
      // chat.postMessage documents no error for this, so the message lands at the top level.
      journal.note("violations", "invalid_thread_ts", `${ts} is not a public message of ${channel.id}`);
      return undefined;
    }
    if (channel.threadsLocked) refuse("restricted_action_non_threadable_channel");
    if (parent.thread) warn("reply-as-parent", "thread_ts names a reply instead of its parent");
    return parent.thread ?? ts;
  }

  const posted = (message) => ({ channel: message.channel, ts: message.ts, message: world.wireMessage(message) });

  const recent = new Map();
  function limit(key, perMinute, list) {
    const times = (recent.get(key) ?? []).filter((at) => Date.now() - at < 60_000);
    if (times.length >= perMinute)
      throw new Rejection(
        list,
        "ratelimited",
        `more than ${perMinute} a minute: ${key}`,
        tooManyRequests((times[0] + 60_000 - Date.now()) / 1000),
      );
    recent.set(key, [...times, Date.now()]);
  }

  function page(method, args, pick) {
    required(args, "channel");
    const channel = joinedChannel(args.channel);
    needScope(`${FAMILY[channel.type]}:history`);
    if (options.unlistedApp) limit(method, 1, "violations");
    const all = [...messages.values()].filter((m) => m.channel === channel.id && !m.deleted && !m.onlyFor);
    const found = pick(all.filter(({ ts }) => Number(ts) > Number(args.oldest ?? 0)));
    const [from, to] = [Number(args.cursor ?? 0), Number(args.cursor ?? 0) + 100];
    return {
      messages: found.slice(from, to).map(world.wireMessage),
      response_metadata: { next_cursor: to < found.length ? `${to}` : "" },
    };
  }
  const findFile = (id) => files.get(id) ?? violate("file_not_found", id);

  const methods = {
    "auth.test": () => ({
      url: `${world.origin}/`,
      team: "Stand-in",
      team_id: ids.team,
      user: "bot",
      user_id: ids.bot,
      bot_id: ids.botId,
      is_enterprise_install: false,
    }),
    "apps.connections.open": () => ({ url: world.socket.url }),
    "users.info": (args) => ({ user: world.users.get(args.user) ?? refuse("user_not_found") }),

    "chat.postMessage": (args) => {
      required(args, "channel");
      const channel = destination(args.channel);
      const thread = threadOf(channel, args.thread_ts);
      return posted(
        world.addMessage({
          ...compose(args),
          channel: channel.id,
          thread,
          broadcast: thread && yes(args.reply_broadcast),
        }),
      );
    },
    "chat.postEphemeral": (args) => {
      required(args, "channel", "user");
      const channel = joinedChannel(args.channel);
      const thread = threadOf(channel, args.thread_ts);
      return { message_ts: world.addMessage({ ...compose(args), channel: channel.id, thread, onlyFor: args.user }).ts };
    },
    "chat.update": (args) => {
      required(args, "channel", "ts");
      if (!channels.has(args.channel))
        violate("channel_not_found", "chat.update takes the conversation id, not a user id or name");
      const message = findMessage(args.channel, args.ts);
      if (message.author !== ids.bot) violate("cant_update_message");
      if (length([args.text]) > 4000) violate("msg_too_long", "text exceeds 4000 characters");
      limit(`chat.update of ${message.ts}`, 50, "violations");
      if (options.rateLimits) limit("chat.update", 50, "refusals");
      world.changeMessage(message, compose(args, message));
      return { ...posted(message), text: message.text };
    },

    "files.info": (args) => ({ file: world.wireFile({ ...findFile(args.file), stub: false }) }),
    "files.getUploadURLExternal": (args) => {
      required(args, "filename", "length");
      if (!(Number(args.length) > 0)) violate("invalid_arguments", "length must be above 0");
      if (length([args.alt_txt]) > 1000) violate("alt_txt_too_large");
      const id = world.nextId("F");
      const name = args.filename;
      files.set(id, {
        id,
        name,
        title: name,
        contentType: mediaType(name),
      });
      return { file_id: id, upload_url: `${world.origin}/upload/${id}` };
    },
    "files.completeUploadExternal": (args) => {
      required(args, "files");
      const entries = parsed(args.files).map(({ id, title }) => ({ file: findFile(id), title }));
      for (const { file } of entries) {
        if (!file.bytes) violate("file_not_found", `${file.id} was never uploaded`);
        if (file.readyAt) refuse("file_not_found", `${file.id} was completed before`);
      }
      const targets = (args.channel_id ?? args.channels ?? "")
        .split(",")
        .filter(Boolean)
        .map(
          (ref) =>
            (args.channel_id ? undefined : dmWith(ref)) ??
            (/^[CGD]/.test(ref)
              ? joinedChannel(ref)
              : violate("invalid_arguments", "channel_id takes a conversation id")),
        )
        .map((channel) => (channel.filesDenied ? refuse("unable_to_share_files") : channel))
        .map((channel) => ({ channel: channel.id, thread: threadOf(channel, args.thread_ts) }));
      const content = args.initial_comment
        ? compose({ text: args.initial_comment })
        : { blocks: checkedBlocks(args.blocks) ?? [] };
      const done = entries.map(({ file, title }) =>
        Object.assign(file, {
          shared: targets.length > 0,
          title: title ?? file.title,
          readyAt: Date.now() + options.fileProcessingMs,
        }),
      );
      // Sharing is asynchronous: the message appears once processing ends, and its ts is not in this answer.
      for (const target of targets)
        setTimeout(() => world.addMessage({ ...content, ...target, files: done }), options.fileProcessingMs).unref();
      return { files: done.map(world.wireFile) };
    },

    "conversations.open": (args) => ({ channel: { id: (dmWith(args.users) ?? refuse("user_not_found")).id } }),
    "conversations.history": (args) =>
      page("conversations.history", args, (all) => all.filter((m) => !m.thread || m.broadcast).reverse()),
    "conversations.replies": (args) =>
      page("conversations.replies", args, (all) => all.filter((m) => m.ts === args.ts || m.thread === args.ts)),
  };

  /** A message sent as an ack payload or through a response_url. Needs no channel membership and yields no ts. */
  function respond(ticket, body) {
    const { source } = ticket; // the clicked message; a slash command has none
    if (!source && (yes(body.replace_original) || yes(body.delete_original)))
      warn("no-original", "a slash command has no original message to replace or delete");
    if (yes(body.delete_original)) return source && world.removeMessage(source);
    if (source && yes(body.replace_original ?? true)) return world.changeMessage(source, compose(body));
    const channel = channels.get(ticket.channel);
    const onlyFor = body.response_type === "in_channel" ? undefined : ticket.user;
    return world.addMessage({
      ...compose(body),
      channel: channel.id,
      // Slack documents threading for in_channel replies only.
      thread: onlyFor ? undefined : threadOf(channel, body.thread_ts),
      onlyFor,
      viaResponseUrl: true,
    });
  }
  function responseUrl(id, request) {
    try {
      const ticket = world.tickets.get(id) ?? violate("invalid_url");
      if (ticket.expired) refuse("expired_url");
      if (Date.now() - ticket.record.at > options.tokenTtlMs)
        violate("expired_url", "the response_url outlived its 30 minutes");
      ticket.uses += 1;
      if (ticket.uses > 5) violate("used_url", "a response_url takes 5 posts");
      if (request.malformed) violate("invalid_payload");
      respond(ticket, request.fields);
      return { json: { ok: true } };
    } catch (error) {
      if (error instanceof Rejection) error.reply.status = 404;
      throw error;
    }
  }

  /** Bad authorisation gets a sign-in page, with status 200. */
  function download(file, { headers }) {
    return headers.authorization === `Bearer ${world.botToken}` && world.hasScope("files:read")
      ? { raw: file.bytes, headers: { "content-type": file.contentType } }
      : { raw: "<!DOCTYPE html><title>Slack</title>", headers: { "content-type": "text/html; charset=utf-8" } };
  }

  function handle(request) {
    const [, area, name] = request.path.split("/");
    if (area === "response") return responseUrl(name, request);
    if (area === "files-pri") return download(files.get(name), request);
    if (area === "upload" && files.has(name)) {
      files.get(name).bytes = request.files[0]?.bytes ?? Buffer.from(request.bytes);
      return { raw: `OK - ${files.get(name).bytes.length}` };
    }
    if (area !== "api")
      throw new Rejection("unknownRoutes", "404", `${request.method} ${request.path}`, {
        status: 404,
        raw: "Not Found",
      });
    if (!Object.hasOwn(methods, name)) fail("unknownRoutes", "unknown_method", name);
    if (request.malformed) violate("invalid_json");
    const args = { ...Object.fromEntries(request.query), ...request.fields };
    const token = request.headers.authorization?.replace(/^Bearer /, "") ?? args.token;
    if (token !== (name === "apps.connections.open" ? world.appToken : world.botToken)) {
      violate(
        !token
          ? "not_authed"
          : [world.appToken, world.botToken].includes(token)
            ? "not_allowed_token_type"
            : "invalid_auth",
      );
    }
    const scope = SCOPES.find(([pattern]) => pattern.test(name))?.[1];
    if (scope) needScope(scope);
    return {
      json: { ok: true, ...methods[name](args) },
      headers: options.scopes && { "x-oauth-scopes": options.scopes.join(",") },
    };
  }
  return { handle, respond };
}
