// The Discord gateway: hello, heartbeats, identify, intent filtering, and resume with replay.
import { WebSocketServer } from "ws";
import { FLAG } from "./limits.js";
import { INTENT } from "./world.js";

const PRIVILEGED = INTENT.members | INTENT.presences | INTENT.content;

export function createGateway(world, server, journal) {
  const wss = new WebSocketServer({ server });
  const sessions = new Map();
  const url = `${world.origin.replace("http", "ws")}/gateway`;
  const send = (socket, packet) => socket?.send(JSON.stringify({ s: null, t: null, ...packet }));
  const push = (session, t, d) => {
    const packet = { op: 0, t, d: structuredClone(d), s: session.log.length + 1 };
    session.log.push(packet);
    send(session.socket, packet);
  };
  const refuse = (socket, list, code, reason) => {
    journal.note(list, String(code), reason, "gateway");
    socket.close(code, reason);
  };

  function identify(socket, { token, intents, shard }) {
    if (token?.replace(/^Bot /, "") !== world.token)
      return refuse(socket, "violations", 4004, "Authentication failed.");
    if (!Number.isInteger(intents)) return refuse(socket, "violations", 4013, "Invalid intent(s).");
    if (intents & PRIVILEGED && !world.privilegedIntents)
      return refuse(socket, "refusals", 4014, "Disallowed intent(s).");
    const session = { id: world.nextId(), socket, intents, log: [] };
    sessions.set(session.id, session);
    push(session, "READY", {
      v: 10,
      user: world.users.get(world.ids.bot),
      session_id: session.id,
      resume_gateway_url: url,
      shard,
      guilds: [{ id: world.ids.guild, unavailable: true }],
      application: { id: world.ids.bot, flags: world.application().flags },
    });
  }

  function resume(socket, { session_id, seq }) {
    const session = sessions.get(session_id);
    if (!session) return send(socket, { op: 9, d: false });
    session.socket = socket;
    for (const packet of session.log.slice(seq)) send(socket, packet);
    push(session, "RESUMED", {});
  }

  wss.on("connection", (socket) => {
    socket.on("error", () => {});
    socket.on("message", (data) => {
      try {
        const { op, d } = JSON.parse(data);
        if (op === 1) send(socket, { op: 11 });
        else if (op === 2) identify(socket, d);
        else if (op === 6) resume(socket, d);
      } catch {
        refuse(socket, "violations", 4002, "Error while decoding payload.");
      }
    });
    socket.on("close", (code) => {
      const session = [...sessions.values()].find((s) => s.socket === socket);
      if (!session) return;
      session.socket = null;
      if (code === 1000 || code === 1001) sessions.delete(session.id);
    });
    send(socket, { op: 10, d: { heartbeat_interval: 41_250 } });
  });

  const live = () => [...sessions.values()].filter((session) => session.socket);
  return {
    url,
    connections: () => live().map(({ intents }) => ({ intents })),
    /** Every session gets every event its intents cover. `data` may be a function of the session. */
    dispatch(type, data, intent = 0) {
      for (const session of sessions.values()) {
        if ((session.intents & intent) === intent)
          push(session, type, typeof data === "function" ? data(session) : data);
      }
    },
    announce(type, message) {
      const channel = world.channels.get(message.channel);
      if (message.flags & FLAG.ephemeral || !world.can(channel, "ViewChannel")) return;
      const { user, ...member } = world.member(message.author);
      this.dispatch(
        type,
        (session) => ({
          ...world.wireMessage(message, Boolean(session.intents & INTENT.content)),
          channel_type: channel.type,
          ...(channel.guild_id && { guild_id: channel.guild_id, member }),
        }),
        channel.guild_id ? INTENT.guildMessages : INTENT.directMessages,
      );
    },
    drop({ graceful = false, resumable = true } = {}) {
      for (const session of live()) {
        if (graceful) send(session.socket, { op: 7, d: null });
        else session.socket.terminate();
        session.socket = null;
      }
      if (!resumable) sessions.clear();
    },
    close() {
      for (const socket of wss.clients) socket.terminate();
      wss.close();
    },
  };
}
