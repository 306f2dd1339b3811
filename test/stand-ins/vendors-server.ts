import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

/** Faults that any service can have. */
export const COMMON_FAULTS = {
  "server-error": [500, "<html>Internal Server Error</html>"],
  garbage: [200, "<html>Back soon</html>"],
  oversized: [200, " ".repeat(31 * 1024 * 1024)],
  hang: "hang",
  reset: "reset",
};

/**
 * A loopback server that records its calls. `respond(call)` gives `[status, body, headers?]`, "hang" or "reset",
 * and may add fields to the call.
 */
export async function serve(respond, latencyMs = 0) {
  const calls = [];
  // A request for every line of a company's statements is near Node's default limit.
  const server = createServer({ maxHeaderSize: 65_536 }, async (request, response) => {
    const { pathname: path, searchParams } = new URL(request.url, "http://127.0.0.1");
    const body = await text(request).catch(() => "");
    const call = { path, query: Object.fromEntries(searchParams), headers: request.headers, body, status: undefined };
    calls.push(call);
    const delay = latencyMs > 0 && sleep(latencyMs);
    const reply = respond(call);
    await delay;
    if (reply === "hang") return;
    if (reply === "reset") return response.destroy();
    const [status, content, headers] = reply;
    const isText = typeof content === "string";
    call.status = status;
    response.writeHead(status, { "content-type": isText ? "text/html" : "application/json", ...headers });
    response.end(isText ? content : JSON.stringify(content));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    calls,
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

/** `failNext(kind, times, route)` queues a fault; a count of 0 clears them all. */
export function faultQueue(replies) {
  let pending = [];
  return {
    failNext(kind, times = 1, route = undefined) {
      if (!Object.hasOwn(replies, kind)) throw new Error(`No fault "${kind}". Use ${Object.keys(replies).join(", ")}`);
      pending = times === 0 ? [] : [...pending, { reply: replies[kind], left: times, route }];
    },
    take(route, onlyIfNamed = false) {
      const fault = pending.find((each) => each.left > 0 && (each.route ? each.route === route : !onlyIfNamed));
      if (fault) fault.left -= 1;
      return fault?.reply;
    },
  };
}
