// Socket Mode: each envelope goes to one of the open connections and must be acknowledged in time.
import { randomUUID } from "node:crypto";
import { WebSocketServer } from "ws";

export function createSocket(world, server, journal) {
  const { ids, options } = world;
  const wss = new WebSocketServer({ server });
  const open = [];
  const waiting = new Map(); // envelope id -> settle function
  const backlog = []; // events that found no connection; retried on the next one
  let turn = 0;
  let acknowledged = 0;
  let stopped = false;
  const leave = (socket) => open.includes(socket) && open.splice(open.indexOf(socket), 1);

  wss.on("connection", (socket) => {
    socket.on("error", () => {});
    if (open.length >= 10) {
      journal.note("violations", "too_many_websockets", "more than 10 connections", "socket");
      return socket.close();
    }
    socket.on("close", () => leave(socket));
    socket.on("message", (data) => {
      let ack: { envelope_id?: string; payload?: object };
      try {
        ack = JSON.parse(data);
      } catch {
        return journal.note("violations", "bad-frame", "a frame was not JSON", "socket");
      }
      return waiting.get(ack?.envelope_id)?.(ack.payload ?? {});
    });
    open.push(socket);
    socket.send(
      JSON.stringify({
        type: "hello",
        num_connections: open.length,
        connection_info: { app_id: ids.app },
        debug_info: { host: "stand-in" },
      }),
    );
    for (const [payload, attempt] of backlog.splice(0)) deliverEvent(payload, attempt);
  });
  // The SDK drops a connection that goes 30 s without a ping.
  const pinger = setInterval(() => {
    for (const socket of wss.clients) socket.ping("Ping from stand-in");
  }, 5000).unref();

  /** Calls `onAck(payload)` on the ack, before any later request is served. Resolves with whether it came in time. */
  function send(type, payload, onAck = () => {}, extra = {}) {
    turn += 1;
    const socket = open[turn % open.length];
    if (!socket) return Promise.resolve(false);
    const envelope_id = randomUUID();
    socket.send(
      JSON.stringify({ envelope_id, type, payload, accepts_response_payload: type === "slash_commands", ...extra }),
    );
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        waiting.delete(envelope_id);
        const what = payload.event?.type ?? payload.command ?? payload.type;
        if (!stopped)
          journal.note(
            open.includes(socket) ? "violations" : "refusals",
            "ack-deadline",
            `${what} not acknowledged within ${options.ackDeadlineMs} ms`,
            "socket",
          );
        resolve(false);
      }, options.ackDeadlineMs);
      if (type === "events_api") timer.unref();
      waiting.set(envelope_id, (reply) => {
        clearTimeout(timer);
        waiting.delete(envelope_id);
        acknowledged += 1;
        onAck(reply);
        resolve(true);
      });
    });
  }

  async function deliverEvent(payload, attempt) {
    if (stopped || attempt > 3) return;
    if (open.length === 0) backlog.push([payload, Math.max(attempt, 1)]);
    else if (
      !(await send("events_api", payload, undefined, {
        retry_attempt: attempt,
        retry_reason: attempt ? "timeout" : "",
      }))
    )
      deliverEvent(payload, attempt + 1);
  }

  return {
    url: `${world.origin.replace("http", "ws")}/link/?app_id=${ids.app}`,
    connections: () => open.map(() => ({})),
    acknowledged: () => acknowledged,
    send,
    emit(event) {
      const payload = {
        type: "event_callback",
        team_id: ids.team,
        api_app_id: ids.app,
        event: structuredClone(event),
        event_id: world.nextId("Ev"),
        event_time: Math.floor(Date.now() / 1000),
        is_ext_shared_channel: false,
        authorizations: [
          { enterprise_id: null, team_id: ids.team, user_id: ids.bot, is_bot: true, is_enterprise_install: false },
        ],
      };
      deliverEvent(payload, 0);
      return payload;
    },
    retry: (payload) => deliverEvent(payload, 1),
    drop({ graceful = false } = {}) {
      for (const socket of open.splice(0)) {
        if (graceful) socket.send(JSON.stringify({ type: "disconnect", reason: "refresh_requested" }));
        setTimeout(() => socket.terminate(), graceful ? 2000 : 0).unref();
      }
    },
    close() {
      stopped = true;
      clearInterval(pinger);
      for (const socket of wss.clients) socket.terminate();
      wss.close();
    },
  };
}
