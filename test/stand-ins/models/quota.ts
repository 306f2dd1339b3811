import { REFUSALS } from "./refusals.js";
import type { Call, HttpReply, Limit, Options } from "./types.js";

const FREE = { rpm: 30, rpd: 1000, tpm: 8000, tpd: 200_000 };
const LIMITS: Limit[] = ["rpd", "tpd", "rpm", "tpm"];

/** One model's limits. As at Groq, the declared output budget counts against them. */
export class Quota {
  readonly #spent = { rpm: 0, rpd: 0, tpm: 0, tpd: 0 };
  #updatedAt = Date.now();

  /** Charges the call, or refuses it. */
  admit(call: Call, options: Options): HttpReply | undefined {
    const buckets = this.#refill(options).map((bucket) => ({
      ...bucket,
      requested: bucket.limit.startsWith("t") ? call.promptTokens + call.maxTokens : 1,
    }));
    const hopeless = buckets.find(({ cap, requested }) => requested > cap);
    if (hopeless) return REFUSALS.too_large(call, hopeless);
    for (const { limit, cap, perMs, requested } of buckets) {
      const excess = this.#spent[limit] + requested - cap;
      if (excess > 0) return REFUSALS.rate_limit(call, { limit, cap, requested, wait: duration(excess / perMs) });
    }
    for (const { limit, requested } of buckets) this.#spent[limit] += requested;
    return undefined;
  }

  /** Requests are reported by the day and tokens by the minute. The other two limits have no header. */
  headers(options: Options): Record<string, string> {
    const headers: Record<string, string> = {};
    for (const { limit, cap, perMs } of this.#refill(options)) {
      if (limit !== "rpd" && limit !== "tpm") continue;
      const noun = limit === "rpd" ? "requests" : "tokens";
      headers[`x-ratelimit-limit-${noun}`] = String(cap);
      headers[`x-ratelimit-remaining-${noun}`] = String(Math.floor(cap - this.#spent[limit]));
      headers[`x-ratelimit-reset-${noun}`] = duration(this.#spent[limit] / perMs);
    }
    return headers;
  }

  #refill({ limits, minuteMs }: Options): { limit: Limit; cap: number; perMs: number }[] {
    const elapsedMs = Date.now() - this.#updatedAt;
    this.#updatedAt += elapsedMs;
    return LIMITS.flatMap((limit) => {
      const cap = (limits === "free" ? FREE : limits)[limit];
      if (!cap) return [];
      const perMs = cap / (minuteMs * (limit.endsWith("d") ? 1440 : 1));
      this.#spent[limit] = Math.max(0, this.#spent[limit] - elapsedMs * perMs);
      return [{ limit, cap, perMs }];
    });
  }
}

function duration(exactMs: number): string {
  const ms = Math.ceil(exactMs);
  if (ms < 1000) return `${ms}ms`;
  return `${ms < 60_000 ? "" : `${Math.floor(ms / 60_000)}m`}${(ms % 60_000) / 1000}s`;
}
