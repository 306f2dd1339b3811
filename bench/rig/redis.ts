import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { Redis } from "ioredis";

/** A Redis of the benchmark's own, which keeps an append-only file as a deployment's should. */
export async function startRedis(folder: string): Promise<{ url: string; child: ChildProcess }> {
  const port = await freePort();
  const options = ["--port", `${port}`, "--bind", "127.0.0.1", "--dir", folder, "--save", "", "--appendonly", "yes"];
  const child = spawn("redis-server", options);
  await new Promise<void>((resolve, reject) => {
    const fail = (): void => reject(new Error("This benchmark needs redis-server, which did not start"));
    child.once("error", fail).once("exit", fail);
    child.stdout.on("data", (chunk) => String(chunk).includes("Ready to accept") && resolve());
  });
  return { url: `redis://127.0.0.1:${port}`, child };
}

/** The memory of the keys that will still be there tomorrow, which leaves out receipts, leases and finished jobs. */
export async function lastingBytes(url: string): Promise<number> {
  const redis = new Redis(url);
  try {
    const sizes = (await redis.keys("*")).map(async (key) => {
      const [seconds, bytes] = await Promise.all([redis.ttl(key), redis.memory("USAGE", key, "SAMPLES", 0)]);
      return seconds > 86_400 ? (bytes ?? 0) : 0;
    });
    return (await Promise.all(sizes)).reduce((sum, bytes) => sum + bytes, 0);
  } finally {
    redis.disconnect();
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
