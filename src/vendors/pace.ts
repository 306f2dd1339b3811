import type { Key } from "../domain/store.js";
import type { OptionalStore } from "./optional-store.js";
import type { RateLimit, Vendor } from "./vendor.js";
import { VendorError } from "./vendor-error.js";

/** A longer wait is better spent on the next vendor. */
const MAX_WAIT_MS = 4000;

interface Bookings {
  /** When the latest requests were, or will be, sent. Oldest first. */
  slotsMs: number[];
  /** Whether the last request to ask was given the last slot. */
  granted: boolean;
}

function book(slotsMs: number[], limits: RateLimit[], nowMs: number): Bookings {
  const freeAtMs = limits.map(({ calls, perMs }) => (slotsMs.at(-calls) ?? Number.NEGATIVE_INFINITY) + perMs);
  const slotMs = Math.max(nowMs, slotsMs.at(-1) ?? nowMs, ...freeAtMs);
  if (slotMs - nowMs > MAX_WAIT_MS) return { slotsMs, granted: false };
  const remembered = Math.max(...limits.map(({ calls }) => calls));
  return { slotsMs: [...slotsMs, slotMs].slice(-remembered), granted: true };
}

/** Keeps a vendor's requests inside its limits: across processes through the store, and in this one without it. */
export function createPace({ id, limits }: Pick<Vendor, "id" | "limits">, store: OptionalStore): () => Promise<void> {
  if (limits.length === 0) return async () => {};
  const key: Key<Bookings> = {
    name: `vendor-pace:${id}`,
    ttlMs: Math.max(...limits.map(({ perMs }) => perMs)) + MAX_WAIT_MS,
  };
  let known: number[] = [];
  return async () => {
    const shared = await store.ifFast((inStore) =>
      inStore.update(key, (current) => book(current?.slotsMs ?? [], limits, Date.now())),
    );
    const { slotsMs, granted } = shared ?? book(known, limits, Date.now());
    known = slotsMs;
    if (!granted) throw new VendorError("limited");
    const waitMs = (slotsMs.at(-1) ?? 0) - Date.now();
    if (waitMs > 0) await new Promise((resolve) => setTimeout(resolve, waitMs));
  };
}
