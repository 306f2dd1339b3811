import { LRUCache } from "lru-cache";

/** Long enough for the parts of one answer to ask in turn, and shorter than any cache lifetime. */
const SHARED_FOR_MS = 30_000;
const MAX_SHARED = 32;

/** For a request that serves several capabilities: calls with equal arguments share its reply. Failures are not kept. */
export function shareReplies<Arguments extends string[], T>(
  request: (...args: Arguments) => Promise<T>,
  forMs = SHARED_FOR_MS,
): (...args: Arguments) => Promise<T> {
  const replies = new LRUCache<string, Promise<T>>({ max: MAX_SHARED, ttl: forMs });
  return (...args) => {
    const key = args.join(" ");
    const shared = replies.get(key);
    if (shared) return shared;
    const reply = request(...args);
    replies.set(key, reply);
    reply.catch(() => replies.delete(key));
    return reply;
  };
}
