import { LRUCache } from "lru-cache";
import { DAY_MS, type IsoDate, MINUTE_MS } from "../domain/dates.js";
import type { Key } from "../domain/store.js";
import type { Capability, Data, Query } from "../domain/vendor.js";
import { within } from "../domain/within.js";
import { CAPABILITIES } from "./capabilities.js";
import { readFormat1Copy } from "./format-1-cache.js";
import type { OptionalStore } from "./optional-store.js";
import type { Reply, Vendor } from "./vendor.js";

const MEMORY_BYTES = 24 * 1024 * 1024;
/** Six numbers and a date. */
const BYTES_PER_BAR = 80;
const ENTRY_OVERHEAD_BYTES = 1024;
/** How long a copy remains as the last resort. */
const KEPT_MS = 7 * DAY_MS;
const ABSENCE_MS = 5 * MINUTE_MS;
const MAX_ABSENCES = 2000;
const LAST_RESORT_PATIENCE_MS = 1000;

export interface DataRequest<C extends Capability> {
  capability: C;
  query: Query<C>;
  /** The market day that the answer must be right for. */
  day: IsoDate;
  /** Whether `day` was asked for, so that the reply is cached apart from today's. */
  isAsOf?: boolean;
}

/** Where one vendor's reply to one request is cached. */
export interface Slot<C extends Capability> {
  capability: C;
  name: string;
  day: IsoDate;
}

export interface Copy<C extends Capability> extends Reply<Data<C>> {
  day: IsoDate;
  fetchedAtMs: number;
}

/** Two requests share a slot only if their queries have the same fields and values, in whatever order. */
export function slotOf<C extends Capability>(
  vendorId: string,
  { capability, query, day, isAsOf }: DataRequest<C>,
): Slot<C> {
  const fields = JSON.stringify(query, Object.keys(query).sort());
  return { capability, name: `${vendorId}:${capability}:${isAsOf ? day : "now"}:${fields}`, day };
}

function sizeOf({ data }: Copy<Capability>): number {
  return ENTRY_OVERHEAD_BYTES + ("dates" in data ? data.dates.length * BYTES_PER_BAR : 2 * JSON.stringify(data).length);
}

function keyOf<C extends Capability>({ name }: Slot<C>): Key<Copy<C>> {
  return { name: `market:${name}`, ttlMs: KEPT_MS };
}

function isFresh<C extends Capability>(copy: Copy<C> | undefined, { capability, day }: Slot<C>): copy is Copy<C> {
  const { freshMs, neverChanges } = CAPABILITIES[capability];
  return copy !== undefined && (neverChanges || copy.day === day) && Date.now() - copy.fetchedAtMs < freshMs;
}

/** Vendors' replies, in memory in front of the store. Nothing here rejects. */
export class ReplyCache {
  readonly #copies = new LRUCache<string, Copy<Capability>>({ maxSize: MEMORY_BYTES, sizeCalculation: sizeOf });
  /** Kept apart, so that a passing "not found" does not wipe out the last resort. */
  readonly #absences = new LRUCache<string, { day: IsoDate; untilMs: number }>({ max: MAX_ABSENCES });

  constructor(private readonly store: OptionalStore) {}

  freshInMemory<C extends Capability>(slot: Slot<C>): Copy<C> | undefined {
    const copy = this.#inMemory(slot);
    return isFresh(copy, slot) ? copy : undefined;
  }

  async freshInStore<C extends Capability>(slot: Slot<C>): Promise<Copy<C> | undefined> {
    const copy = await this.store.ifFast((store) => store.get(keyOf(slot)));
    if (!isFresh(copy, slot)) return undefined;
    this.#copies.set(slot.name, copy);
    return copy;
  }

  /** The newest copy, fresh or not, unless it is from a later market day. */
  async lastResort<C extends Capability>(vendor: Vendor, request: DataRequest<C>): Promise<Copy<C> | undefined> {
    const slot = slotOf(vendor.id, request);
    const reading = this.store.attempt(
      async (store) => (await store.get(keyOf(slot))) ?? readFormat1Copy(store, vendor, request),
    );
    return [this.#inMemory(slot), await within(LAST_RESORT_PATIENCE_MS, reading, () => undefined)]
      .flatMap((copy) => (copy && copy.day <= slot.day && Date.now() - copy.fetchedAtMs < KEPT_MS ? [copy] : []))
      .sort((a, b) => b.fetchedAtMs - a.fetchedAtMs)[0];
  }

  isAbsent({ name, day }: Slot<Capability>): boolean {
    const absence = this.#absences.get(name);
    return absence?.day === day && Date.now() < absence.untilMs;
  }

  /** `undefined` records that the vendor has no such thing. The store is written in the background. */
  keep<C extends Capability>(slot: Slot<C>, reply: Reply<Data<C>> | undefined): void {
    const { name, day } = slot;
    if (reply) {
      const copy = { ...reply, day, fetchedAtMs: Date.now() };
      this.#copies.set(name, copy);
      void this.store.attempt((store) => store.set(keyOf(slot), copy));
    } else {
      this.#absences.set(name, { day, untilMs: Date.now() + ABSENCE_MS });
    }
  }

  #inMemory<C extends Capability>({ name }: Slot<C>): Copy<C> | undefined {
    return this.#copies.get(name) as Copy<C> | undefined;
  }
}
