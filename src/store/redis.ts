import { NewerFormat } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import type { Backend, Change } from "./backend.js";
import { RedisConnection } from "./redis-connection.js";

/** No stored value is empty, so the scripts use "" for none. */
const NONE = "";

/** Returns nothing if it wrote, or else the value that is there instead. */
const COMPARE_AND_SET = `
local expected, next, ttl = ARGV[1], ARGV[2], ARGV[3]
local current = redis.call("GET", KEYS[1]) or ""
if current ~= expected then return current end
if next == "" then redis.call("DEL", KEYS[1])
elseif ttl == "" then redis.call("SET", KEYS[1], next)
else redis.call("SET", KEYS[1], next, "PX", ttl) end`;

const PUT_ROW = `
local command, id, row, ttl = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
if redis.call(command, KEYS[1], id, row) == 0 and command == "HSETNX" then return 0 end
if ttl == "" then redis.call("PERSIST", KEYS[1]) else redis.call("PEXPIRE", KEYS[1], ttl) end
return 1`;

export async function openRedis(url: string, log: Log): Promise<Backend> {
  const connection = new RedisConnection(url, log);
  await connection.settled;
  const { fault } = connection;
  if (fault instanceof NewerFormat) {
    connection.close();
    throw fault;
  }
  return new RedisBackend(connection);
}

class RedisBackend implements Backend {
  /** Updates of one name wait in line here, so that only processes contend for it, however many callers there are. */
  private readonly lastUpdates = new Map<string, Promise<void>>();

  constructor(private readonly connection: RedisConnection) {}

  async get(name: string): Promise<Buffer | undefined> {
    return (await this.connection.call((redis) => redis.getBuffer(name))) ?? undefined;
  }

  async set(name: string, value: Buffer, ttlMs?: number): Promise<void> {
    await this.connection.call((redis) => (ttlMs ? redis.set(name, value, "PX", ttlMs) : redis.set(name, value)));
  }

  async update(name: string, change: Change, ttlMs?: number): Promise<void> {
    const start = (): Promise<void> => this.compareAndSet(name, change, ttlMs);
    const update = this.lastUpdates.get(name)?.then(start, start) ?? start();
    this.lastUpdates.set(name, update);
    try {
      await update;
    } finally {
      if (this.lastUpdates.get(name) === update) this.lastUpdates.delete(name);
    }
  }

  async delete(name: string): Promise<void> {
    await this.connection.call((redis) => redis.unlink(name));
  }

  async rows(name: string): Promise<[string, Buffer][]> {
    return Object.entries(await this.connection.call((redis) => redis.hgetallBuffer(name)));
  }

  async putRow(name: string, id: string, row: Buffer, options: { replace: boolean; ttlMs?: number }): Promise<boolean> {
    const args = [options.replace ? "HSET" : "HSETNX", id, row, options.ttlMs ?? NONE];
    return (await this.connection.call((redis) => redis.eval(PUT_ROW, 1, name, ...args))) === 1;
  }

  async deleteRow(name: string, id: string): Promise<void> {
    await this.connection.call((redis) => redis.hdel(name, id));
  }

  async isReady(): Promise<boolean> {
    return (await this.connection.call((redis) => redis.ping())) === "PONG";
  }

  async close(): Promise<void> {
    this.connection.close();
  }

  private async compareAndSet(name: string, change: Change, ttlMs?: number): Promise<void> {
    let current = await this.get(name);
    for (;;) {
      const args = [current ?? NONE, change(current) ?? NONE, ttlMs ?? NONE];
      const found = await this.connection.call((redis) => redis.callBuffer("eval", COMPARE_AND_SET, 1, name, ...args));
      if (!Buffer.isBuffer(found)) return;
      current = found.length > 0 ? found : undefined;
    }
  }
}
