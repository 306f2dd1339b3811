/**
 * A strict Slack stand-in (Web API, Socket Mode, response_url, uploads) on 127.0.0.1. Its API mirrors the Discord one's.
 *
 *   const slack = await startSlack(options);
 *   // bot process: new App({ socketMode: true, token, appToken, clientOptions: { slackApiUrl: SLACK_API_URL } })
 *   // worker: new WebClient(token, { slackApiUrl: SLACK_API_URL })
 *
 * options  port (0), ackDeadlineMs (3000), tokenTtlMs (30 min, for response_url), fileProcessingMs (400),
 *          manifest (an app manifest object: its bot scopes, bot events and slash commands are then enforced),
 *          scopes, events (the same lists given directly; by default every event, and every scope but
 *          chat:write.public), unlistedApp (false; true = history and replies once a minute),
 *          rateLimits (false; true = the workspace-wide limit on chat.update)
 * env      { SLACK_BOT_TOKEN, SLACK_APP_TOKEN, SLACK_API_URL }
 * ids      users bot, alice (an admin), bob, otherBot; team, app, botId; channel, otherChannel, dm (alice's), bobDm;
 *          foreignChannel (private, bot not invited), peerDm (alice with bob)
 * ready(ms)  resolves once a bot holds a socket.      stop()  closes everything.
 *
 * User actions. `where` is { user: 'alice', channel: ids.channel, thread, dm: false }. An action no real user could
 * take (a slash command in a thread, an absent button) throws. Typed text is encoded as Slack does: & < > become
 * entities, SHOP.TO becomes a link, '@bot' and '@bob' become mentions. Interactions resolve on the ack or at the
 * deadline with { id, kind, at, ackMs (null if missed), response (the ack payload) }.
 *   slash('/akinator quote AAPL', where)
 *   say(text, { mention, broadcast, files: [{ name, content }], ...where }) -> message
 *       a mention in a channel yields message and app_mention
 *   editMessage(message, text), deleteMessage(message)
 *   click(label | RegExp, { user, message })
 *   emit(event)                                               any other event, such as app_home_opened
 *   redeliver(message)                                        its events again: same event_id, retry_attempt 1
 *   dropSocket({ graceful: false })                           events missed meanwhile arrive later as retries
 *
 * Observations
 *   messages(filter) -> [{ id (ts), channel, thread, broadcast, author, fromBot, onlyFor, text, pending, deleted,
 *       buttons, files, pings, notified, timestamps, createdAt, edits, history, raw }]; filter matches
 *       fields, as in { fromBot: true, thread: id }. `text` joins the blocks (top-level text shows only without
 *       blocks). `onlyFor` is the reader of an ephemeral message. `pending` is always false. `files` is
 *       [{ name, contentType, bytes, inline }]. `pings` is who any version mentioned (user names, 'role',
 *       'everyone' for here, channel and everyone); `notified` counts the first version only.
 *   threads() -> [{ id, channel, starter, members }]
 *   connections(), transcript(), interactions, calls
 *   waitFor((messages) => value, ms = 10000) -> the first truthy value, or throws with the transcript
 *   violations     the bot broke a platform rule; it also got the platform's error wherever there is one
 *   refusals       errors a correct bot can meet (not_in_channel, image still processing, injected expiry)
 *   warnings       accepted but shown wrongly (standard Markdown in mrkdwn, no fallback text, an unshared image in an edit)
 *   unknownRoutes  answered unknown_method or 404. Entries of all four lists are { at, rule, detail, route }.
 *
 * Faults
 *   failNext({ status: 500, count: 1, match, retryAfter: 1, afterCommit: false })
 *       `match` is a pattern on the method name, 'response_url' or 'upload'; `afterCommit` performs the call first.
 *   expireTokens(interaction?)                                the response_url of one interaction, or all so far
 *   removeBot(channel?), addBot(channel?), denyThreads(channel?), denyFiles(channel?)
 *   closeChannel(id) (archives it, or turns a DM off), deleteChannel(id), recover() (ends injected failures)
 *
 * Not modelled: HTTP event delivery, OAuth, several workspaces, attachments, menus, modals, streaming.
 * Slack has no autocomplete for command text and does not redeliver commands or clicks.
 */
