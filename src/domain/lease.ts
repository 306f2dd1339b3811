import { randomUUID } from "node:crypto";
import type { Key, Store } from "./store.js";

/** How long others wait for a holder that has died. A live one renews it. */
const LEASE_MS = 6000;

const leaseKey = (name: string): Key<{ holder: string; untilMs: number }> => ({
  name: `lease:${name}`,
  ttlMs: LEASE_MS,
});

export async function isLeased(store: Store, name: string): Promise<boolean> {
  return ((await store.get(leaseKey(name)))?.untilMs ?? 0) > Date.now();
}

/** Does `work` unless another process or task is doing the work of this name. */
export async function withLease<T>(
  store: Store,
  name: string,
  work: () => Promise<T>,
): Promise<{ result: T } | undefined> {
  const key = leaseKey(name);
  const holder = randomUUID();
  const take = () =>
    store.update(key, (lease) =>
      lease && lease.holder !== holder && lease.untilMs > Date.now()
        ? lease
        : { holder, untilMs: Date.now() + LEASE_MS },
    );
  if ((await take()).holder !== holder) return undefined;

  // If the store is down the lease lapses, and the worst that follows is work done twice.
  const lapse = (): void => undefined;
  const renewal = setInterval(() => take().catch(lapse), LEASE_MS / 3).unref();
  try {
    return { result: await work() };
  } finally {
    clearInterval(renewal);
    await store.update(key, (lease) => (lease?.holder === holder ? undefined : lease)).catch(lapse);
  }
}
