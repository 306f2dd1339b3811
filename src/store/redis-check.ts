import { SECOND_MS } from "../domain/dates.js";
import type { Diagnosis } from "../domain/diagnosis.js";
import { messageOf, StoreUnavailable } from "../domain/errors.js";
import { FORMAT_VERSION } from "../domain/store.js";
import { PROBE_NAME } from "./backend.js";
import { RedisConnection } from "./redis-connection.js";

/** Read from INFO, because hosted services usually forbid CONFIG. */
const SETTINGS = [
  {
    subject: "Redis persistence",
    wanted: /^aof_enabled:1\b/m,
    ok: "appendonly is on.",
    warning: "Waiting questions would be lost if Redis crashed. Set `appendonly yes` in Redis.",
  },
  {
    subject: "Redis eviction",
    wanted: /^maxmemory_policy:noeviction\b/m,
    ok: "maxmemory-policy is noeviction.",
    warning: "A full Redis could drop waiting questions. Set `maxmemory-policy noeviction` in Redis.",
  },
];

export async function checkRedis(url: string): Promise<Diagnosis[]> {
  const connection = new RedisConnection(url);
  try {
    await connection.settled;
    const info = await connection.call((redis) => redis.info());
    await connection.call((redis) => redis.set(PROBE_NAME, 0, "PX", SECOND_MS));
    return [
      { subject: "Redis", outcome: "ok", detail: `Connected through REDIS_URL; data format ${FORMAT_VERSION}.` },
      ...SETTINGS.map(({ subject, wanted, ...details }): Diagnosis => {
        const outcome = wanted.test(info) ? "ok" : "warning";
        return { subject, outcome, detail: details[outcome] };
      }),
    ];
  } catch (error) {
    const isUnreachable = connection.fault instanceof StoreUnavailable;
    const fix = isUnreachable ? " Start Redis, or correct the address and password in REDIS_URL." : "";
    return [{ subject: "Redis", outcome: "failed", detail: messageOf(error) + fix }];
  } finally {
    connection.close();
  }
}
