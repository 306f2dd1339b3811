// Responses made with an interaction's token.
import { problem } from "../chat/plumbing.js";
import { enforce, fail, refuse, violate } from "./errors.js";
import { checkChoices, FLAG, withoutNulls } from "./limits.js";

const MENTIONS_INTERACTION = { parse: ["users"] };
const CALLBACKS = { 2: [5], 3: [5], 4: [8] }; // interaction type -> allowed callback types

export function createInteractions(world, journal, { wire, compose, blank, edit }) {
  const { ids, channels, messages, options } = world;

  function respond(ticket, body, request) {
    const channel = channels.get(ticket.channel);
    const fields = compose(blank(body?.flags & FLAG.ephemeral), body, request, channel, MENTIONS_INTERACTION);
    return world.addMessage({ ...fields, channel: channel.id, author: ids.bot, ticket });
  }

  function callback(request, id, token) {
    const { type, data } = request.body;
    const ticket = world.tickets.get(token);
    if (ticket?.id !== id) violate(10062);
    const { record } = ticket;
    if (record.ackMs !== null) fail(ticket.redelivered || ticket.maybeRetried() ? "refusals" : "violations", 40060);
    if (ticket.expired || Date.now() - record.at > options.ackDeadlineMs)
      refuse(10062, "(too late; the missed deadline is recorded separately)");
    if (!CALLBACKS[ticket.type].includes(type))
      enforce([problem("/type", "BASE_TYPE_CHOICES", `callback type ${type} does not fit this interaction`)]);
    if (type === 5)
      ticket.original = world.addMessage({
        channel: ticket.channel,
        author: ids.bot,
        ticket,
        flags: FLAG.loading | (data?.flags & FLAG.ephemeral),
      });
    if (type === 8) enforce(checkChoices(withoutNulls(data), "/data"));
    Object.assign(record, {
      ackMs: Date.now() - record.at,
      response: type,
      messageId: ticket.original?.id,
      choices: data?.choices,
    });
    if (!/^(true|1)$/i.test(request.query.get("with_response"))) return undefined;
    const flags = ticket.original?.flags;
    return {
      interaction: {
        id,
        type: ticket.type,
        response_message_id: ticket.original?.id,
        response_message_loading: Boolean(flags & FLAG.loading),
        response_message_ephemeral: Boolean(flags & FLAG.ephemeral),
      },
      resource: { type },
    };
  }

  function openTicket(applicationId, token) {
    const ticket = world.tickets.get(token);
    if (!ticket || applicationId !== ids.bot) violate(10015);
    if (ticket.expired) refuse(50027);
    if (Date.now() - ticket.record.at > options.tokenTtlMs) violate(50027, "(the token outlived its 15 minutes)");
    if (ticket.record.ackMs === null)
      fail(ticket.missed ? "refusals" : "violations", 10015, "(the interaction was never acknowledged)");
    return ticket;
  }
  function ticketMessage(applicationId, token, id) {
    const ticket = openTicket(applicationId, token);
    const message = id === "@original" ? ticket.original : messages.get(id);
    return message && !message.deleted && (message.ticket === ticket || message === ticket.original)
      ? message
      : refuse(10008, id);
  }
  function followUp(request, applicationId, token) {
    const ticket = openTicket(applicationId, token);
    if (request.query.has("thread_id"))
      journal.note(
        "violations",
        "follow-up-thread",
        "a follow-up cannot be aimed at a thread; it lands where the command was used",
        request.route,
      );
    const { original } = ticket;
    if (original?.flags & FLAG.loading && !original.deleted)
      return wire(edit(original, request.body, request, MENTIONS_INTERACTION));
    if (!ticket.owners[0] && ticket.followUps >= 5) violate(40094);
    const message = respond(ticket, request.body, request);
    ticket.followUps += 1;
    return wire(message);
  }

  const editResponse = (request, ...path) =>
    wire(edit(ticketMessage(...path), request.body, request, MENTIONS_INTERACTION));

  return { callback, followUp, editResponse };
}
