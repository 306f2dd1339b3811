import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { type Akinator, ConfigError, LimitReached, messageOf, StoreUnavailable, UsageError } from "../../src/index.js";
import { answerQuestion } from "./api.js";
import { HttpError } from "./http-error.js";

/** For receiving a request. Answering it may take longer. */
const RECEIVE_TIMEOUT_MS = 15_000;
/** Longer than a proxy's, so that it is never this end that closes a connection about to be used. */
const KEEP_ALIVE_MS = 65_000;

export interface Probes {
  isReady(): Promise<boolean>;
  metrics(): Promise<string>;
}

export interface HttpServer {
  port: number;
  /** Takes no more requests, and gives those under way `graceMs` to finish. */
  close(graceMs: number): Promise<void>;
}

type Route = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** `/healthz` and `/metrics`, and with `hasApi` also `POST /api/akinator`. */
export async function startHttp(akinator: Akinator, probes: Probes, hasApi: boolean): Promise<HttpServer> {
  const routes: Record<string, Route> = {
    "GET /healthz": async (_, response) => {
      const isReady = await probes.isReady();
      sendJson(response, isReady ? 200 : 503, { status: isReady ? "ok" : "unavailable" });
    },
    "GET /metrics": async (_, response) => {
      const text = await probes.metrics();
      response.writeHead(200, { "content-type": "text/plain; version=0.0.4; charset=utf-8" }).end(text);
    },
    ...(hasApi &&
      ({
        "POST /api/akinator": async (request, response) => {
          const hungUp = new AbortController();
          response.once("close", () => response.writableEnded || hungUp.abort());
          sendJson(response, 200, await answerQuestion(akinator, request, hungUp.signal));
        },
      } satisfies Record<string, Route>)),
  };

  const server = createServer(
    { requestTimeout: RECEIVE_TIMEOUT_MS, keepAliveTimeout: KEEP_ALIVE_MS },
    async (request, response) => {
      try {
        await findRoute(routes, request)(request, response);
      } catch (error) {
        if (response.destroyed) return;
        const { status, code, message, headers } = asHttpError(error);
        if (status === 500) akinator.log.error({ err: error }, "An HTTP request failed");
        sendJson(response, status, { error: { code, message } }, headers);
      }
    },
  );
  await listen(server, akinator);
  return {
    port: (server.address() as AddressInfo).port,
    async close(graceMs) {
      const cutOff = setTimeout(() => server.closeAllConnections(), graceMs);
      const closeIdle = setInterval(() => server.closeIdleConnections(), 100);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(cutOff);
      clearInterval(closeIdle);
    },
  };
}

async function listen(server: Server, { config }: Akinator): Promise<void> {
  const { AKINATOR_HTTP_HOST: host, AKINATOR_HTTP_PORT: port } = config;
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new ConfigError(
      `Cannot listen on ${host}:${port} (${messageOf(error)}). Change AKINATOR_HTTP_PORT or AKINATOR_HTTP_HOST.`,
    );
  }
}

function findRoute(routes: Record<string, Route>, { method, url = "" }: IncomingMessage): Route {
  const [path] = url.split("?");
  const route = routes[`${method} ${path}`];
  if (route) return route;
  const [allow] =
    Object.keys(routes)
      .find((known) => known.endsWith(` ${path}`))
      ?.split(" ") ?? [];
  if (allow) throw new HttpError(405, "method_not_allowed", `Use ${allow} for this path.`, { allow });
  throw new HttpError(404, "not_found", `There is no such route. Try: ${Object.keys(routes).join(", ")}.`);
}

function asHttpError(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof UsageError) return new HttpError(400, "bad_request", error.message);
  if (error instanceof LimitReached) {
    const seconds = Math.ceil((error.untilMs - Date.now()) / 1000);
    return new HttpError(429, "rate_limited", `${error.message} Try again in ${Math.ceil(seconds / 60)} min.`, {
      "retry-after": String(seconds),
    });
  }
  if (error instanceof StoreUnavailable)
    return new HttpError(503, "store_unavailable", "The store cannot be reached. Try again shortly.");
  return new HttpError(500, "internal", "Something went wrong. The cause is in the server's log.");
}

function sendJson(response: ServerResponse, status: number, body: unknown, headers: Record<string, string> = {}): void {
  response
    .writeHead(status, { "content-type": "application/json; charset=utf-8", ...headers })
    .end(JSON.stringify(body));
}
