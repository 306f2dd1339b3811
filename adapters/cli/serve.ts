import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { type Akinator, ConfigError, type Connection, messageOf, type ServiceOptions } from "../../src/index.js";
import { loadOperator } from "../../src/internal.js";
import { startHttp } from "../http/server.js";
import { platformsIn } from "./platforms.js";

/** With the steps around it, this fits in the ten seconds that Docker allows after SIGTERM. */
const GRACE_MS = 6000;
const DISCONNECT_GRACE_MS = 1000;

/** Runs as a server, a worker or both, until SIGTERM or SIGINT. */
export async function serve(akinator: Akinator, role: Omit<ServiceOptions, "surfaces">): Promise<void> {
  const { config, log } = akinator;
  if (role.listens !== role.works && !config.REDIS_URL) {
    throw new ConfigError(
      "A server and its workers share their queue through Redis. Set REDIS_URL, or run `akinator serve` alone.",
    );
  }
  // On a machine with memory to spare, V8 lets the heap reach four times its live size before collecting.
  setFlagsFromString("--heap-growing-percent=30");
  const stopped = new Promise<string>((resolve) => process.once("SIGTERM", resolve).once("SIGINT", resolve));
  // A stray rejection inside an SDK must not take every waiting question down with it.
  process.on("unhandledRejection", (error) => log.error({ cause: messageOf(error) }, "Unhandled rejection"));

  const platforms = platformsIn(config);
  const surfaces = Object.fromEntries(
    await Promise.all(platforms.map(async (platform) => [platform.name, await platform.surfaces(config, log)])),
  );
  const posters = Object.fromEntries(
    await Promise.all(platforms.map(async (platform) => [platform.name, await platform.poster(config, log)])),
  );
  const service = await akinator.startService({ ...role, surfaces, posters });
  // Not awaited: a slow provider must not hold up the start, and a bot with no working model still answers.
  void loadOperator().then(({ warnAtStartUp }) => warnAtStartUp(log));
  const listeners = role.listens ? platforms : [];
  const connections: Connection[] = [];
  const isReady = async (): Promise<boolean> =>
    connections.filter((connection) => connection.isReady()).length === listeners.length && (await service.isReady());

  let closeHttp: ((graceMs: number) => Promise<void>) | undefined;
  try {
    const http = await startHttp(akinator, { isReady, metrics: service.metrics }, role.listens).catch((error) => {
      // Several workers on one machine would all want the same port, and a worker can do without it.
      if (role.listens) throw error;
      log.warn({ cause: messageOf(error) }, "This worker has no health check or metrics");
    });
    closeHttp = http?.close;
    const connecting = Promise.all(
      listeners.map(async (platform) => connections.push(await platform.connect(config, service))),
    );
    const ready = connecting.then(() =>
      log.info({ platforms: platforms.map(({ name }) => name), port: http?.port, ...role }, "Akinator is ready"),
    );
    log.info({ signal: await Promise.race([stopped, ready.then(() => stopped)]) }, "Stopping");
  } finally {
    // A connection hands over what it has acknowledged before the service stops. Closing a socket can hang, though.
    const disconnected = Promise.race([
      Promise.allSettled(connections.map((connection) => connection.close())),
      sleep(DISCONNECT_GRACE_MS),
    ]);
    await Promise.all([closeHttp?.(GRACE_MS), disconnected.then(() => service.stop(GRACE_MS))]);
  }
}
