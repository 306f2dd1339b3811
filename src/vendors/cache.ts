import { LRUCache } from "lru-cache";
import { DAY_MS, type IsoDate, MINUTE_MS } from "../domain/dates.js";
import type { Key } from "../domain/store.js";
import type { Capability, Data } from "../domain/vendor.js";
import { within } from "../domain/within.js";
import { CAPABILITIES } from "./capabilities.js";
import type { OptionalStore } from "./optional-store.js";
import type { Reply } from "./vendor.js";

const MEMORY_BYTES = 16 * 1024 * 1024;
/** Four numbers and a date. */
const BYTES_PER_BAR = 64;
const ENTRY_OVERHEAD_BYTES = 1024;
/** How long a copy remains as the last resort. */
const KEPT_MS = 7 * DAY_MS;
const ABSENCE_MS = 5 * MINUTE_MS;
const MAX_ABSENCES = 2000;
const LAST_RESORT_PATIENCE_MS = 1000;

/** One question to one vendor. */
export interface Slot<C extends Capability> {
  capability: C;
  name: string;
  /** The market day that the answer must be right for. */
  day: IsoDate;
}

export interface Copy<C extends Capability> extends Reply<Data<C>> {
  day: IsoDate;
  fetchedAtMs: number;
}

function sizeOf({ data }: Copy<Capability>): number {
  return ENTRY_OVERHEAD_BYTES + ("dates" in data ? data.dates.length * BYTES_PER_BAR : 2 * JSON.stringify(data).length);
}

function keyOf<C extends Capability>({ name }: Slot<C>): Key<Copy<C>> {
  return { name: `market:${name}`, ttlMs: KEPT_MS };
}

function isFresh<C extends Capability>(copy: Copy<C> | undefined, { capability, day }: Slot<C>): copy is Copy<C> {
  return copy?.day === day && Date.now() - copy.fetchedAtMs < CAPABILITIES[capability].freshMs;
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
    const copy = await this.store.ifPrompt((store) => store.get(keyOf(slot)));
    if (!isFresh(copy, slot)) return undefined;
    this.#copies.set(slot.name, copy);
    return copy;
  }

  /** The newest copy, fresh or not, unless it is from a later market day. */
  async lastResort<C extends Capability>(slot: Slot<C>): Promise<Copy<C> | undefined> {
    const reading = this.store.attempt((store) => store.get(keyOf(slot)));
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
