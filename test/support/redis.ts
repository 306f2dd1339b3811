import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { temporaryFolder } from "./store.js";

export const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;

if (!hasRedis) {
  if (process.env.CI)
    throw new Error("redis-server is not installed, and under CI the Redis tests may not be skipped.");
  process.stderr.write("\n*** redis-server is not installed: THE REDIS TESTS ARE SKIPPED. ***\n\n");
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A Redis of the current test's own. It keeps its port and data across `stop` and `start`. */
export async function startRedis(...options: string[]) {
  const port = await freePort();
  const args = ["--port", `${port}`, "--bind", "127.0.0.1", "--dir", temporaryFolder(), "--save", ""];
  let server = null;

  function start(): Promise<void> {
    server = spawn("redis-server", [...args, "--appendonly", "yes", ...options]);
    let output = "";
    return new Promise((resolve, reject) => {
      server.stdout.on("data", (chunk) => {
        output += chunk;
        if (output.includes("Ready to accept")) resolve();
      });
      server.once("exit", () => reject(new Error(`redis-server did not start:\n${output}`)));
    });
  }

  async function stop(): Promise<void> {
    if (server.kill("SIGKILL")) await once(server, "exit");
  }

  onTestFinished(stop);
  await start();
  return { url: `redis://127.0.0.1:${port}`, start, stop, freeze: () => server.kill("SIGSTOP") };
}

/** A client for the test itself. */
export function inspect(url) {
  const client = new Redis(url);
  onTestFinished(() => client.disconnect());
  return client;
}

/** An address that leads to one Redis until `failOver`, which makes that one a replica and leaves its connections open. */
export async function startFailover() {
  const [old, standby] = await Promise.all([startRedis(), startRedis()]);
  let primary = old;
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(new URL(primary.url).port), host: "127.0.0.1", noDelay: true });
    pipeline(near, far, near, () => {});
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  onTestFinished(() => void relay.close());
  async function failOver() {
    primary = standby;
    await inspect(old.url).replicaof("127.0.0.1", new URL(standby.url).port);
  }
  return { url: `redis://127.0.0.1:${relay.address().port}`, failOver };
}
