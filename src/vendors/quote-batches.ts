import { LRUCache } from "lru-cache";
import type { IsoDate } from "../domain/dates.js";
import type { Quote } from "../domain/market.js";
import type { Fetched, Query } from "../domain/vendor.js";
import type { CachedClient, VendorResult } from "./cached-client.js";
import { CAPABILITIES } from "./capabilities.js";
import { isSymbol } from "./symbols.js";

const SYMBOLS_PER_REQUEST = 100;
const MAX_REMEMBERED = 5000;

interface Batch {
  day: IsoDate;
  askedAtMs: number;
  result: Promise<VendorResult<"quotes">>;
}

/** Fetches quotes in batches and remembers each symbol's batch, so that lists which overlap share their requests. */
export class QuoteBatches {
  readonly #batchOf = new LRUCache<string, Batch>({ max: MAX_REMEMBERED });

  async get(client: CachedClient, query: Query<"quotes">, day: IsoDate): Promise<Fetched<Quote[]>> {
    const { maxAgeMs = CAPABILITIES.quotes.freshMs } = query;
    const symbols = [...new Set(query.symbols.filter(isSymbol).map((symbol) => symbol.toUpperCase()))];
    const batchOf = this.#batchesFor(client, symbols, day, maxAgeMs);
    const results = await Promise.all([...new Set(batchOf.values())].map(({ result }) => result));
    const failures = [...new Set(results.flatMap(({ failure }) => failure ?? []))];
    const reply = results.find((result) => result.reply)?.reply;
    if (failures.length > 0 && !reply) return { ok: false, reason: "unavailable", message: failures.join(" ") };

    const quotes = await Promise.all(
      symbols.map(async (symbol) => {
        const result = await batchOf.get(symbol)?.result;
        return result?.reply?.data.find(({ instrument }) => instrument.symbol === symbol) ?? [];
      }),
    );
    return { ok: true, data: quotes.flat(), source: { name: client.vendor.name, url: reply?.url }, failures };
  }

  /** Each symbol's batch: a recent one, or one that is requested now. */
  #batchesFor(client: CachedClient, symbols: string[], day: IsoDate, maxAgeMs: number): Map<string, Batch> {
    const batchOf = new Map<string, Batch>();
    for (const symbol of symbols) {
      const batch = this.#batchOf.get(symbol);
      if (batch?.day === day && Date.now() - batch.askedAtMs < maxAgeMs) batchOf.set(symbol, batch);
    }
    const stale = symbols.filter((symbol) => !batchOf.has(symbol));
    for (let from = 0; from < stale.length; from += SYMBOLS_PER_REQUEST) {
      const some = stale.slice(from, from + SYMBOLS_PER_REQUEST);
      const batch = this.#request(client, some, day);
      for (const symbol of some) batchOf.set(symbol, batch);
    }
    return batchOf;
  }

  #request(client: CachedClient, symbols: string[], day: IsoDate): Batch {
    const result = client.askUncached({ capability: "quotes", query: { symbols }, day }).then((fetched) => {
      if (fetched.failure) for (const symbol of symbols) this.#batchOf.delete(symbol);
      return fetched;
    });
    const batch = { day, askedAtMs: Date.now(), result };
    for (const symbol of symbols) this.#batchOf.set(symbol, batch);
    return batch;
  }
}
