import { SECOND_MS } from "../domain/dates.js";
import { StoreUnavailable } from "../domain/errors.js";
import { InOrder } from "../domain/in-order.js";
import { type Backend, type Change, PROBE_NAME, type Snapshot, type StoredEntry } from "./backend.js";
import { RedisConnection } from "./redis-connection.js";
import { listNames, readEntries, replaceEntries } from "./redis-entries.js";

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

const COMPARE_AND_SET_ROW = `
local expected, next, ttl, id = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local current = redis.call("HGET", KEYS[1], id) or ""
if current ~= expected then return current end
if next == "" then redis.call("HDEL", KEYS[1], id) return nil end
redis.call("HSET", KEYS[1], id, next)
if ttl == "" then redis.call("PERSIST", KEYS[1]) else redis.call("PEXPIRE", KEYS[1], ttl) end`;

const PUT_ROW = `
local command, id, row, ttl = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
if redis.call(command, KEYS[1], id, row) == 0 and command == "HSETNX" then return 0 end
if ttl == "" then redis.call("PERSIST", KEYS[1]) else redis.call("PEXPIRE", KEYS[1], ttl) end
return 1`;

export async function openRedis(url: string): Promise<Backend> {
  const connection = new RedisConnection(url);
  await connection.settled;
  const { fault } = connection;
  if (fault && !(fault instanceof StoreUnavailable)) {
    connection.close();
    throw fault;
  }
  return new RedisBackend(connection);
}

class RedisBackend implements Backend {
  readonly setting = "REDIS_URL";
  /** Updates of one name wait in line here, so that only processes contend for it, however many callers there are. */
  private readonly updates = new InOrder();

  constructor(private readonly connection: RedisConnection) {}

  async get(name: string): Promise<Buffer | undefined> {
    return (await this.connection.call((redis) => redis.getBuffer(name))) ?? undefined;
  }

  async set(name: string, value: Buffer, ttlMs?: number): Promise<void> {
    await this.connection.call((redis) => (ttlMs ? redis.set(name, value, "PX", ttlMs) : redis.set(name, value)));
  }

  update(name: string, change: Change, ttlMs?: number): Promise<void> {
    return this.updates.run(name, async () =>
      this.compareAndSet(COMPARE_AND_SET, name, await this.get(name), change, [ttlMs ?? NONE]),
    );
  }

  async delete(name: string): Promise<void> {
    await this.connection.call((redis) => redis.unlink(name));
  }

  async rows(name: string): Promise<[string, Buffer][]> {
    return Object.entries(await this.connection.call((redis) => redis.hgetallBuffer(name)));
  }

  async row(name: string, id: string): Promise<Buffer | undefined> {
    return (await this.connection.call((redis) => redis.hgetBuffer(name, id))) ?? undefined;
  }

  updateRow(name: string, id: string, change: Change, ttlMs?: number): Promise<void> {
    return this.updates.run(`${name}\n${id}`, async () =>
      this.compareAndSet(COMPARE_AND_SET_ROW, name, await this.row(name, id), change, [ttlMs ?? NONE, id]),
    );
  }

  async putRow(name: string, id: string, row: Buffer, options: { replace: boolean; ttlMs?: number }): Promise<boolean> {
    const args = [options.replace ? "HSET" : "HSETNX", id, row, options.ttlMs ?? NONE];
    return (await this.connection.call((redis) => redis.eval(PUT_ROW, 1, name, ...args))) === 1;
  }

  async deleteRow(name: string, id: string): Promise<void> {
    await this.connection.call((redis) => redis.hdel(name, id));
  }

  names(): Promise<string[]> {
    return listNames(this.connection);
  }

  async snapshot(isWanted: (name: string) => boolean): Promise<Snapshot> {
    return { entries: readEntries(this.connection, (await this.names()).filter(isWanted)), unnamed: () => 0 };
  }

  replace(entries: StoredEntry[]): Promise<void> {
    return replaceEntries(this.connection, entries);
  }

  checkWritable(): Promise<void> {
    return this.set(PROBE_NAME, Buffer.of(0), SECOND_MS);
  }

  async close(): Promise<void> {
    this.connection.close();
  }

  private async compareAndSet(
    script: string,
    name: string,
    lastRead: Buffer | undefined,
    change: Change,
    furtherArgs: (string | number)[],
  ): Promise<void> {
    let current = lastRead;
    for (;;) {
      const args = [current ?? NONE, change(current) ?? NONE, ...furtherArgs];
      const found = await this.connection.call((redis) => redis.callBuffer("eval", script, 1, name, ...args));
      if (!Buffer.isBuffer(found)) return;
      current = found.length > 0 ? found : undefined;
    }
  }
}
