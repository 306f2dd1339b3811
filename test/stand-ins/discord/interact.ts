// Sends the bot a command, a click or an autocomplete request, and waits for its acknowledgement.
import { poll } from "../chat/plumbing.js";
import { PERMISSION } from "./world.js";

const KINDS = { 2: "slash", 3: "click", 4: "autocomplete" };

export function createInteract(world, journal) {
  const { ids, options, gateway } = world;
  return async function interact(type, data, { user, channel }, extra = {}) {
    const id = world.nextId();
    const token = `interaction-${id}`;
    const foreign = channel.guild_id === ids.foreignGuild;
    const record = { id, kind: KINDS[type], at: Date.now(), ackMs: null };
    const ticket = {
      id,
      type,
      user,
      record,
      channel: channel.id,
      followUps: 0,
      owners: foreign ? { 1: user } : { 0: channel.guild_id ?? "0" },
      ...extra,
      maybeRetried: () => journal.lists.calls.some((call) => call.injected && call.route.includes(token)),
    };
    ticket.event = {
      id,
      token,
      type,
      data,
      version: 1,
      application_id: ids.bot,
      locale: "en-US",
      entitlements: [],
      channel: world.wireChannel(channel),
      channel_id: channel.id,
      context: channel.guild_id ? 0 : 1,
      app_permissions: String(
        channel.guild_id && !foreign
          ? world.permissions(channel)
          : PERMISSION.AttachFiles | PERMISSION.EmbedLinks | PERMISSION.MentionEveryone,
      ),
      authorizing_integration_owners: ticket.owners,
      attachment_size_limit: options.fileLimit,
      ...(extra.source && { message: world.wireMessage(extra.source) }),
      ...(channel.guild_id
        ? {
            guild_id: channel.guild_id,
            guild_locale: "en-US",
            member: { ...world.member(user), permissions: String(world.permissionsOf(user)) },
          }
        : { user: world.users.get(user) }),
    };
    world.tickets.set(token, ticket);
    journal.lists.interactions.push(record);
    const connected = gateway.connections().length > 0;
    gateway.dispatch("INTERACTION_CREATE", ticket.event);
    if (!(await poll(() => record.ackMs !== null, options.ackDeadlineMs))) {
      ticket.missed = true;
      const excused = !connected || ticket.expired || ticket.maybeRetried();
      journal.note(
        excused ? "refusals" : "violations",
        "ack-deadline",
        `${record.kind} not acknowledged within ${options.ackDeadlineMs} ms`,
        "gateway",
      );
    }
    return record;
  };
}
