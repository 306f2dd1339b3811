import { isIP } from "node:net";
import type { RedisOptions } from "ioredis";

export const REDIS_TIMEOUT_MS = 4000;
export const MAX_RECONNECT_PAUSE_MS = 1000;

export function isFromReplica({ message }: Error): boolean {
  return message.includes("READONLY");
}

/** What every connection to Redis needs, the store's and the queue's alike. */
export function redisOptionsFor(url: string): RedisOptions {
  const { protocol, hostname } = new URL(url);
  const isNamed = !isIP(hostname.replace(/^\[|\]$/g, ""));
  return {
    connectTimeout: REDIS_TIMEOUT_MS,
    disconnectTimeout: 0,
    retryStrategy: (attempt) => Math.min(attempt * 100, MAX_RECONNECT_PAUSE_MS),
    // A failover can leave connections open to the old primary. A new connection finds the new one.
    reconnectOnError: isFromReplica,
    // Hosted services route by the TLS server name, which Node sends only when told to.
    ...(protocol === "rediss:" && isNamed && { tls: { servername: hostname } }),
  };
}