import { createFaults, createJournal, findControl, must, observations, Rejection, serve } from "../chat/plumbing.js";
import { createApi } from "./api.js";
import { encodeTyped } from "./blocks.js";
import { tooManyRequests } from "./errors.js";
import { createSocket } from "./socket.js";
import { createWorld } from "./world.js";

const DEFAULTS = {
  port: 0,
  ackDeadlineMs: 3000,
  tokenTtlMs: 1_800_000,
  fileProcessingMs: 400,
  unlistedApp: false,
  rateLimits: false,
};

export async function startSlack(overrides = {}) {
  const { manifest } = overrides;
  const declared = manifest && {
    scopes: manifest.oauth_config?.scopes?.bot ?? [],
    events: manifest.settings?.event_subscriptions?.bot_events ?? [],
  };
  const options = { ...DEFAULTS, ...declared, ...overrides };
  const world = createWorld(options);
  const { ids } = world;
  const journal = createJournal();
  const faults = createFaults();
  const api = createApi(world, journal);
  const http = await serve({
    port: options.port,
    journal,
    faults,
    handle: api.handle,
    routeOf: ({ path }) =>
      path
        .replace(/^\/api\//, "")
        .replace(/^\/response\/.*/, "response_url")
        .replace(/^\/upload\/.*/, "upload"),
    faultReply: ({ status, retryAfter }) =>
      status === 429 ? tooManyRequests(retryAfter) : { status, raw: "injected failure" },
  });
  world.origin = http.origin;
  const socket = createSocket(world, http.server, journal);
  world.socket = socket;
  const seen = observations(journal, () => [...world.messages.values()].map(world.view));
  const stored = (message) => must(world.messages.get(message.id ?? message), `No message ${message.id ?? message}`);

  function locate({ user = "alice", channel = ids.channel, thread, dm } = {}) {
    const parent = thread ? stored(thread) : undefined;
    must(!parent?.onlyFor, "An ephemeral message cannot have a thread");
    const id = parent?.channel ?? (dm ? ids[user === "bob" ? "bobDm" : "dm"] : channel);
    return {
      user: must(world.users.get(ids[user]), `No user ${user}`),
      channel: must(world.channels.get(id), `No channel ${id}`),
      thread: parent?.thread ?? parent?.ts,
    };
  }

  async function interact(kind, { user, channel }, payload, { source, onAck } = {}) {
    const record = { id: world.nextId("I"), kind, at: Date.now(), ackMs: null };
    const ticket = { record, source, user: user.id, channel: channel.id, uses: 0 };
    world.tickets.set(record.id, ticket);
    journal.lists.interactions.push(record);
    if (socket.connections().length === 0)
      journal.note("refusals", "ack-deadline", `${kind} found no connection`, "socket");
    const full = {
      ...payload,
      api_app_id: ids.app,
      trigger_id: record.id,
      response_url: `${http.origin}/response/${record.id}`,
    };
    await socket.send(kind === "slash" ? "slash_commands" : "interactive", full, (response) => {
      Object.assign(record, { ackMs: Date.now() - record.at, response });
      try {
        onAck?.(ticket, response);
      } catch (error) {
        journal.note(
          error instanceof Rejection ? error.list : "violations",
          error.rule ?? "stand-in-crash",
          error.message,
          "ack",
        );
      }
    });
    return record;
  }

  return {
    ...seen,
    ids,
    env: { SLACK_BOT_TOKEN: world.botToken, SLACK_APP_TOKEN: world.appToken, SLACK_API_URL: `${http.origin}/api/` },
    ready: (ms = 30_000) => seen.waitFor(() => socket.connections().length > 0, ms),
    async stop() {
      socket.close();
      await http.close();
    },

    async slash(line, where = {}) {
      must(!where.thread, "Slack does not run app slash commands inside threads");
      const place = locate(where);
      const { user, channel } = place;
      const [, command, text] = must(line.trim().match(/^(\/\S+)\s*([\s\S]*)$/), "A command starts with a slash");
      const spec = manifest
        ? must(
            manifest.features?.slash_commands?.find((c) => c.command === command),
            `${command} is not in the manifest`,
          )
        : { should_escape: true };
      must(world.hasScope("commands"), "The app lacks the commands scope");
      return interact(
        "slash",
        place,
        {
          command,
          text: spec.should_escape ? encodeTyped(text, ids) : text,
          team_id: where.team ?? ids.team,
          team_domain: "stand-in",
          is_enterprise_install: "false",
          channel_id: channel.id,
          channel_name: channel.type === "group" ? "privategroup" : channel.name,
          user_id: user.id,
          user_name: user.name,
        },
        {
          onAck(ticket, response) {
            // An in_channel ack also shows the command as the user typed it.
            if (response.response_type === "in_channel")
              world.addMessage({ channel: channel.id, author: user.id, text: encodeTyped(line, ids) });
            if (response.text || response.blocks) api.respond(ticket, response);
          },
        },
      );
    },
    async click(label, { user = "alice", message } = {}) {
      const { view, control } = findControl(seen.messages(), label, { user, message });
      const source = stored(view);
      const place = locate({ user, channel: source.channel });
      const choice = { text: { type: "plain_text", text: control.label }, value: control.value };
      return interact(
        "click",
        place,
        {
          type: "block_actions",
          team: { id: ids.team, domain: "stand-in" },
          enterprise: null,
          is_enterprise_install: false,
          state: { values: {} },
          user: { id: place.user.id, username: user, name: user, team_id: ids.team },
          channel: { id: place.channel.id, name: place.channel.name },
          container: {
            type: "message",
            message_ts: source.ts,
            channel_id: source.channel,
            thread_ts: source.thread,
            is_ephemeral: Boolean(source.onlyFor),
          },
          ...(!source.onlyFor && { message: world.wireMessage(source) }),
          actions: [
            {
              type: "button",
              action_id: control.id,
              block_id: control.blockId,
              action_ts: world.nextTs(),
              ...choice,
            },
          ],
        },
        { source },
      );
    },
    async say(text, where = {}) {
      const { user, channel, thread } = locate(where);
      const encoded = encodeTyped(where.mention ? `@bot ${text}` : text, ids);
      return world.view(
        world.addMessage({
          channel: channel.id,
          thread,
          author: user.id,
          text: encoded,
          files: (where.files ?? []).map(world.upload),
          broadcast: thread && where.broadcast,
        }),
      );
    },
    editMessage: (message, text) => void world.changeMessage(stored(message), { text: encodeTyped(text, ids) }),
    deleteMessage: (message) => world.removeMessage(stored(message)),
    emit: (event) => socket.emit({ event_ts: world.nextTs(), ...event }),
    redeliver: (message) => stored(message).events.forEach(socket.retry),
    dropSocket: socket.drop,

    threads: () =>
      [...world.messages.values()]
        .filter((m) => world.replies(m.ts).length > 0)
        .map((m) => ({
          id: m.ts,
          channel: m.channel,
          starter: m.ts,
          members: [...new Set([m, ...world.replies(m.ts)].map((each) => world.nameOf(each.author)))],
        })),
    connections: socket.connections,
    acknowledged: socket.acknowledged,

    failNext: faults.add,
    recover: faults.clear,
    closeChannel(id) {
      world.channels.get(id).closed = true;
    },
    deleteChannel: (id) => void world.channels.delete(id),
    denyFiles(channel = ids.channel) {
      world.channels.get(channel).filesDenied = true;
    },
    expireTokens(interaction) {
      for (const [id, ticket] of world.tickets) if (!interaction || id === interaction.id) ticket.expired = true;
    },
    removeBot: (channel = ids.channel) => void world.channels.get(channel).members.delete(ids.bot),
    addBot: (channel = ids.channel) => void world.channels.get(channel).members.add(ids.bot),
    denyThreads(channel = ids.channel) {
      world.channels.get(channel).threadsLocked = true;
    },
  };
}
