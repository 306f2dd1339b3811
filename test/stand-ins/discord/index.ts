/**
 * A strict Discord stand-in (REST v10 and gateway) on 127.0.0.1. Its API mirrors the Slack one's.
 *
 *   const discord = await startDiscord(options);
 *   // bot process: new Client({ rest: { api: DISCORD_API_URL }, ... }); worker: new REST({ api: DISCORD_API_URL })
 *
 * options  port (0), ackDeadlineMs (3000), tokenTtlMs (15 min), nonceTtlMs (2 min), fileLimit (10 MiB),
 *          privilegedIntents (true), rateLimits (false; true = 5 message writes per 5 s per channel)
 * env      { DISCORD_TOKEN, DISCORD_API_URL }. The application id equals ids.bot.
 * ids      users bot, alice (has Manage Server), bob, owner, otherBot; guild, role, botRole; channel, otherChannel, dm (alice's), bobDm;
 *          foreignChannel (a server without the bot: user-installed commands only)
 * ready(ms)  resolves once a bot holds a gateway session.      stop()  closes everything.
 *
 * User actions. `where` is { user: 'alice', channel: ids.channel, thread, dm: false,
 * files: [{ name, content }] }. An action no real user could
 * take (unregistered command, missing option, disabled button) throws. Interactions resolve on the ack or at the
 * deadline with { id, kind, at, ackMs (null if missed), response (callback type), messageId, choices }.
 *   slash('/akinator debate AAPL rounds:2', { options, ...where })
 *       Checked against the registered tree. `name:value` words and `options` set options by name; other words
 *       fill the required options in order (the first option if none is required), the last taking the rest.
 *   autocomplete('/akinator quote', typed, { option, options, ...where })
 *   say(text, { mention, replyTo, ...where }) -> message     '@bot' and '@bob' in the text become mentions
 *   editMessage(message, text), deleteMessage(message)
 *   click(label | RegExp, { user, message })
 *   redeliver(message | interaction)                          the same event again
 *   dropSocket({ graceful: false, resumable: true })          missed events are replayed on resume
 *
 * Observations
 *   messages(filter) -> [{ id, channel, thread, replyTo, author, fromBot, onlyFor, text, pending, deleted, buttons,
 *       files, pings, notified, timestamps, createdAt, edits, history, raw }]; filter matches fields,
 *       as in { fromBot: true, thread: id }. `channel` is the parent channel; a thread started from a message has
 *       that message's id. `text` joins content and embeds. `onlyFor` is the reader of an ephemeral
 *       message. `pending` is the thinking placeholder. `files` is [{ name, contentType, bytes, inline }].
 *       `pings` is who any version mentioned live (user names, 'role', 'everyone'); `notified` counts the first only.
 *   threads() -> [{ id, channel, starter, name, private, archived, members }]
 *   commands(), connections(), transcript(), interactions, calls
 *   waitFor((messages) => value, ms = 10000) -> the first truthy value, or throws with the transcript
 *   violations     the bot broke a platform rule; it also got the platform's error wherever there is one
 *   refusals       errors a correct bot can meet (denied permission, deleted message, injected expiry)
 *   warnings       accepted but shown wrongly (Markdown table, attachment nobody can see)
 *   unknownRoutes  answered 404. Entries of all four lists are { at, rule, detail, route }.
 *
 * Faults
 *   failNext({ status: 500, count: 1, match, retryAfter: 1, afterCommit: false })
 *       `match` is a pattern on routes like 'POST /channels/1/messages'; `afterCommit` performs the call first.
 *   expireTokens(interaction?)                                one interaction, or all so far
 *   deny(permission, channel?), allow(permission, channel?)   'CreatePublicThreads', 'SendMessagesInThreads', ...
 *   denyThreads(channel?), removeBot(channel?), addBot(channel?), archiveThread(id)
 *       Without 'EmbedLinks' a post is refused, but an edit succeeds and loses its embeds.
 *   denyFiles(channel?), closeChannel(a DM or thread), deleteChannel(id), recover() (ends injected failures)
 *   refusePrivilegedIntents(refuse = true)                    later identifies asking for one close with 4014
 *
 * Not modelled: the Guilds intent and its events, Components V2, menus, modals, several shards.
 */
import { createFaults, createJournal, findControl, must, observations, serve } from "../chat/plumbing.js";
import { tooManyRequests } from "./errors.js";
import { createGateway } from "./gateway.js";
import { createInteract } from "./interact.js";
import { createRest } from "./rest.js";
import { bindOptions, resolveCommand } from "./slash.js";
import { viewOf } from "./view.js";
import { createWorld, isThread, PERMISSION } from "./world.js";

const DEFAULTS = {
  port: 0,
  ackDeadlineMs: 3000,
  tokenTtlMs: 900_000,
  nonceTtlMs: 120_000,
  fileLimit: 10 * 1024 * 1024,
  privilegedIntents: true,
  rateLimits: false,
};

