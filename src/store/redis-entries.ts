import * as z from "zod";
import { type StoredEntry, TABLE_PREFIX, VALUE_PREFIX, VALUE_ROW } from "./backend.js";
import { KEY_PREFIX, type RedisConnection } from "./redis-connection.js";

const BATCH = 200;
/** What PTTL answers for a key that is kept for good. */
const NO_EXPIRY = -1;

// Scripts, because a full Redis refuses even reads inside MULTI, and that is when a backup is most wanted.
const READ_LIFETIMES = `
local found = {}
for i, key in ipairs(KEYS) do found[i] = redis.call("PTTL", key) end
return found`;

/** For each key, ids and rows in turn. */
const READ_ROWS = `
local found = {}
for i, key in ipairs(KEYS) do
  if redis.call("TYPE", key).ok == "string" then found[i] = { "${VALUE_ROW}", redis.call("GET", key) }
  else found[i] = redis.call("HGETALL", key) end
end
return found`;

const lifetimes = z.array(z.number());
const contents = z.array(z.array(z.instanceof(Buffer)));

/** The store's own keys: neither the queue's nor those of another program. */
export async function listNames(connection: RedisConnection): Promise<string[]> {
  const names = new Set<string>();
  let cursor = "0";
  do {
    // ioredis adds its prefix to keys, but not to patterns or replies.
    const [next, keys] = await connection.call((redis) => redis.scan(cursor, "MATCH", `${KEY_PREFIX}*`, "COUNT", 1000));
    for (const key of keys) names.add(key.slice(KEY_PREFIX.length));
    cursor = next;
  } while (cursor !== "0");
  return [...names].filter((name) => name.startsWith(VALUE_PREFIX) || name.startsWith(TABLE_PREFIX));
}

/** Lasting data is read in one script, so that a row moving between two tables is not missed. */
export async function* readEntries(connection: RedisConnection, names: string[]): AsyncGenerator<StoredEntry> {
  const lasting: Omit<StoredEntry, "rows">[] = [];
  for (let from = 0; from < names.length; from += BATCH) {
    const batch = names.slice(from, from + BATCH);
    const ttlsMs = lifetimes.parse(await runOn(connection, READ_LIFETIMES, batch));
    const expiring: typeof lasting = [];
    for (const [i, name] of batch.entries()) {
      const ttlMs = ttlsMs[i] ?? 0;
      if (ttlMs === NO_EXPIRY) lasting.push({ name });
      else if (ttlMs > 0) expiring.push({ name, expiresAtMs: Date.now() + ttlMs });
    }
    yield* await withRows(connection, expiring);
  }
  yield* await withRows(connection, lasting);
}

export function replaceEntries(connection: RedisConnection, entries: StoredEntry[]): Promise<void> {
  return connection.call(async (redis) => {
    const multi = redis.multi();
    for (const { name, rows, expiresAtMs } of entries) {
      multi.unlink(name);
      for (const [id, row] of rows) {
        if (name.startsWith(TABLE_PREFIX)) multi.hset(name, id, row);
        else multi.set(name, row);
      }
      if (expiresAtMs !== undefined) multi.pexpireat(name, expiresAtMs);
    }
    for (const [error] of (await multi.exec()) ?? []) if (error) throw error;
  });
}

async function withRows(connection: RedisConnection, heads: Omit<StoredEntry, "rows">[]): Promise<StoredEntry[]> {
  const names = heads.map(({ name }) => name);
  const found = contents.parse(await runOn(connection, READ_ROWS, names));
  return heads.map((head, i) => ({ ...head, rows: pairsOf(found[i] ?? []) })).filter(({ rows }) => rows.length > 0);
}

function pairsOf(idsAndRows: Buffer[]): StoredEntry["rows"] {
  return idsAndRows.flatMap((row, i): StoredEntry["rows"] => (i % 2 === 1 ? [[String(idsAndRows[i - 1]), row]] : []));
}

function runOn(connection: RedisConnection, script: string, names: string[]): Promise<unknown> {
  return connection.call((redis) => redis.callBuffer("eval", [script, names.length, ...names]));
}