export async function startDiscord(overrides = {}) {
  const options = { ...DEFAULTS, ...overrides };
  const world = createWorld(options);
  const { ids } = world;
  const journal = createJournal();
  const faults = createFaults();
  const http = await serve({
    port: options.port,
    journal,
    faults,
    handle: createRest(world, journal),
    routeOf: ({ method, path }) => `${method} ${path.replace(/^\/api\/v10/, "")}`,
    faultReply: ({ status, retryAfter }) =>
      status === 429
        ? tooManyRequests(retryAfter)
        : { status, json: { code: 0, message: `${status}: injected failure` } },
  });
  world.origin = http.origin;
  const gateway = createGateway(world, http.server, journal);
  world.gateway = gateway;
  const view = (message) => viewOf(world, message);
  const seen = observations(journal, () => [...world.messages.values()].map(view));

  function locate({ user = "alice", channel = ids.channel, thread, dm } = {}) {
    const id = thread ?? (dm ? ids[user === "bob" ? "bobDm" : "dm"] : channel);
    const place = must(world.channels.get(id), `No channel or thread ${id}`);
    return { user: must(world.users.get(ids[user]), `No user ${user}`).id, channel: place };
  }

  const interact = createInteract(world, journal);

  const withTokens = (text) => text.replace(/(?<![\w<])@(bot|alice|bob)\b/g, (_, name) => `<@${ids[name]}>`);

  function typed(text, channel, replyTo) {
    const content = withTokens(text);
    // Replying to an interaction response does not count as mentioning the bot.
    const allowed = { parse: ["users", "roles", "everyone"], replied_user: !world.messages.get(replyTo)?.ticket };
    return { content, replyTo, mentions: world.mentionsIn({ content, components: [], replyTo }, allowed, channel) };
  }
  const stored = (message) => must(world.messages.get(message.id ?? message), "No such message");

  function setPermission(denied, permission, channelId = ids.channel) {
    must(PERMISSION[permission], `Unknown permission ${permission}`);
    const channel = world.channels.get(channelId);
    channel.denied[denied ? "add" : "delete"](permission);
  }

  return {
    ...seen,
    ids,
    env: { DISCORD_TOKEN: world.token, DISCORD_API_URL: `${http.origin}/api` },
    ready: (ms = 30_000) => seen.waitFor(() => gateway.connections().length > 0, ms),
    async stop() {
      gateway.close();
      await http.close();
    },

    async slash(line, where = {}) {
      const place = locate(where);
      const { specs, words, payload } = await resolveCommand(world, withTokens(line), place.channel);
      const file = where.files && { file: world.upload(where.files[0]).id };
      const values = bindOptions(specs, words, { ...where.options, ...file });
      for (const spec of specs)
        must(!spec.required || values.some((v) => v.name === spec.name), `Option "${spec.name}" is required`);
      return interact(2, payload(values), place, { command: true });
    },
    async autocomplete(line, text, where = {}) {
      const place = locate(where);
      const { specs, words, payload } = await resolveCommand(world, line, place.channel);
      const values = bindOptions(specs, words, where.options);
      const focused = specs.find(
        (s) => s.autocomplete && (where.option ? s.name === where.option : !values.some((v) => v.name === s.name)),
      );
      must(focused, `${line} has no such autocomplete option`);
      return interact(
        4,
        payload([...values, { name: focused.name, type: focused.type, value: text, focused: true }]),
        place,
      );
    },
    async click(label, { user = "alice", message } = {}) {
      const found = findControl(seen.messages(), label, { user, message });
      const source = stored(found.view);
      return interact(
        3,
        { component_type: 2, custom_id: found.control.id },
        locate({ user, channel: source.channel }),
        { source },
      );
    },
    async say(text, where = {}) {
      const { user, channel } = locate(where);
      const fields = typed(where.mention ? `@bot ${text}` : text, channel, where.replyTo?.id ?? where.replyTo);
      const files = (where.files ?? []).map(world.upload);
      return view(world.addMessage({ ...fields, files, author: user, channel: channel.id }));
    },
    editMessage(target, text) {
      const message = stored(target);
      Object.assign(message, typed(text, world.channels.get(message.channel), message.replyTo), {
        editedAt: new Date().toISOString(),
      });
      world.snapshot(message);
      gateway.announce("MESSAGE_UPDATE", message);
    },
    deleteMessage: (target) => world.removeMessage(stored(target)),
    redeliver(target) {
      const ticket = world.tickets.get(`interaction-${target.id}`);
      if (!ticket) return gateway.announce("MESSAGE_CREATE", stored(target));
      ticket.redelivered = true;
      return gateway.dispatch("INTERACTION_CREATE", ticket.event);
    },
    dropSocket: gateway.drop,

    threads: () =>
      [...world.channels.values()].filter(isThread).map((t) => ({
        id: t.id,
        channel: t.parent_id,
        starter: t.starter,
        name: t.name,
        private: t.type === 12,
        archived: t.thread_metadata.archived,
        members: [...t.members].map(world.nameOf),
      })),
    commands: () => world.commands,
    connections: gateway.connections,
    acknowledged: () => journal.lists.interactions.filter(({ ackMs }) => ackMs !== null).length,

    failNext: faults.add,
    recover: faults.clear,
    closeChannel(id) {
      world.channels.get(id).closed = true;
    },
    deleteChannel: (id) => void world.channels.delete(id),
    denyFiles: (channel) => setPermission(true, "AttachFiles", channel),
    expireTokens(interaction) {
      for (const ticket of world.tickets.values())
        if (!interaction || ticket.id === interaction.id) ticket.expired = true;
    },
    deny: (permission, channel) => setPermission(true, permission, channel),
    allow: (permission, channel) => setPermission(false, permission, channel),
    denyThreads: (channel) => setPermission(true, "CreatePublicThreads", channel),
    removeBot: (channel) => setPermission(true, "ViewChannel", channel),
    addBot: (channel) => setPermission(false, "ViewChannel", channel),
    archiveThread: (id) => world.setArchived(world.channels.get(id), true),
    refusePrivilegedIntents(refuse = true) {
      world.privilegedIntents = !refuse;
    },
  };
}
